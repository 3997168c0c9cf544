// “What I noticed about you”. A card leaves only as a file that the wearer hands to another app.

import { call, open } from "../api.js";
import { draft, draftsOf, dropDraft, keepDraft } from "../drafts.js";
import { moment } from "../format.js";
import { load, unload } from "../loading.js";
import { store, subscribe, update } from "../store.js";
import { feedPause } from "../switches.js";
import { pausedNotice } from "../threads.js";
import { h } from "../ui/dom.js";
import { linkButton, notice, unloaded } from "../ui/parts.js";
import { ask } from "../ui/sheet.js";
import { reporting, toast } from "../ui/toast.js";
import { download } from "./export.js";
import { unsentWords } from "./unsent.js";

const MAX_CHARS = 280;
const TIMEOUT_MS = 300_000; // a small model may take minutes
const FILE = "what-oracle-noticed.png";

let loaded = null;
let pruned = null;

const pictures = () => (store.pictures ??= {}); // by the words on them: {file, address}, or null
const route = (id) => `/insights/${id}`;
const isApproved = ({ status }) => status === "approved" || status === "shared";

/** Pictures are fetched ahead, as a browser shares only in direct answer to a tap. */
async function loadInsights() {
  await load("insights", "/insights");
  for (const insight of store.insights?.value?.items.filter(isApproved) ?? []) {
    if (store.insights && !(insight.text in pictures())) await reporting(loadPicture(insight));
  }
}

async function loadPicture({ id, text }) {
  const held = pictures();
  held[text] = null;
  try {
    const blob = await (await open("GET", `${route(id)}/card`, {})).blob();
    const reader = new FileReader();
    reader.readAsDataURL(blob);
    await new Promise((read) => (reader.onload = read));
    held[text] = { file: new File([blob], FILE, { type: blob.type }), address: reader.result };
    update();
  } finally {
    if (!held[text]) delete held[text];
  }
}

export const noticed = {
  id: "noticed",
  title: "What I noticed about you",
  lede: "One observation at a time, and only when your own words back it up.",
  load() {
    const now = [store.state.device, store.state.feed_revision].join();
    if (now !== loaded || store.insights?.problem) loadInsights();
    loaded = now;
  },
  leave() {
    loaded = null;
    unload("insights");
    delete store.pictures;
    delete store.declined;
  },
  notices: (state) => [pausedNotice(state), store.declined && notice("quiet", "Not yet", store.declined)],
  view(state) {
    const items = store.insights?.value?.items;
    if (!items) return unloaded("what Oracle noticed", store.insights, loadInsights);
    const paused = Boolean(feedPause(state));
    const asking = { type: "button", onclick: look, "aria-disabled": store.looking ? true : null };
    return h(
      "div.stack",
      !paused &&
        !items.some(({ status }) => status === "sealed") &&
        h("button.button.primary", asking, store.looking ? "Looking…" : "What have you noticed?"),
      items.length && h("ol.stack", items.map((insight) => card(insight, paused))),
    );
  },
};

async function look() {
  if (store.looking) return;
  update({ looking: true, declined: null });
  const answer = await reporting(call("POST", "/insights", { timeoutMs: TIMEOUT_MS }));
  update({ looking: false, declined: answer?.declined });
}

function advance({ id }, status) {
  return reporting(call("POST", `${route(id)}/status`, { body: { status } }));
}

function button(text, onclick) {
  return h("button.button.primary", { key: text, type: "button", onclick }, text);
}

function card(insight, paused) {
  const { id, at, status, text, original, evidence } = insight;
  if (status === "sealed") {
    return h(
      "li.night.insight",
      { key: id },
      h("p.asked", "I’ve noticed something."),
      !paused && h("button.button", { type: "button", onclick: () => advance(insight, "revealed") }, "Reveal"),
    );
  }
  const edited = !store.editing && draft("insight", id)?.text;
  const picture = isApproved(insight) && pictures()[text];
  return h(
    "li.card.insight",
    { key: id },
    picture ? h("img", { src: picture.address, alt: text }) : h("p.asked", { dir: "auto" }, text),
    text !== original && h("p.detail", "As Oracle put it: ", h("bdi", original)),
    edited &&
      unsentWords("insight", id, edited, "Your edit, not saved", !paused && linkButton("Save", () => save(id))),
    h("h2.topic", "The evidence"),
    h("ul.stack.fact", evidence.map(quotation)),
    status === "revealed" && !paused && button("Approve", () => advance(insight, "approved")),
    picture && button("Share as a picture", () => share(insight, picture.file, paused)),
    h(
      "div.reactions",
      h("span.detail", moment(at), status === "shared" && " · shared"),
      !paused && linkButton("Edit", () => edit(insight)),
      linkButton("Delete", () => remove(insight)),
    ),
  );
}

function quotation({ text, topic }) {
  return h("li", h("blockquote.detail", h("bdi", text), topic && [" (on ", h("bdi", topic), ")"]));
}

async function edit({ id, text }) {
  const oninput = ({ target }) => keepDraft("insight", id, { text: target.value });
  const field = { name: "text", rows: 6, maxlength: MAX_CHARS, required: "", dir: "auto", oninput };
  const body = [
    h("textarea", { ...field, "aria-label": "The observation" }, draft("insight", id)?.text ?? text),
    h("p", `Up to ${MAX_CHARS} characters. New words need a new approval.`),
  ];
  update({ editing: true });
  const form = await ask({ title: "Put it your way", body, confirm: "Save" });
  if (draft("insight", id)?.text === text) dropDraft("insight", id);
  if (form) await save(id);
  update({ editing: false });
}

async function save(id) {
  const body = draft("insight", id) && { text: draft("insight", id).text };
  const saved = body && (await reporting(call("POST", `${route(id)}/text`, { body })));
  if (saved && draft("insight", id)?.text === body.text) dropDraft("insight", id);
  update();
}

/** An edit holds its insight's words, so it goes when that is deleted or forgotten, on any screen. */
subscribe(async function prune() {
  const edits = draftsOf("insight");
  const now = store.reachable && store.state && [store.state.device, store.state.feed_revision].join();
  if (!edits.length || !now || now === pruned) return;
  pruned = now;
  const held = await call("GET", "/insights").catch(() => null);
  if (!held) return void (pruned = null);
  for (const [id] of edits) if (!held.items.some((insight) => insight.id === id)) dropDraft("insight", id);
});

async function share(insight, file, paused) {
  try {
    if (navigator.canShare?.({ files: [file] })) await navigator.share({ files: [file] });
    else download(file, FILE);
    if (!paused) advance(insight, "shared");
  } catch (error) {
    if (error.name !== "AbortError") toast("This phone couldn’t share the picture.");
  }
}

async function remove({ id }) {
  const body = h("p", "Its original wording goes too. A picture that you shared stays where it is.");
  if (await ask({ title: "Delete this observation?", body, confirm: "Delete", danger: true }))
    reporting(call("DELETE", route(id)));
}
