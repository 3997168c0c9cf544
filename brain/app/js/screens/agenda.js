// The part of Today that lists events, reminders and timers. Only the hub can change one.

import { clock, dateWords, dayOf } from "../days.js";
import { pending, request, waitingFor, withdraw } from "../requests.js";
import { store } from "../store.js";
import { h } from "../ui/dom.js";
import { linkButton, pendingNote, section } from "../ui/parts.js";
import { ask } from "../ui/sheet.js";
import { toast } from "../ui/toast.js";

const KINDS = { event: "Event", reminder: "Reminder", timer: "Timer" };
const DOING = { done: "Marking done", cancel: "Cancelling", restore: "Keeping" };

export function agenda({ date, agenda: items, outstanding }) {
  const empty = h(
    "p.card.padded.detail",
    "Nothing planned. Try “Hey Oracle, remind me to call May at five.”",
  );
  const list = (entries, when) =>
    h(
      "ol.card.agenda",
      entries.map((item) => row(item, date, when(item, date))),
    );
  return [
    section({ title: "Agenda" }, items.length ? list(items, hours) : empty),
    outstanding.length && section({ title: "Still to do" }, list(outstanding, lateness)),
  ];
}

/** Each gives the words for the margin, and more for under the title. */
function hours({ start, end, all_day: allDay }, date) {
  if (allDay) return ["All day"];
  const endDay = end && end !== start && dayOf(end);
  const until = endDay && `Until ${endDay === date ? "" : `${dateWords(endDay)}, `}${clock(end)}`;
  return [dayOf(start) < date ? "Ongoing" : clock(start), until];
}

function lateness({ start, all_day: allDay }) {
  if (!start) return ["Any time"];
  return ["Overdue", `Due ${dateWords(allDay ? start.slice(0, 10) : dayOf(start))}`];
}

function row(item, date, [margin, more]) {
  const asked = pending({ type: "plan", plan: item.uid });
  const kind = item.kind !== "event" && KINDS[item.kind];
  const details = [kind, more, item.repeats && "Repeats", item.location].filter(Boolean);
  const doing = DOING[asked?.action.change];
  return h(
    "li.row",
    { key: `${item.uid} ${item.start}`, class: `${item.kind}${asked ? " pending" : ""}` },
    h("span.margin", margin),
    h(
      "div.words",
      h("bdi.label", item.title || KINDS[item.kind]),
      details.length && h("span.detail", details.join(" · ")),
      asked && pendingNote(`${doing}: ${waitingFor(store.state)}`),
      h("div.choices", asked ? undo(item, asked) : choices(item, date)),
    ),
  );
}

function undo({ title }, asked) {
  return !store.state.hub.online && linkButton("Undo", () => withdraw(asked), `Undo: ${title}`);
}

function choices(item, date) {
  const { uid, kind, title, spoken, repeats } = item;
  const change = (to) => request({ type: "plan", plan: uid, change: to });

  async function cancel() {
    const body = h("p", `Oracle deletes this ${kind}${repeats ? " and all its repeats" : ""}.`);
    const question = { title: title ? `Delete “${title}”?` : `Delete this ${kind}?`, body };
    if ((await ask({ ...question, confirm: "Delete", danger: true })) && (await change("cancel")))
      toast("Asked your hub to cancel it. ", linkButton("Undo", () => change("restore")));
  }

  // "Done" is for a reminder's next time, which on another day may not be the one shown.
  const completable = kind === "reminder" && (!repeats || date === dayOf());
  return (
    store.state.hub.paired && [
      completable && linkButton("Done", () => change("done"), `Done: ${title}`),
      spoken && linkButton("Cancel", cancel, `Cancel: ${title || kind}`),
    ]
  );
}
