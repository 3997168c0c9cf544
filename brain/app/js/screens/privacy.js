import { h } from "../ui/dom.js";
import { section } from "../ui/parts.js";
import { cloudGate } from "./cloud.js";
import { egressList, egressSummary, loadEgress } from "./egress.js";
import { eraseRow, eraseStatus } from "./erase.js";
import { exportRow, exportStatus } from "./export.js";

export const privacy = {
  id: "privacy",
  label: "Privacy",
  icon: "home",
  title: "Privacy",
  load: loadEgress,
  view: (state) => [
    egressSummary(state),
    cloudGate(state),
    egressList(),
    section(
      { title: "Your data" },
      h("div.card", exportRow(), eraseRow(state)),
      h("div.notices", { role: "status", "aria-atomic": false }, exportStatus(), eraseStatus(state)),
    ),
  ],
};
