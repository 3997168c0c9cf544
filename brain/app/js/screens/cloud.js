// The part of Privacy that holds the Brain's own cloud settings.

import { call } from "../api.js";
import { money } from "../format.js";
import { h } from "../ui/dom.js";
import { section, switchRow } from "../ui/parts.js";
import { ask } from "../ui/sheet.js";
import { reporting } from "../ui/toast.js";

function configure(body) {
  return reporting(call("POST", "/config", { body }));
}

export function cloudGate({ config }) {
  const toggle = (name, about) =>
    switchRow({
      name,
      ...about,
      on: config[name],
      onclick: () => configure({ [name]: !config[name] }),
    });
  const budget = config.monthly_budget_usd ?? null;
  return section(
    { title: "The cloud gate" },
    h(
      "div.card",
      toggle("cloud_enabled", {
        label: "Allow the cloud",
        text: "For everyone on this Brain. Your own Cloud switch, in Settings, must be on too.",
        note: !config.cloud_configured && "No provider is set up in the Brain’s config.toml.",
      }),
      toggle("share_profile", {
        label: "Share my profile",
        text: "Lets your profile go out with a question, and your threads for the feed. The ledger never goes.",
      }),
      h(
        "button.row",
        { type: "button", onclick: () => editBudget(budget) },
        h(
          "span.words",
          h("span.label", "Monthly budget"),
          h("span.detail", "For everyone on this Brain. The cloud stops when it’s spent."),
        ),
        h("span.value", budget === null ? "No limit" : money(budget)),
      ),
    ),
  );
}

async function editBudget(value) {
  const field = {
    type: "number",
    inputmode: "decimal",
    min: 0,
    step: "any",
    placeholder: "No limit",
  };
  const body = [
    h("label.label", { for: "budget" }, "US dollars a month"),
    h("input", { id: "budget", name: "budget", value, ...field }),
    h("p", "Leave it empty for no limit. Calls to a model with no price set can’t be counted."),
  ];
  const form = await ask({ title: "Monthly budget", body, confirm: "Save" });
  if (form)
    configure({ monthly_budget_usd: form.get("budget") ? Number(form.get("budget")) : null });
}
