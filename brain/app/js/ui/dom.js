// Views are trees made by `h`, and `render` changes the page to match. Elements are kept from
// one drawing to the next, and with them focus and typing. A string only ever becomes text.

const SVG = "http://www.w3.org/2000/svg";
const drawn = new WeakMap();

/**
 * `h("p.hint", {id: "x"}, "words")`; the attributes are optional. `onclick` and its like take
 * functions, and `key` tells siblings apart. Falsy children are left out.
 */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const given = rest[0]?.constructor === Object ? rest.shift() : {};
  const { key = "", ...attributes } = given;
  attributes.class = [...classes, given.class].filter(Boolean).join(" ") || null;
  return new View(tag, `${selector} ${key}`, attributes, rest);
}

class View {
  constructor(tag, identity, attributes, children) {
    Object.assign(this, { tag, identity, attributes, children });
  }
}

export function render(root, ...views) {
  const focused = root.contains(document.activeElement) ? document.activeElement : null;
  const section = focused?.closest("section");
  patchChildren(root, views);
  if (!focused || focused === document.activeElement) return;
  // It was moved or removed. Stay as near as possible, so that nobody starts again from the top.
  const nearest = [focused, section?.querySelector("h2"), root.querySelector("h1")];
  nearest.find((element) => element?.isConnected)?.focus({ preventScroll: true });
}

function patchChildren(parent, children) {
  const views = children.flat(Infinity).filter(Boolean);
  const spare = new Map();
  for (const node of parent.childNodes) {
    const identity = drawn.get(node)?.identity;
    if (!spare.has(identity)) spare.set(identity, []);
    spare.get(identity).push(node);
  }
  const nodes = views.map((view) => spare.get(view.identity)?.shift() ?? create(view, parent));
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, index) => {
    patch(node, views[index]);
    const there = parent.childNodes[index] ?? null;
    if (there !== node) parent.insertBefore(node, there);
  });
}

function create(view, parent) {
  if (!(view instanceof View)) return document.createTextNode("");
  return document.createElementNS(view.tag === "svg" ? SVG : parent.namespaceURI, view.tag);
}

function patch(node, view) {
  if (!(view instanceof View)) {
    if (node.data !== String(view)) node.data = view;
    return;
  }
  const before = drawn.get(node)?.attributes ?? {};
  for (const name of Object.keys({ ...before, ...view.attributes })) {
    const value = view.attributes[name] ?? null;
    if (value === (before[name] ?? null)) continue;
    if (name.startsWith("on")) node[name] = value;
    else if (value === null) node.removeAttribute(name);
    else node.setAttribute(name, value);
  }
  drawn.set(node, view);
  patchChildren(node, view.children);
}
