// Oracle's ring, with one star in orbit for each thing that it knows.

import { h } from "./dom.js";

const ORBITS = { preferences: 46, people: 68, interests: 90 };

/** A number from 0 to 1 that depends on the text alone, so that a star keeps its place. */
function place(text) {
  let hash = 2166136261;
  for (const letter of text) hash = Math.imul(hash ^ letter.codePointAt(0), 16777619);
  return (Math.imul(hash ^ (hash >>> 15), 2246822507) >>> 0) / 2 ** 32;
}

function star(text, radius) {
  const angle = place(text) * 2 * Math.PI;
  const [cx, cy] = [Math.cos(angle) * radius, Math.sin(angle) * radius];
  return h("circle.star", { key: text, cx, cy, r: 2.5 + place(`${text}.`) * 2 });
}

export function sky(profile = {}, resting = false) {
  return h(
    "svg.sky",
    { viewBox: "-100 -100 200 200", "aria-hidden": true, class: resting && "resting" },
    Object.entries(ORBITS).map(([field, r]) =>
      h(
        "g",
        { class: field },
        h("circle.orbit", { r }),
        profile[field]?.map((text) => star(text, r)),
      ),
    ),
    h("circle.glow", { r: 22 }),
    h("circle.ring", { r: 22 }),
  );
}
