const FORBIDDEN_TAGS = "script, style, svg, template, canvas, object, embed, link, meta";
const PROPERTIES = new Set(["innerHTML", "value", "checked"]);

type Listener = (event: never) => unknown;
type Listeners = { [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => unknown };
export type Attributes = Listeners & Record<string, string | number | boolean | null | undefined | Listener>;
export type Child = Node | string | number | false | null | undefined;
type Children = (Child | Child[])[];

function fill<Filled extends Element>(node: Filled, attributes: Attributes, children: Children): Filled {
  for (const child of children.flat()) {
    if (child || child === 0) node.append(typeof child === "number" ? String(child) : child);
  }
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value as EventListener);
    else if (PROPERTIES.has(name)) Object.assign(node, { [name]: value });
    else if (value !== false && value !== undefined && value !== null)
      node.setAttribute(name, value === true ? "" : String(value));
  }
  return node;
}

/** Builds an element. Strings among the children stay text. */
export const element = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Children
) => fill(document.createElement(tag), attributes, children);

export const svg = <Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Children
) => fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const button = (label: string, onclick: Listeners["onclick"], attributes: Attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, label);

export const formGroup = (label: string, input: HTMLElement, hint?: string) =>
  element(
    "label",
    { class: "form-group" },
    element("span", {}, label),
    input,
    hint && element("p", { class: "hint" }, hint),
  );

export const select = (choices: Record<string, string>, attributes: Attributes) =>
  element(
    "select",
    attributes,
    Object.entries(choices).map(([value, label]) => element("option", { value }, label)),
  );

export const all = (parent: ParentNode, selector: string) => [...parent.querySelectorAll<HTMLElement>(selector)];

/** The nearest match at or above an event's target. A drag of selected text has a text node as its target. */
export const closestTo = ({ target }: Event, selector: string) =>
  (target as Partial<Element>).closest?.<HTMLElement>(selector) ?? null;

/** Drops what Foundry's allow-list drops from stored HTML and from a dialog's string content. */
export function cleanHTML(html: string): string {
  const template = element("template", { innerHTML: html });
  for (const node of all(template.content, FORBIDDEN_TAGS)) node.remove();
  for (const node of all(template.content, "*")) {
    for (const { name, value } of [...node.attributes]) {
      if (name.startsWith("on") || name === "srcdoc" || /^\s*javascript:/i.test(value)) node.removeAttribute(name);
    }
  }
  return template.innerHTML;
}

type PointerStep = (event: PointerEvent, distance: { x: number; y: number }) => unknown;

/** Follows the pointer from a press to its release. `move` and `drop` get the event and the distance so far. */
export function followPointer(start: MouseEvent, move: PointerStep, drop?: PointerStep): void {
  const done = new AbortController();
  const distance = (event: PointerEvent) => ({ x: event.clientX - start.clientX, y: event.clientY - start.clientY });
  const release = (event: PointerEvent) => {
    done.abort();
    drop?.(event, distance(event));
  };
  addEventListener("pointermove", (event) => move(event, distance(event)), { signal: done.signal });
  addEventListener("pointerup", release, { signal: done.signal });
}
