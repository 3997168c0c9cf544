// The part of Privacy that exports everything as one file.

import { BrainError, open } from "../api.js";
import { dayOf } from "../days.js";
import { sentence } from "../format.js";
import { store, update } from "../store.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { notice } from "../ui/parts.js";

const TIMEOUT_MS = 120_000;
const SAVE_MS = 60_000;

export function exportRow() {
  return h(
    "button.row",
    { type: "button", onclick: exportEverything },
    h("span.badge", icon("download")),
    h(
      "span.words",
      h("span.label", "Export everything"),
      h("span.detail", "One file with what your Brain and your hub hold about you."),
    ),
  );
}

export function exportStatus() {
  return store.exported && notice(...store.exported);
}

async function exportEverything() {
  if (store.exported?.[0] === "waiting") return;
  update({ exported: ["waiting", "Gathering your data…"] });
  try {
    const response = await open("GET", "/export", { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const file = await response.blob();
    const { hub, hub_note: note } = JSON.parse(await file.text());
    const name = `oracle-export-${dayOf()}.json`;
    download(file, name);
    update({
      exported: hub
        ? ["done", "Exported from Brain and hub", `Look for ${name} in your downloads.`]
        : [
            "problem",
            "Exported without your hub’s part",
            `${sentence(note)} ${name} holds only what the Brain has.`,
          ],
    });
  } catch (error) {
    const why = error instanceof BrainError ? error.message : "The download broke off. Try again.";
    update({ exported: ["problem", "Nothing was exported", why] });
  }
}

export function download(file, name) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVE_MS);
}
