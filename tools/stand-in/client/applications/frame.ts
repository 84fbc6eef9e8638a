/** A window's frame: its title bar, its menu, and moving and resizing it. */
import { game } from "../globals.ts";
import type { ApplicationV2 } from "./application.ts";
import { button, closestTo, element, followPointer } from "./dom.ts";
import type { HeaderControl, Position } from "./options.ts";

export type Frame = Record<"header" | "title" | "close" | "content", HTMLElement>;

function controlsMenu(application: ApplicationV2): HTMLElement[] {
  const entry = ({ action, label, onClick }: HeaderControl) =>
    button(game.i18n.$label(label), onClick, { "data-action": action });
  const menu: HTMLElement = element("div", {
    class: "controls-dropdown",
    hidden: true,
    onclick: () => (menu.hidden = true),
  });
  const toggle = () => {
    menu.replaceChildren(...[...application._headerControlButtons()].map(entry));
    menu.hidden = !menu.hidden;
  };
  return [button("⋮", toggle, { class: "header-control", "aria-label": "Window menu" }), menu];
}

export function buildFrame(application: ApplicationV2, frame: HTMLElement): Frame {
  const { contentTag, contentClasses, resizable } = application.options.window;
  const drag = (across: "left" | "width", down: "top" | "height") => (event: PointerEvent) => {
    if (event.button !== 0 || closestTo(event, "button")) return;
    const box = frame.getBoundingClientRect();
    followPointer(event, (_, { x, y }) =>
      application.setPosition({ [across]: box[across] + x, [down]: box[down] + y }),
    );
  };
  const ondblclick = () => (application.minimized ? application.maximize() : application.minimize());
  const title = element("h1", { class: "window-title", ondblclick });
  const close = button("×", undefined, { class: "header-control", "data-action": "close", "aria-label": "Close" });
  const header = element("header", { class: "window-header", onpointerdown: drag("left", "top") }, title);
  header.append(...controlsMenu(application), close);
  const content = element(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  frame.classList.add("application");
  frame.append(header, content);
  if (resizable)
    frame.append(element("div", { class: "window-resize-handle", onpointerdown: drag("width", "height") }));
  frame.addEventListener("pointerdown", () => application.bringToFront(), true);
  return { header, title, close, content };
}

export function fitOnScreen(frame: HTMLElement, position: Position): Position {
  for (const side of ["width", "height"] as const)
    frame.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  const within = (value: number | undefined, room: number) => Math.max(0, Math.min(value ?? room / 2, room));
  return {
    ...position,
    left: within(position.left, innerWidth - frame.offsetWidth),
    top: within(position.top, innerHeight - frame.offsetHeight),
  };
}
