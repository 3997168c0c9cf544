// The part of the profile that the hub draws from the feed's threads.

import { request } from "../requests.js";
import { h } from "../ui/dom.js";
import { linkButton, section } from "../ui/parts.js";
import { ask } from "../ui/sheet.js";

const PARTS = {
  interests: "Drawn to",
  ongoing: "Still going on",
  dislikes: "Not for you",
  less: "To bring up less",
  context: "Lately",
};

export function portraitSection(portrait) {
  const parts = Object.entries(PARTS).filter(([name]) => portrait[name].length);
  const part = ([name, title]) =>
    h("li.traits", { key: name }, h("h3.topic", title), h("ul", portrait[name].map(trait)));
  const hint = "Your hub draws this from your threads in the feed, and from your thumbs.";
  return parts.length && section({ title: "Your portrait", hint }, h("ul.card", parts.map(part)));
}

function trait({ text, why, thread }) {
  async function forget() {
    const body = h("p", "Oracle deletes the thread that this came from, and all else that came of it.");
    if (await ask({ title: "Forget this?", body, confirm: "Forget", danger: true }))
      request({ type: "unlearn", what: "conversation", id: thread });
  }

  return h(
    "li.row",
    { key: text },
    h("p.words", h("bdi", text), why && h("span.detail", why)),
    linkButton("Forget", forget, `Forget from your portrait: ${text}`),
  );
}
