/** What the mouse and keys do on the map. */
import { followPointer, svg } from "../applications/dom.ts";
import { openDocument, TextEditor } from "../applications/text-editor.ts";
import { fromUuid } from "../documents/uuid.ts";
import { bindCoreKey } from "../game/keyboard.ts";
import { canvas, game, ui } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { board, layers, mapPoint, setView, view } from "./view.ts";

const DOUBLE_CLICK_MILLISECONDS = 350;
const ARROWS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
let lastPress = {};
let addWaypoint;

const tokenAt = ({ target }) => canvas.tokens.get(target.closest("[data-token-id]")?.dataset.tokenId) ?? null;
const isDrag = ({ x, y }) => Math.hypot(x, y) > 5;

function shifted({ document }, { x, y }) {
  const { x: left, y: top } = document.getSnappedPosition({ x: document.x + x, y: document.y + y });
  return {
    x: Math.round(left),
    y: Math.round(top),
    snapped: !canvas.grid.isGridless,
    explicit: true,
    checkpoint: true,
  };
}

function dragToken(start, token) {
  const shifts = [];
  let shift = null;
  const preview = () => {
    const points = [{}, ...[...shifts, shift].map((step) => shifted(token, step))].map((at) =>
      token.document.getCenterPoint(at),
    );
    const { x, y } = points.at(-1);
    layers.pointer.replaceChildren(
      svg("polyline", { class: "ruler", points: points.map((point) => `${point.x},${point.y}`).join(" ") }),
      svg("circle", { class: "placement", cx: x, cy: y, r: token.document.getSize().width * 0.45 }),
    );
  };
  const follow = (_, distance) => {
    if (!shift && !isDrag(distance)) return;
    shift = { x: distance.x / view.scale, y: distance.y / view.scale };
    lastPress = {};
    preview();
  };
  const drop = () => {
    addWaypoint = undefined;
    if (!shift) return start.shiftKey || token.control();
    layers.pointer.replaceChildren();
    for (const moved of canvas.tokens.controlled) {
      moved.document.move(
        [...shifts, shift].map((step) => shifted(moved, step)),
        { method: "dragging" },
      );
    }
  };
  addWaypoint = () => shift && shifts.push(shift);
  followPointer(start, follow, drop);
}

function pan(start) {
  const from = { ...view };
  const follow = (_, { x, y }) => setView({ x: from.x - x / view.scale, y: from.y - y / view.scale });
  followPointer(start, follow, (_, distance) => start.button === 0 && !isDrag(distance) && canvas.tokens.releaseAll());
}

const toggleTarget = (token, keepOthers) => token.setTarget(!token.isTargeted, { releaseOthers: !keepOthers });

function onPress(event) {
  if (!canvas.ready) return;
  document.activeElement?.blur();
  const token = tokenAt(event);
  const { hud } = canvas.tokens;
  const { button, timeStamp, shiftKey } = event;
  const again = lastPress.token === token && lastPress.button === button;
  const isDouble = again && timeStamp - lastPress.timeStamp < DOUBLE_CLICK_MILLISECONDS;
  lastPress = isDouble ? {} : { token, button, timeStamp };
  if (token && button === 2 && !isDouble) {
    if (token.isOwner && token.control({ releaseOthers: !token.controlled })) hud.bind(token);
    return;
  }
  hud.close();
  if (!token) pan(event);
  else if (button === 2) toggleTarget(token, shiftKey);
  else if (isDouble) void (token.actor?.visible && openDocument(token.actor));
  else if (shiftKey && token.controlled) token.release();
  else if (token.isOwner && token.control({ releaseOthers: !shiftKey && !token.controlled })) dragToken(event, token);
}

function zoom(event) {
  event.preventDefault();
  const { x, y } = mapPoint(event);
  const scale = Math.min(Math.max(view.scale * (event.deltaY < 0 ? 1.1 : 1 / 1.1), 0.1), 3);
  setView({ scale, x: x - event.clientX / scale, y: y - event.clientY / scale });
}

async function dropActor(event) {
  event.preventDefault();
  const data = { ...TextEditor.getDragEventData(event), ...mapPoint(event) };
  if (!canvas.ready || !Hooks.call("dropCanvasData", canvas, data, event) || data.type !== "Actor") return;
  if (!game.user.can("TOKEN_CREATE")) return void ui.notifications.warn("You may not create tokens.");
  let actor = await fromUuid(data.uuid);
  if (actor.pack) actor = await actor.constructor.create(game.actors.fromCompendium(actor), { fromCompendium: true });
  const token = await actor.getTokenDocument({ hidden: event.altKey }, { parent: canvas.scene });
  const { width, height } = token.getSize();
  token.updateSource(token.getSnappedPosition({ x: data.x - width / 2, y: data.y - height / 2 }));
  await token.constructor.create(token, { parent: canvas.scene });
}

function step({ key }) {
  // A little off the axis, so that a step between two hexes picks one.
  const [x, y] = ARROWS[key].map((sign) => (sign || 0.01) * canvas.grid.size);
  for (const token of canvas.tokens.controlled) token.document.move(shifted(token, { x, y }), { method: "keyboard" });
  return true;
}

function deleteControlled() {
  return (
    game.user.isGM &&
    canvas.scene.deleteEmbeddedDocuments(
      "Token",
      canvas.tokens.controlled.map(({ id }) => id),
    )
  );
}

export function listenToMap() {
  const hover = (token) => {
    canvas.tokens.hover = token;
    // A button that was just clicked would otherwise swallow the T key.
    if (token && document.activeElement.matches("button")) document.activeElement.blur();
  };
  board.addEventListener("pointerdown", onPress);
  board.addEventListener("pointerover", (event) => hover(tokenAt(event)));
  board.addEventListener("pointerleave", () => hover(null));
  board.addEventListener("wheel", zoom, { passive: false });
  board.addEventListener("dragover", (event) => event.preventDefault());
  board.addEventListener("drop", dropActor);
  bindCoreKey("target", ["KeyT"], ({ isShift }) => canvas.tokens.hover && toggleTarget(canvas.tokens.hover, isShift), [
    "Shift",
  ]);
  bindCoreKey("waypoint", ["KeyF"], () => addWaypoint?.());
  bindCoreKey("move", Object.keys(ARROWS), (context) => canvas.tokens.controlled.length > 0 && step(context));
  bindCoreKey("delete", ["Delete"], () => canvas.ready && deleteControlled());
}
