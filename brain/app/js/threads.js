// What the feed and an open thread have in common.

import { call } from "./api.js";
import { agreesTo } from "./forgetting.js";
import { h } from "./ui/dom.js";
import { icon } from "./ui/icons.js";
import { notice } from "./ui/parts.js";
import { reporting } from "./ui/toast.js";

const PAUSES = {
  veil: "Under the Veil",
  incognito: "In incognito",
  learning: "While learning is off",
};

export const threadRoute = (id) => `/feed/threads/${id}`;

/** Why the feed keeps nothing, if it doesn't. A switch counts as soon as it has been asked for. */
export function feedPause({ switches, pending }) {
  const is = (name, on) =>
    switches?.[name] === on || pending.some(({ action }) => action.switch === name && action.on === on);
  return Object.keys(PAUSES).find((name) => is(name, name !== "learning"));
}

export function pausedNotice(state) {
  const pause = feedPause(state);
  const text = `${PAUSES[pause]}, Oracle opens nothing new and keeps no reply or thumb.`;
  return pause && notice("quiet", "The feed is paused", text);
}

export function thumbs({ id, topic, signal }) {
  return ["up", "down"].map((thumb) => {
    const body = { signal: signal === thumb ? null : thumb };
    return h(
      "button.link.thumb",
      {
        key: thumb,
        type: "button",
        class: thumb === "down" && "turned",
        "aria-label": `Thumb ${thumb}: ${topic}`,
        "aria-pressed": signal === thumb,
        onclick: () => reporting(call("POST", `${threadRoute(id)}/signal`, { body })),
      },
      icon("thumb"),
    );
  });
}

export function closeThread(id) {
  return reporting(call("POST", `${threadRoute(id)}/close`));
}

export async function deleteThread(id) {
  const body = [
    h("p", "It goes with its summary, what was learned from it, and any thread or card that quotes it."),
    h("p.label", "This can’t be undone."),
  ];
  const question = { title: "Delete this thread?", body, confirm: "Delete" };
  const sure = await agreesTo({ type: "unlearn", what: "conversation", id }, question);
  return sure && reporting(call("DELETE", threadRoute(id)));
}
