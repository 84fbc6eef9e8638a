/** The `canvas` namespace, kept in step with the viewed scene. */
import { svg } from "../applications/dom.ts";
import { canvas, CONFIG, events, extend, game, strict } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { placeRegion } from "./placement.ts";
import { setTargets, showTargets } from "./targets.ts";
import { Token } from "./token.ts";
import { board, centerOn, cssColor, layers, spaceOutline } from "./view.ts";

const tokens = new Map();
const highlights = new Map();
let hud;

const tokenLayer = strict("canvas.tokens", {
  get placeables() {
    return [...tokens.values()];
  },
  get controlled() {
    return this.placeables.filter((token) => token.controlled);
  },
  get hud() {
    return (hud ??= new CONFIG.Token.hudClass());
  },
  hover: null,
  get: (id) => tokens.get(id),
  releaseAll: () => tokenLayer.controlled.forEach((token) => token.release()),
  activate() {},
  setTargets,
});

const gridLayer = strict("canvas.interface.grid", {
  addHighlightLayer(name) {
    if (!highlights.has(name))
      highlights.set(name, layers.highlights.appendChild(svg("g", { "data-highlight": name })));
    return strict("GridHighlight", { name });
  },
  clearHighlightLayer: (name) => highlights.get(name)?.replaceChildren(),
  /** Takes a space's top-left point. With no grid Foundry needs a PIXI shape, and draws nothing without one. */
  highlightPosition(name, { x, y, color = 0x33bbff, border = null, alpha = 0.25 }) {
    const { grid } = canvas;
    if (!highlights.has(name)) throw new Error(`The highlight layer "${name}" has not been added to this scene.`);
    if (grid.isGridless) return;
    const center = { x: x + grid.sizeX / 2, y: y + grid.sizeY / 2 };
    const { i, j } = grid.getOffset(center);
    const look = { fill: cssColor(color), "fill-opacity": alpha, stroke: cssColor(border) };
    highlights.get(name).append(svg("path", { ...look, d: spaceOutline(grid, center), "data-offset": `${i},${j}` }));
  },
});

/** One repeating tile, so that a large scene costs no more than a small one. */
function drawGround({ grid, dimensions: { sceneRect } }) {
  const { x, y, width, height } = sceneRect;
  const area = { x, y, width, height };
  const near = [-1, 0, 1, 2];
  const outlines = near.flatMap((i) => near.map((j) => spaceOutline(grid, grid.getCenterPoint({ i, j }))));
  const tile = {
    id: "grid-tile",
    patternUnits: "userSpaceOnUse",
    width: grid.$stride.x * 2,
    height: grid.$stride.y * 2,
  };
  layers.ground.replaceChildren(svg("rect", { ...area, class: "ground", rx: 12 }));
  if (grid.isGridless) return;
  const pattern = svg("pattern", tile, svg("path", { class: "grid-lines", d: outlines.join("") }));
  layers.ground.append(pattern, svg("rect", { ...area, fill: "url(#grid-tile)" }));
}

function drawWalls({ walls }) {
  const line = ({ c: [x1, y1, x2, y2], door, $isOpen: isOpen }) =>
    svg("line", { x1, y1, x2, y2, class: isOpen ? "door open" : door ? "door" : "wall" });
  layers.walls.replaceChildren(...walls.map(line));
}

/** Higher `sort` lies on top, and among equals the smaller token. */
function stack(token) {
  const above = ({ document }) => (document.sort - token.document.sort || token.document.width - document.width) > 0;
  const next = [...layers.tokens.children].find((node) => above(tokens.get(node.dataset.tokenId)));
  layers.tokens.insertBefore(token.$node, next ?? null);
}

function addToken(document) {
  const token = new Token(document);
  tokens.set(document.id, token);
  token.$draw();
  stack(token);
}

function removeToken(token) {
  token.release();
  for (const user of game.users)
    showTargets(
      user,
      user.targets.ids.filter((id) => id !== token.id),
    );
  if (tokenLayer.hover === token) tokenLayer.hover = null;
  token.$node.remove();
  tokens.delete(token.id);
}

function frame({ dimensions: { sceneRect } }) {
  const centers = tokenLayer.placeables.filter((token) => token.isVisible).map((token) => token.center);
  const { x, y, width, height } = sceneRect;
  const points =
    centers.length > 0
      ? centers
      : [
          { x, y },
          { x: x + width, y: y + height },
        ];
  const [xs, ys] = ["x", "y"].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const room = board.getBoundingClientRect();
  const scale = Math.min(room.width / (right - left + 450), room.height / (bottom - top + 450), 1);
  centerOn({ x: (left + right) / 2, y: (top + bottom) / 2, scale: scale || 1 });
}

function draw(scene) {
  if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
  tokenLayer.placeables.forEach(removeToken);
  highlights.clear();
  for (const layer of Object.values(layers)) layer.replaceChildren();
  Object.assign(canvas, { scene, ready: scene !== null });
  events.emit("viewed");
  if (!scene) return;
  drawGround(scene);
  drawWalls(scene);
  scene.tokens.forEach(addToken);
  frame(scene);
  Hooks.callAll("canvasReady", canvas);
}

function refresh({ object: token }) {
  if (!token) return;
  if (!token.isVisible) token.release();
  token.$draw();
  if (hud?.object === token) hud.render();
}

function follow(document, action, changes) {
  const { documentName, parent } = document;
  if (document === canvas.scene && action === "delete") draw(null);
  else if (document === canvas.scene && ["grid", "width", "height", "tokens"].some((key) => key in changes))
    draw(document);
  if (!canvas.ready || parent !== canvas.scene) return;
  if (documentName === "Wall") drawWalls(parent);
  if (documentName !== "Token") return;
  if (action === "create") addToken(document);
  else if (action === "delete") removeToken(tokens.get(document.id));
  else refresh(document);
  if (action === "update" && ("sort" in changes || "width" in changes)) stack(tokens.get(document.id));
}

extend(canvas, {
  ready: false,
  scene: null,
  get grid() {
    return this.scene?.grid ?? null;
  },
  get dimensions() {
    return this.scene?.dimensions ?? null;
  },
  // A client without a canvas has no layers.
  tokens: undefined,
  interface: undefined,
  regions: undefined,
});

export function startCanvas() {
  Object.assign(canvas, {
    tokens: tokenLayer,
    interface: strict("canvas.interface", { grid: gridLayer }),
    regions: strict("canvas.regions", { placeRegion }),
  });
  events.on("view", (scene) => scene !== canvas.scene && draw(scene));
  events.on("document", follow);
  events.on("token", refresh);
  events.on("refresh", (token) => {
    token.$draw();
    stack(token);
  });
  events.on("pan", () => hud?.setPosition());
  if (game.scenes.active) draw(game.scenes.active);
}
