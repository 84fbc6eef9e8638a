/** Every change of a token's position is a movement, which walls can cut short and a system can refuse. */
import { randomID } from "../../shared/objects.ts";
import { centerOf } from "../canvas/footprint.ts";
import { Hooks } from "../hooks.ts";

const POSITION = ["x", "y", "elevation", "width", "height", "depth", "shape", "level"];

const merged = (base, data = {}) => Object.fromEntries(POSITION.map((key) => [key, data[key] ?? base[key]]));
const samePosition = (a, b) => POSITION.every((key) => a[key] === b[key]);

export const positionOf = (token, data) => merged(token._source, data);

/** A waypoint keeps whatever it does not name from the one before. */
function complete(origin, waypoints) {
  let previous = origin;
  return waypoints.map((waypoint) => {
    previous = merged(previous, waypoint);
    const { action = "walk", snapped = false, explicit = false, checkpoint = false } = waypoint;
    const rounded = { x: Math.round(previous.x), y: Math.round(previous.y) };
    return { ...previous, ...rounded, action, snapped, explicit, checkpoint, intermediate: false };
  });
}

function crosses(from, to, [x0, y0, x1, y1]) {
  const side = (a, b, point) => Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
  const start = { x: x0, y: y0 };
  const end = { x: x1, y: y1 };
  return side(from, to, start) !== side(from, to, end) && side(start, end, from) * side(start, end, to) < 0;
}

/** The waypoints as far as the walls allow, ending on the last free space. */
function constrain(scene, origin, waypoints) {
  const { grid } = scene;
  const walls = scene.walls.filter(({ move, $isOpen: isOpen, levels }) => {
    return move !== 0 && !isOpen && (levels.size === 0 || levels.has(origin.level));
  });
  const blocked = (from, to) => walls.some(({ c }) => crosses(centerOf(grid, from), centerOf(grid, to), c));
  const path = [origin, ...waypoints];
  const stop = waypoints.findIndex((waypoint, index) => blocked(path[index], waypoint));
  if (stop < 0) return waypoints;
  const [from, to] = [path[stop], path[stop + 1]];
  const centers = grid
    .getDirectPath([centerOf(grid, from), centerOf(grid, to)])
    .map((step) => grid.getCenterPoint(step));
  const steps = centers.map(({ x, y }) => ({
    ...to,
    x: Math.round(from.x + x - centers[0].x),
    y: Math.round(from.y + y - centers[0].y),
  }));
  const firstBlocked = steps.findIndex((step) => blocked(from, step));
  return [...waypoints.slice(0, stop), ...(firstBlocked > 1 ? [steps[firstBlocked - 1]] : [])];
}

/** Settles the position in an update's `changes`. Resolves to false if the movement was refused or fully blocked. */
export async function planMovement(token, changes, options) {
  const instruction = { ...options, ...options.movement?.[token.id] };
  const origin = positionOf(token);
  const wanted = complete(origin, instruction.waypoints ?? [changes]);
  if (wanted.every((waypoint) => samePosition(waypoint, origin))) return true;
  for (const key of POSITION) delete changes[key];

  const { method = "api", constrainOptions = {}, autoRotate = false, showRuler = false, chain = [] } = instruction;
  const path = constrainOptions.ignoreWalls ? wanted : constrain(token.parent, origin, wanted);
  if (path.length === 0) return false;
  const passedCount = path.findIndex(({ checkpoint }) => checkpoint) + 1 || path.length;
  const movement = {
    ...{ id: randomID(), chain, origin, method, constrainOptions, autoRotate, showRuler },
    destination: merged(path[passedCount - 1]),
    passed: { waypoints: path.slice(0, passedCount) },
    pending: { waypoints: path.slice(passedCount) },
    constrained: path !== wanted,
  };
  if (!options.noHook && !Hooks.call("preMoveToken", token, movement, options)) return false;
  Object.assign(changes, movement.destination);
  (options._movement ??= {})[token.id] = movement;
  return true;
}

/** Each checkpoint is an update of its own. */
export async function move(token, waypoints, options = {}) {
  let remaining = complete(positionOf(token), [waypoints].flat());
  const chain = [];
  while (remaining.length > 0) {
    const _movement = {};
    const instruction = { waypoints: remaining, chain: [...chain] };
    if (!(await token.update({}, { ...options, movement: { [token.id]: instruction }, _movement }))) return false;
    chain.push(_movement[token.id].id);
    remaining = _movement[token.id].pending.waypoints;
  }
  return true;
}
