/** A window's frame: its title bar, its menu, and moving and resizing it. */
import { game } from "../globals.ts";
import { element, followPointer } from "./dom.ts";

function controlsMenu(application) {
  const shown = ({ visible = true }) => (typeof visible === "function" ? visible.call(application) : visible);
  const entry = ({ action, label, onClick }) =>
    element(
      "button",
      { type: "button", "data-action": action, ...(onClick && { onclick: onClick }) },
      game.i18n.$label(label),
    );
  const entries = application._getHeaderControls().filter(shown).map(entry);
  if (entries.length === 0) return [];
  const menu = element(
    "div",
    { class: "controls-dropdown", hidden: true, onclick: () => (menu.hidden = true) },
    entries,
  );
  const toggle = { type: "button", class: "header-control", "data-action": "toggleControls", "aria-label": "More" };
  return [element("button", { ...toggle, onclick: () => (menu.hidden = !menu.hidden) }, "⋮"), menu];
}

export function buildFrame(application, frame) {
  const { contentTag, contentClasses, resizable } = application.options.window;
  const drag = (keys) => (event) => {
    if (event.button !== 0 || event.target.closest("button")) return;
    const box = frame.getBoundingClientRect();
    followPointer(event, (_, { x, y }) =>
      application.setPosition({ [keys[0]]: box[keys[0]] + x, [keys[1]]: box[keys[1]] + y }),
    );
  };
  const title = element("h1", { class: "window-title" });
  const close = element(
    "button",
    { type: "button", class: "header-control", "data-action": "close", "aria-label": "Close" },
    "×",
  );
  const header = element("header", { class: "window-header", onpointerdown: drag(["left", "top"]) }, title);
  header.append(...controlsMenu(application), close);
  title.addEventListener("dblclick", () => (application.minimized ? application.maximize() : application.minimize()));
  const content = element(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  frame.classList.add("application");
  frame.append(header, content);
  if (resizable)
    frame.append(element("div", { class: "window-resize-handle", onpointerdown: drag(["width", "height"]) }));
  frame.addEventListener("pointerdown", () => application.bringToFront(), true);
  return { header, title, close, content };
}

export function fitOnScreen(frame, position) {
  for (const side of ["width", "height"]) frame.style[side] = position[side] === "auto" ? "" : `${position[side]}px`;
  const { offsetWidth: width, offsetHeight: height } = frame;
  const within = (value, room) => Math.max(0, Math.min(value ?? room / 2, room));
  return {
    ...position,
    left: within(position.left, innerWidth - width),
    top: within(position.top, innerHeight - height),
  };
}
