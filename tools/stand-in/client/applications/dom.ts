const FORBIDDEN_TAGS = "script, style, svg, template, canvas, object, embed, link, meta";
const PROPERTIES = new Set(["innerHTML", "value", "checked"]);

function fill(node, attributes, children) {
  node.append(...children.flat().filter((child) => child || child === 0));
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (PROPERTIES.has(name)) node[name] = value;
    else if (value !== false && value !== undefined && value !== null)
      node.setAttribute(name, value === true ? "" : value);
  }
  return node;
}

/** Builds an element. Strings among the children stay text. */
export const element = (tag, attributes = {}, ...children) => fill(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label, onclick, attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, label);

export const formGroup = (label, input, hint) =>
  element(
    "label",
    { class: "form-group" },
    element("span", {}, label),
    input,
    hint && element("p", { class: "hint" }, hint),
  );

export const select = (choices, attributes) =>
  element(
    "select",
    attributes,
    Object.entries(choices).map(([value, label]) => element("option", { value }, label)),
  );

export const parseHTML = (html) => element("template", { innerHTML: html }).content;

/** Drops what Foundry's allow-list drops from stored HTML and from a dialog's string content. */
export function cleanHTML(html) {
  const template = element("template", { innerHTML: html });
  for (const node of template.content.querySelectorAll(FORBIDDEN_TAGS)) node.remove();
  for (const node of template.content.querySelectorAll("*")) {
    for (const { name, value } of [...node.attributes]) {
      if (name.startsWith("on") || name === "srcdoc" || /^\s*javascript:/i.test(value)) node.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

/** Follows the pointer from a press to its release. `move` and `drop` get the event and the distance so far. */
export function followPointer(start, move, drop) {
  const done = new AbortController();
  const distance = (event) => ({ x: event.clientX - start.clientX, y: event.clientY - start.clientY });
  const release = (event) => {
    done.abort();
    drop?.(event, distance(event));
  };
  addEventListener("pointermove", (event) => move(event, distance(event)), { signal: done.signal });
  addEventListener("pointerup", release, { signal: done.signal });
}
