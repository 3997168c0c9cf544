// The part of the profile that the hub draws from the feed's threads.

import { forget } from "../forgetting.js";
import { h } from "../ui/dom.js";
import { linkButton, section } from "../ui/parts.js";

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
  const consequence = "Oracle deletes the thread that this came from, and all else that came of it.";
  const action = { type: "unlearn", what: "conversation", id: thread };
  const onclick = () => forget(action, "Forget this?", consequence);
  return h(
    "li.row",
    { key: text },
    h("p.words", h("bdi", text), why && h("span.detail", why)),
    linkButton("Forget", onclick, `Forget from your portrait: ${text}`),
  );
}
