// The part of Today that says how each calendar and address book last synced.

import { call } from "../api.js";
import { ago, counted, sentence } from "../format.js";
import { store, update } from "../store.js";
import { h } from "../ui/dom.js";
import { LIVE, notice, section } from "../ui/parts.js";

const KINDS = { calendar: "Calendar", reminders: "Reminders", contacts: "Contacts" };
const TIMEOUT_MS = 120_000;
const SKIPPED_SHOWN = 3;

/** `reload` follows a sync, since one that changed nothing is not announced. */
export function sources({ sources: all, unwritten, write_failure: writeFailure }, reload) {
  const about = { title: "Calendars and contacts" };
  if (!all.length) {
    const how = ["None is set up. Name them in your Brain’s ", h("code", "config.toml"), "."];
    return section(about, h("p.card.padded.detail", how));
  }
  const behind = `${counted(unwritten, "change")} not yet in your calendar`;
  return section(
    about,
    h("ul.card", all.map(row)),
    unwritten && writeFailure && notice("waiting", behind, sentence(writeFailure)),
    h("button.button", { type: "button", onclick: () => syncNow(reload) }, "Sync now"),
    h("div", LIVE, store.synced && notice(...store.synced)),
  );
}

function row({ what, source, last_success: lastSuccess, failure, skipped }) {
  const when = lastSuccess ? `synced ${ago(lastSuccess)}` : "never synced";
  const kept = lastSuccess ? " Its old data is kept." : "";
  const leftOut = `${counted(skipped.length, "item")} left out: `;
  return h(
    "li.row",
    h(
      "p.words",
      h("bdi.label", source),
      h("span.detail", `${KINDS[what]} · ${when}`),
      failure && h("span.note.problem", `The last sync failed. ${sentence(failure)}${kept}`),
      skipped.length && h("span.note.waiting", leftOut, skipped.slice(0, SKIPPED_SHOWN).join("; ")),
    ),
  );
}

async function syncNow(reload) {
  if (store.synced?.[0] === "waiting") return;
  update({ synced: ["waiting", "Syncing…"] });
  const order = { body: { what: Object.keys(KINDS) }, timeoutMs: TIMEOUT_MS };
  const synced = await call("POST", "/sync", order).then(verdict, (error) => [
    "problem",
    "The sync wasn’t confirmed",
    error.message,
  ]);
  update({ synced });
  reload();
}

function verdict({ results }) {
  const failures = [...new Set(results.flatMap((result) => result.failures))];
  if (!failures.length) return ["done", "Synced"];
  return ["problem", "Not everything synced", `${failures.join("; ")}.`];
}
