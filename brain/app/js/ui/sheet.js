// A modal sheet that rises from the bottom, where the thumb is.

import { h, render } from "./dom.js";

/** Resolves to the form's data if it was confirmed, and to null otherwise. */
export function ask({ title, body, confirm, danger = false }) {
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-labelledby", "sheet-title");
  dialog.setAttribute("aria-describedby", "sheet-body");
  const cancel = () => dialog.close();
  render(
    dialog,
    h(
      "form",
      { method: "dialog" },
      h("h2", { id: "sheet-title", dir: "auto" }, title),
      h("div.stack", { id: "sheet-body" }, body),
      h(
        "div.actions",
        h("button.button", { type: "button", onclick: cancel }, "Cancel"),
        h("button.button", { value: "yes", class: danger ? "danger" : "primary" }, confirm),
      ),
    ),
  );
  dialog.addEventListener("click", ({ target }) => target === dialog && cancel()); // the backdrop
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      resolve(dialog.returnValue === "yes" ? new FormData(dialog.firstChild) : null);
      dialog.remove();
    };
  });
}

export function closeSheet() {
  document.querySelector("dialog")?.close();
}
