// What the app says of Oracle's remembering: on the first visit, and while it is turned off.

import { pending, request, waitingFor } from "../requests.js";
import { currentSession, setSession } from "../session.js";
import { update } from "../store.js";
import { h } from "../ui/dom.js";
import { linkButton, notice } from "../ui/parts.js";

const STOP = { type: "set_switch", switch: "learning", on: false };

export function firstVisit(state) {
  const session = currentSession();
  if (session.told || state.switches?.learning === false) return null;

  function dismiss() {
    setSession({ ...session, told: true });
    update();
  }

  return h(
    "div.card.hello",
    h("h2", "Oracle gets to know you"),
    h(
      "p",
      "It remembers your conversations, so that its answers suit you better with time. They’re " +
        "kept at home, and you can read or delete any of them here.",
    ),
    h("p.detail", "To stop it, turn off Learning in Settings. To pause it, say “go incognito”."),
    h(
      "div.choices",
      linkButton("Got it", dismiss),
      linkButton("Turn off Learning", async () => (await request(STOP)) && dismiss()),
    ),
  );
}

export function notLearning(state) {
  if (pending(STOP)) {
    return notice("waiting", "Turning off Learning", `It’s still on: ${waitingFor(state)}.`);
  }
  const text = "New conversations aren’t kept or learned from. Earlier ones stay until deleted.";
  return state.switches?.learning === false && notice("quiet", "Learning is off", text);
}
