// Conversations with Oracle, newest first. Each can be found, read again and deleted.

import { call } from "../api.js";
import { clock } from "../days.js";
import { agreesTo } from "../forgetting.js";
import { moment } from "../format.js";
import { hubShows, unlearnPending } from "../requests.js";
import { store, update } from "../store.js";
import { h } from "../ui/dom.js";
import { LIVE, linkButton, searchField, unloaded } from "../ui/parts.js";
import { reporting } from "../ui/toast.js";
import { erasePending } from "./erase.js";
import { notLearning } from "./remembering.js";

const PAGE = 50;
const MOST_NOTES = 200; // in one call
const ON_THE_HUB = "Its words stay on the hub.)"; // ends the line that stands for a note or a secret
const TYPING_MS = 250;
const TIERS = { device: "Answered by your hub", brain: "Answered by your Brain", cloud: "Answered by the cloud" };

let latest = null; // the load whose answer is wanted
let typing = null;
let hubShowed = false;

const scroll = () => store.scroll ?? { q: "", conversation: null, wanted: PAGE };

/** Adds pages to `held` until enough are shown. With none it starts again, so deletions show. */
async function loadHistory(held = { items: [] }) {
  const { q, conversation, wanted } = scroll();
  const { device, history_revision: revision } = store.state;
  const mine = (latest = { device, revision });
  const current = () => latest === mine && store.state?.device === device;
  let { items, before } = held;
  try {
    do {
      const query = { limit: PAGE, ...(conversation ? { conversation } : { q }) };
      if (before) query.before = before;
      const page = await call("GET", `/history?${new URLSearchParams(query)}`);
      if (!current()) return;
      [items, before] = [[...items, ...page.items], page.before];
    } while (before && items.length < wanted);
    update({ history: { value: { items, before, revision, q, conversation } } });
    loadWords();
  } catch (error) {
    if (!current()) return;
    latest = null;
    update({ history: { problem: error.message } });
  }
}

/** The Brain has only that a note was kept. Its words are read from the hub, while that is on. */
async function loadWords() {
  const shown = store.history?.value;
  if (!shown) return;
  const notes = shown.items.filter(({ said }) => said.endsWith(ON_THE_HUB)).map(({ id }) => id);
  const words = {};
  while (notes.length && hubShows(store.state)) {
    const body = { exchanges: notes.splice(0, MOST_NOTES) };
    Object.assign(words, (await call("POST", "/history/words", { body }).catch(() => ({}))).words);
  }
  if (store.history?.value === shown) update({ noteWords: words });
}

function show(changes) {
  update({ scroll: { ...scroll(), wanted: PAGE, ...changes } });
  loadHistory();
}

function showOlder(shown) {
  const { q, conversation } = scroll();
  if (shown.q !== q || shown.conversation !== conversation) return;
  store.scroll = { q, conversation, wanted: shown.items.length + PAGE };
  loadHistory(shown.revision === store.state.history_revision ? shown : undefined);
}

export const history = {
  id: "history",
  title: "History",
  lede: "What you and Oracle have said to each other. The ledger is never here.",
  load() {
    const { device, history_revision: revision } = store.state;
    if (latest?.device !== device || latest.revision !== revision) loadHistory();
    else if (hubShows(store.state) !== hubShowed) loadWords();
    hubShowed = hubShows(store.state);
  },
  leave() {
    clearTimeout(typing);
    latest = null;
    delete store.history;
    delete store.scroll;
    delete store.noteWords;
  },
  notices: (state) => [erasePending(state), unlearnPending(state), notLearning(state)],
  view() {
    const shown = store.history?.value;
    return [
      searchField("Search your history", search),
      h("div.found", LIVE, shown && outcome(shown)),
      shown ? conversations(shown) : unloaded("your history", store.history, () => loadHistory()),
      shown?.before &&
        h("button.button.older", { type: "button", onclick: () => showOlder(shown) }, "Show older"),
    ];
  },
};

function search({ target }) {
  clearTimeout(typing);
  const find = () => store.state && show({ q: target.value.trim(), conversation: null });
  typing = setTimeout(find, TYPING_MS);
}

function outcome({ items, before, q, conversation }) {
  if (conversation) return linkButton("Back to the matches", () => show({ conversation: null }));
  if (!q) return null;
  const notes = " Notes stay on your hub, and aren’t searched.";
  if (!items.length) return h("p.detail", "Nothing matches “", h("bdi", q), "”.", notes);
  const count = `${before ? "The newest " : ""}${items.length.toLocaleString()}`;
  return h("p.detail", `${count} ${items.length === 1 ? "match" : "matches"}`);
}

function conversations({ items, q, conversation }) {
  if (!items.length) {
    const text = conversation ? "That conversation is gone." : "No conversations yet.";
    return (conversation || !q) && h("p.card.padded.detail", text);
  }
  const grouped = new Map();
  for (const item of items) {
    grouped.set(item.conversation, [item, ...(grouped.get(item.conversation) ?? [])]);
  }
  const partial = Boolean(q && !conversation);
  return h(
    "ol.stack",
    [...grouped].map(([id, exchanges]) => card(id, exchanges, partial)),
  );
}

function card(id, exchanges, partial) {
  const { at } = exchanges[0];
  const whole = () => show({ conversation: id });
  return h(
    "li.card.talk",
    { key: id },
    h(
      "div.line",
      h("h2.label", h("time", { datetime: at }, moment(at))),
      linkButton("Delete", () => remove(id, at), `Delete the conversation of ${moment(at)}`),
    ),
    h("ol", exchanges.map(exchange)),
    partial && linkButton("Show the whole conversation", whole),
  );
}

function exchange({ id, at, said, reply, tier, opener }) {
  return h(
    "li",
    { key: id },
    opener && h("p.replied", { dir: "auto" }, h("span.unseen", "Oracle: "), opener),
    h("p.said", { dir: "auto" }, h("span.unseen", "You: "), store.noteWords?.[id] ?? said),
    reply && h("p.replied", { dir: "auto" }, h("span.unseen", "Oracle: "), reply),
    h("p.detail", h("time", { datetime: at }, clock(at)), ` · ${TIERS[tier]}`),
  );
}

async function remove(id, at) {
  const body = [
    h("p", `The whole conversation of ${moment(at)} goes from your Brain at once.`),
    h("p", "Your hub then deletes it too, with what you taught or set in it and what was learned."),
    h("p", "Anything that went to the cloud stays listed under Privacy."),
    h("p.label", "This can’t be undone."),
  ];
  const question = { title: "Delete this conversation?", body, confirm: "Delete" };
  if (await agreesTo({ type: "unlearn", what: "conversation", id }, question))
    reporting(call("DELETE", `/history/conversations/${id}`));
}
