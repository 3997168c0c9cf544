// What an unpaired phone sees.

import { pair } from "../pairing.js";
import { store } from "../store.js";
import { h } from "../ui/dom.js";
import { heading, notice } from "../ui/parts.js";
import { sky } from "../ui/sky.js";

const STARS = { interests: [..."abcde"], people: [..."fgh"], preferences: [..."ij"] };

function submit(event) {
  event.preventDefault();
  pair(new FormData(event.target).get("code").trim());
}

export function welcome() {
  const { pairing, pairingProblem, untriedCode } = store;
  return h(
    "main.welcome",
    h("div.night", sky(STARS)),
    heading("Meet your Oracle", "Pair this phone to see what it knows, and decide what it keeps."),
    h(
      "div.notices",
      { role: "alert" },
      pairingProblem && notice("problem", "Not paired", pairingProblem),
    ),
    h(
      "form.stack",
      { onsubmit: submit },
      h("label.label", { for: "code" }, "Pairing code"),
      h("input", {
        id: "code",
        name: "code",
        value: untriedCode,
        placeholder: "Paste a code or its link",
        required: "",
        maxlength: 2000,
        autocomplete: "off",
        autocapitalize: "off",
        spellcheck: false,
        enterkeyhint: "go",
        "aria-describedby": "code-hint",
      }),
      h("button.button.primary", pairing ? "Pairing…" : "Pair this phone"),
      h(
        "p.hint",
        { id: "code-hint" },
        "Run ",
        h("code", "oracle-brain pair"),
        " where your Brain lives, then scan its QR code or paste the code here. If someone else " +
          "uses this Brain already, add ",
        h("code", "--wearer YOUR-NAME"),
        ", or have them “Add a member” in Settings: without that you would share their profile. " +
          "Each code works once. On an iPhone, the installed app needs one of its own.",
      ),
    ),
  );
}
