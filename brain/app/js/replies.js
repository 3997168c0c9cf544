// Sends the wearer's replies in threads, from any screen, until the Brain says that it has them.

import { lines, open } from "./api.js";
import { draft, draftsOf, dropDraft, moveDraft, search } from "./drafts.js";
import { store, subscribe, update } from "./store.js";
import { toast } from "./ui/toast.js";

const SILENCE_MS = 45_000; // longer than the Brain's heartbeat
const RETRY_MS = [250, 500, 1_000, 2_000, 5_000];

export const threadRoute = (id) => `/feed/threads/${id}`;
export const sendings = () => (store.sending ??= {}); // by thread: {id, text, sentences, kept, trouble}

/** Sends what is in the thread's draft. */
export function sendDraft(thread) {
  const typed = draft("reply", thread);
  if (!typed?.text.trim() || draft("unsent", thread)) return;
  const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const unsent = { id, text: typed.text.trim() };
  moveDraft(thread, "reply", "unsent", unsent);
  send(thread, unsent);
}

/** Resolves to whether the Brain has all that was sent in the thread, as soon as that is known. */
export async function delivered(thread) {
  const waits = () => sendings()[thread] && !sendings()[thread].kept && !sendings()[thread].trouble;
  while (waits()) await new Promise((wake) => setTimeout(wake, RETRY_MS[0]));
  return !draft("unsent", thread) && !draft("reply", thread)?.text.trim();
}

/** The Brain knows a message by its id, so sending it again is safe. */
export async function send(thread, { id, text, kept = false }) {
  const mine = (sendings()[thread] = { id, text, kept, sentences: [] });
  const isWanted = () => sendings()[thread] === mine && (mine.kept || draft("unsent", thread)?.id === id);
  for (let failures = 0; isWanted(); failures++) {
    update();
    try {
      const outdated = draft("unsent", thread)?.mark !== store.state?.forgetting_mark;
      if ((failures || outdated) && !(await search("unsent", thread))) takeBack(thread);
      if (!isWanted() || (await stream(thread, mine))) break;
    } catch (error) {
      if (error.status >= 400 && error.status < 500) {
        toast(error.message);
        takeBack(thread);
        break;
      }
    }
    mine.trouble = true;
    update();
    await new Promise((wake) => setTimeout(wake, RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]));
  }
  if (sendings()[thread] === mine) delete sendings()[thread];
  update();
}

/** A reply that was refused is a draft again, ahead of whatever was typed since. */
function takeBack(thread) {
  const [unsent, since] = ["unsent", "reply"].map((kind) => draft(kind, thread));
  if (!unsent) return;
  const text = [unsent.text, since?.text].filter(Boolean).join("\n");
  moveDraft(thread, "unsent", "reply", { text });
}

/** Says whether it reached its end. */
async function stream(thread, mine) {
  const connection = new AbortController();
  let timer = null;
  const expect = () => {
    clearTimeout(timer);
    timer = setTimeout(() => connection.abort(), SILENCE_MS);
  };
  expect();
  try {
    const options = { body: { id: mine.id, text: mine.text }, signal: connection.signal };
    const response = await open("POST", `${threadRoute(thread)}/messages`, options);
    let event = "";
    for await (const line of lines(response.body)) {
      expect();
      if (line.startsWith("event: ")) event = line.slice("event: ".length);
      if (!line.startsWith("data: ")) continue;
      const data = JSON.parse(line.slice("data: ".length));
      if (event === "kept") {
        Object.assign(mine, { kept: true, trouble: false, sentences: [] });
        if (draft("unsent", thread)?.id === mine.id) dropDraft("unsent", thread);
      }
      if (event === "sentence") mine.sentences.push(data.text);
      if (event === "done") {
        if (data.thread && store.thread?.value?.id === thread) store.thread = { value: data.thread };
        return true;
      }
      update();
    }
    return false;
  } finally {
    clearTimeout(timer);
  }
}

/** Takes up what an earlier visit left unsent. */
subscribe(function resume() {
  if (!store.state || !store.reachable) return;
  for (const [thread, unsent] of draftsOf("unsent")) if (!sendings()[thread]) send(thread, unsent);
});
