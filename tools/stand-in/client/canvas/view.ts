/** The map's drawing surface, and how it is panned and zoomed. */
import { svg } from "../applications/dom.ts";
import { events } from "../globals.ts";

export const layers = Object.fromEntries(
  ["ground", "highlights", "walls", "tokens", "pointer"].map((name) => [name, svg("g", { class: `layer-${name}` })]),
);
const stage = svg("g", {}, Object.values(layers));
export const board = svg("svg", { id: "board", role: "img", "aria-label": "Map" }, stage);

/** The map's point that lies at the board's top-left corner, and the zoom. */
export const view = { x: 0, y: 0, scale: 1 };

export function setView(changes) {
  Object.assign(view, changes);
  stage.setAttribute("transform", `scale(${view.scale}) translate(${-view.x} ${-view.y})`);
  events.emit("pan");
}

export function centerOn({ x, y, scale = view.scale }) {
  const { width, height } = board.getBoundingClientRect();
  setView({ scale, x: x - width / 2 / scale, y: y - height / 2 / scale });
}

export const mapPoint = ({ clientX, clientY }) => ({
  x: view.x + clientX / view.scale,
  y: view.y + clientY / view.scale,
});

export function screenBox({ x, y, width = 0, height = 0 }) {
  const { scale } = view;
  return { left: (x - view.x) * scale, top: (y - view.y) * scale, width: width * scale, height: height * scale };
}

export const cssColor = (color) => (typeof color === "number" ? `#${color.toString(16).padStart(6, "0")}` : color);

export const spaceOutline = (grid, center) =>
  `M${grid
    .getShape()
    .map(({ x, y }) => `${center.x + x} ${center.y + y}`)
    .join("L")}Z`;
