/** Draws what lies under the tokens: the ground, highlights and walls. */
import { svg } from "../applications/dom.ts";
import type { Level, Scene, WallDocument } from "../documents/scene.ts";
import { canvas, strict } from "../globals.ts";
import type { Circle } from "./display.ts";
import type { Point } from "./grid.ts";
import { cssColor, layers, spaceOutline } from "./view.ts";

interface Highlight extends Point {
  color?: number | string;
  border?: number | string | null;
  alpha?: number;
  shape?: Circle;
}

export const highlights = new Map<string, SVGElement>();

export const gridLayer = strict("canvas.interface.grid", {
  addHighlightLayer(name: string): { name: string } {
    if (!highlights.has(name))
      highlights.set(name, layers.highlights.appendChild(svg("g", { "data-highlight": name })));
    return strict("GridHighlight", { name });
  },
  clearHighlightLayer: (name: string): void => highlights.get(name)?.replaceChildren(),
  /** Takes a space's top-left point. With no grid Foundry needs a PIXI shape, and draws nothing without one. */
  highlightPosition(name: string, { x, y, color = 0x33bbff, border = null, alpha = 0.25, shape }: Highlight): void {
    const { grid } = canvas;
    const layer = highlights.get(name);
    if (!layer || !grid) throw new Error(`The highlight layer "${name}" has not been added to this scene.`);
    const look = { fill: cssColor(color), "fill-opacity": alpha, stroke: cssColor(border) };
    if (grid.isGridless) {
      if (shape) layer.append(svg("circle", { ...look, cx: shape.x, cy: shape.y, r: shape.radius }));
      return;
    }
    const center = { x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 };
    const { i, j } = grid.getOffset(center);
    layer.append(svg("path", { ...look, d: spaceOutline(grid, center), "data-offset": `${i},${j}` }));
  },
});

/** One repeating tile, so that a large scene costs no more than a small one. */
export function drawGround({ grid, dimensions: { sceneRect } }: Scene): void {
  const { x, y, width, height } = sceneRect;
  const area = { x, y, width, height };
  layers.ground.replaceChildren(svg("rect", { ...area, class: "ground", rx: 12 }));
  if (grid.isGridless) return;
  const near = [-1, 0, 1, 2];
  const outlines = near.flatMap((i) => near.map((j) => spaceOutline(grid, grid.getCenterPoint({ i, j }))));
  const tile = {
    id: "grid-tile",
    patternUnits: "userSpaceOnUse",
    width: grid.$stride.x * 2,
    height: grid.$stride.y * 2,
  };
  const pattern = svg("pattern", tile, svg("path", { class: "grid-lines", d: outlines.join("") }));
  layers.ground.append(pattern, svg("rect", { ...area, fill: "url(#grid-tile)" }));
}

/** Walls stand in for the picture that a real scene has. */
export function drawWalls({ walls }: Scene, level: Level): void {
  const line = ({ c: [x1, y1, x2, y2], door, $isOpen: isOpen }: WallDocument) =>
    svg("line", { x1, y1, x2, y2, class: isOpen ? "door open" : door ? "door" : "wall" });
  layers.walls.replaceChildren(...walls.filter((wall) => wall.includedInLevel(level)).map(line));
}
