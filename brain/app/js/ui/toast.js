import { h, render } from "./dom.js";

const SHOWN_MS = 7_000;
const region = document.getElementById("toast");
let timer = null;

/** `action` is a button to go with it. */
export function toast(message, action) {
  clearTimeout(timer);
  render(region, h("p", { key: performance.now(), onclick: () => render(region) }, message, action));
  timer = setTimeout(() => render(region), SHOWN_MS);
}

/** The result of a call to the Brain, or null once its failure has been shown. */
export function reporting(call) {
  return call.catch((error) => {
    toast(error.message);
    return null;
  });
}
