import { h } from "./dom.js";

const circle = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const PATHS = {
  you: `${circle(12, 8.5, 3.75)}M4.5 20c1-3.6 3.8-5 7.5-5s6.5 1.4 7.5 5`,
  settings: `M4 8h9m5 0h2M4 16h2m5 0h9${circle(15.5, 8, 2.5)}${circle(8.5, 16, 2.5)}`,
  home: "M4 10.5 12 4l8 6.5V19a1 1 0 0 1-1 1h-4v-5a3 3 0 0 0-6 0v5H5a1 1 0 0 1-1-1z",
  sun: `${circle(12, 12, 3.75)}M12 3v2m0 14v2M3 12h2m14 0h2M5.6 5.6 7 7m10 10 1.4 1.4M5.6 18.4 7 17M17 7l1.4-1.4`,
  star: "m12 3.5 2.6 5.6 6 .7-4.4 4.2 1.1 6-5.3-3-5.3 3 1.1-6-4.4-4.2 6-.7z",
  calendar: "M6 6h12a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V7a1 1 0 0 1 1-1zm-1 5h14M9 4v3m6-3v3",
  talk: "M7 5h10a3 3 0 0 1 3 3v5a3 3 0 0 1-3 3h-6l-4 3.5V16a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3z",
  search: `${circle(10.5, 10.5, 6)}M15 15l5 5`,
  back: "m14 7-5 5 5 5",
  forward: "m10 7 5 5-5 5",
  down: "m7 10 5 5 5-5",
  ring: circle(12, 12, 8),
  cross: "m7.5 7.5 9 9m0-9-9 9",
  clock: `${circle(12, 12, 8)}M12 8v4l2.5 2`,
  alert: `${circle(12, 12, 8)}M12 8v4.5m0 3.25v.01`,
  check: `${circle(12, 12, 8)}m4.5.25 2.5 2.5 4.5-5`,
  moon: "M19.5 14.5A8 8 0 0 1 9.5 4.5a8 8 0 1 0 10 10z",
  phone: "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm2 14.5h2",
  hub: `${circle(6.5, 14.5, 3.5)}${circle(17.5, 14.5, 3.5)}M10 14q2-1.5 4 0M3 14l2-7h2m14 7-2-7h-2`,
  download: "M12 4v11m-4.5-4 4.5 4.5 4.5-4.5M5 20h14",
  erase: "M5 7h14M10 4h4M7 7l.8 12a1 1 0 0 0 1 1h6.4a1 1 0 0 0 1-1L17 7",
};

export function icon(name) {
  return h(
    "svg.icon",
    { viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: PATHS[name] }),
  );
}
