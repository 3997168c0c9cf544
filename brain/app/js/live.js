// Keeps `store.state` current from the Brain's event stream.

import { lines, open } from "./api.js";
import { adoptStoredSession, currentSession, setSession } from "./session.js";
import { reset, update } from "./store.js";

const CONNECT_MS = 6_000;
const SILENCE_MS = 45_000; // longer than the Brain's heartbeat: the connection died unannounced
const RETRY_MS = [250, 500, 1_000, 2_000, 5_000];

let connection = null;
let timer = null;
let failures = 0;

function disconnect() {
  clearTimeout(timer);
  connection?.abort();
  connection = null;
}

/** Start a new stream. Every state that arrives from now on is newer than this call. */
export async function connect() {
  disconnect();
  if (!currentSession()) return;
  const mine = (connection = new AbortController());
  const expectWithin = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(() => mine.abort(), ms);
  };
  let failure = {};
  try {
    expectWithin(CONNECT_MS);
    const response = await open("GET", "/events", { signal: mine.signal });
    for await (const line of lines(response.body)) {
      if (connection !== mine) return;
      expectWithin(SILENCE_MS);
      if (!line.startsWith("data:")) continue;
      failures = 0;
      update({ state: JSON.parse(line.slice("data:".length)), reachable: true });
    }
  } catch (error) {
    failure = error;
  }
  if (connection !== mine) return;
  if (failure.status === 401) return revoked();
  disconnect();
  timer = setTimeout(connect, RETRY_MS[Math.min(failures, RETRY_MS.length - 1)]);
  const refusal = failure.status === 503 ? failure.message : null;
  if (failures++) update({ reachable: false, refusal }); // one dropped stream is not yet an outage
}

/** Begin again with nothing on screen, as the current session or with none. */
export function restart(changes) {
  failures = 0;
  reset(changes);
  connect();
}

function revoked() {
  if (adoptStoredSession() && currentSession()) return restart(); // another tab paired afresh
  setSession(null);
  restart({ pairingProblem: "This phone’s access was revoked. Pair it again with a new code." });
}

// A phone that sleeps loses its connections without being told.
document.addEventListener("visibilitychange", () => (document.hidden ? disconnect() : connect()));
addEventListener("online", connect);
addEventListener("offline", connect);
addEventListener("storage", () => adoptStoredSession() && restart());
