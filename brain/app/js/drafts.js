// What was typed in the feed and has not reached the Brain. It outlasts the page, and goes with the
// pairing, an erase, or a forgetting of what it says. What is typed while the feed is paused stays in
// memory, then and afterwards.

import { call } from "./api.js";
import { keptAs } from "./kept.js";
import { currentSession } from "./session.js";
import { store, subscribe, update } from "./store.js";
import { feedPause } from "./switches.js";
import { toast } from "./ui/toast.js";

const KEY = "oracle.drafts";
const copy = keptAs(KEY, 1); // {device, erased, items}
const FORGOTTEN = "A draft held something that you had forgotten, and is gone.";
const UNSEARCHED = "Something was forgotten while this phone was away. Read your drafts before you send them.";

const unstored = () => (store.unstoredDrafts ??= { erased: store.state?.erased, items: {} }).items;
const all = () => ({ ...copy.value?.items, ...unstored() });

/** `kind` is "reply" or "unsent", by thread, or "insight". A draft is `{text}` and what its kind adds. */
export const draft = (kind, id) => all()[`${kind}/${id}`];

/** As `[id, draft]`. */
export function draftsOf(kind) {
  const named = Object.entries(all()).map(([key, value]) => [...key.split("/"), value]);
  return named.filter(([each]) => each === kind).map(([, id, value]) => [id, value]);
}

const isUnstored = (kind, id) => `${kind}/${id}` in unstored();

/** For what has just been typed. One with no text is dropped. */
export function keepDraft(kind, id, value) {
  if (!value.text) return dropDraft(kind, id);
  const mark = draft(kind, id)?.mark ?? store.state?.forgetting_mark;
  put(kind, id, { ...value, at: new Date().toISOString(), mark }, isUnstored(kind, id) || !store.state || feedPause(store.state));
}

/** Turns one kind into another. Its words are stored only if they were before. */
export function moveDraft(id, from, to, value) {
  const { at, mark } = draft(from, id) ?? {};
  put(to, id, { ...value, at, mark }, isUnstored(from, id) || isUnstored(to, id));
  dropDraft(from, id);
}

function put(kind, id, value, secret) {
  if (secret) unstored()[`${kind}/${id}`] = value;
  else change((items) => (items[`${kind}/${id}`] = value));
}

export function dropDraft(kind, id) {
  delete unstored()[`${kind}/${id}`];
  change((items) => delete items[`${kind}/${id}`]);
}

function change(edit) {
  const { items = {}, ...owner } = copy.reread() ?? {};
  edit(items);
  const mine = { device: currentSession()?.device, erased: store.state?.erased };
  copy.write(Object.keys(items).length ? { ...mine, ...owner, items } : null);
}

/** Drops the draft if it says what has been forgotten. Resolves to false if that cannot be told. */
export async function search(kind, id) {
  const { text, at, mark } = draft(kind, id) ?? {};
  if (!mark || isUnstored(kind, id) || feedPause(store.state)) return true;
  const found = await call("POST", "/feed/drafts/search", { body: { text, at, mark } });
  if (draft(kind, id)?.mark !== mark) return found.verdict !== "unknown"; // it was searched meanwhile
  if (found.verdict === "forgotten") dropDraft(kind, id);
  else put(kind, id, { ...draft(kind, id), mark: found.mark }, false);
  if (found.verdict !== "clear") {
    toast(found.verdict === "forgotten" ? FORGOTTEN : UNSEARCHED);
    update();
  }
  return found.verdict !== "unknown";
}

const asked = new Map(); // by draft: the state in which it was last searched

/** An unsent reply is searched before it is tried again. */
function searchOutdated() {
  if (!store.state || !store.reachable) return;
  for (const kind of ["reply", "insight"]) {
    for (const [id, { mark }] of draftsOf(kind)) {
      if (mark === store.state.forgetting_mark || asked.get(`${kind}/${id}`) === store.state) continue;
      asked.set(`${kind}/${id}`, store.state);
      search(kind, id).catch(() => {});
    }
  }
}

function follow() {
  const erased = store.state?.erased;
  const held = copy.value;
  if (held && (held.device !== currentSession()?.device || erased > held.erased)) copy.write(null);
  const memory = store.unstoredDrafts;
  if (erased > memory?.erased) delete store.unstoredDrafts;
  else if (memory) memory.erased ??= erased;
}

subscribe(follow);
subscribe(searchOutdated);
follow();
addEventListener("storage", ({ key }) => key === KEY && (copy.reread(), update()));
addEventListener("beforeunload", (event) => {
  if (Object.keys(unstored()).length || (copy.unkept && copy.value)) event.preventDefault();
});
