/** The geometry of a move: a token goes from each waypoint to the next in a straight line. */
import { centerOf, type Position } from "../canvas/footprint.ts";
import type { Point } from "../canvas/grid.ts";
import type { RegionDocument } from "./region.ts";
import type { Scene, WallDocument } from "./scene.ts";

export interface Waypoint extends Position {
  action: string;
  snapped: boolean;
  explicit: boolean;
  checkpoint: boolean;
  intermediate: boolean;
}

export interface ConstrainOptions {
  /** Surfaces too. */
  ignoreWalls?: boolean;
  ignoreCost?: boolean;
}

const ON_FOOT = { teleport: false, walls: "move" };

export const MOVEMENT_ACTIONS: Record<string, { teleport: boolean; walls: string | null }> = {
  ...Object.fromEntries(["walk", "fly", "swim", "burrow", "crawl", "climb", "jump"].map((action) => [action, ON_FOOT])),
  blink: { teleport: true, walls: "move" },
  displace: { teleport: true, walls: null },
};

const SAMPLES_PER_SPACE = 8;

function between(from: Position, to: Position, share: number): Position {
  const mix = (key: "x" | "y" | "elevation") => from[key] + (to[key] - from[key]) * share;
  return { ...from, x: mix("x"), y: mix("y"), elevation: mix("elevation") };
}

/** Positions close together along one leg, without its start. A teleport touches only its end. */
function samples({ grid }: Scene, from: Position, to: Waypoint): Position[] {
  if (MOVEMENT_ACTIONS[to.action]?.teleport) return [to];
  const spaces = Math.hypot(
    (to.x - from.x) / grid.size,
    (to.y - from.y) / grid.size,
    (to.elevation - from.elevation) / grid.distance,
  );
  const count = Math.max(Math.ceil(spaces * SAMPLES_PER_SPACE), 1);
  return [...Array.from({ length: count - 1 }, (_, index) => between(from, to, (index + 1) / count)), to];
}

/** A token is in a region if its centre is, at any height between its feet and its head. */
export function isInside(region: RegionDocument, position: Position): boolean {
  const { grid } = region.$scene;
  const { bottom, top } = region.elevation;
  const [feet, head] = [position.elevation, position.elevation + position.depth * grid.distance];
  const overlaps = feet <= top && (feet >= bottom || head > bottom);
  return overlaps && region.includedInLevel(position.level) && region.polygonTree.testPoint(centerOf(grid, position));
}

/** In order, and once for each time that the token goes in. */
export function regionsEntered(scene: Scene, origin: Position, waypoints: Waypoint[]): RegionDocument[] {
  if (scene.regions.size === 0) return [];
  const path = [origin, ...waypoints.flatMap((to, index) => samples(scene, waypoints[index - 1] ?? origin, to))];
  const inside = path.map((position) => scene.regions.filter((region) => isInside(region, position)));
  return inside.slice(1).flatMap((now, index) => now.filter((region) => !inside[index]?.includes(region)));
}

function crosses(from: Point, to: Point, [x0, y0, x1, y1]: WallDocument["c"]): boolean {
  const side = (a: Point, b: Point, point: Point) =>
    Math.sign((b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x));
  const start = { x: x0, y: y0 };
  const end = { x: x1, y: y1 };
  return side(from, to, start) !== side(from, to, end) && side(start, end, from) * side(start, end, to) < 0;
}

function meetsWall({ grid, walls }: Scene, from: Position, to: Position): boolean {
  const [start, end] = [centerOf(grid, from), centerOf(grid, to)];
  return walls.some(
    (wall) => wall.move !== 0 && !wall.$isOpen && wall.includedInLevel(from.level) && crosses(start, end, wall.c),
  );
}

/** A surface is solid on its underside, so a token can land on it and leave it upwards. */
function meetsSurface(scene: Scene, from: Position, to: Position): boolean {
  return scene.getSurfaces({ type: "move", level: from.level }).some(({ elevation, region }) => {
    if (from.elevation < elevation === to.elevation < elevation) return false;
    const crossing = between(from, to, (elevation - from.elevation) / (to.elevation - from.elevation));
    return region.polygonTree.testPoint(centerOf(scene.grid, crossing));
  });
}

function isBlocked(scene: Scene, from: Position, to: Waypoint, { ignoreWalls, ignoreCost }: ConstrainOptions): boolean {
  const solid = !ignoreWalls && MOVEMENT_ACTIONS[to.action]?.walls;
  if (solid && (meetsWall(scene, from, to) || meetsSurface(scene, from, to))) return true;
  const impassable = ignoreCost ? [] : scene.regions.filter((region) => region.$isImpassable(to.action));
  return impassable.some((region) => samples(scene, from, to).some((position) => isInside(region, position)));
}

/** The waypoints as far as walls, surfaces and impassable ground allow, ending on the last free space. */
export function constrain(
  scene: Scene,
  origin: Position,
  waypoints: Waypoint[],
  options: ConstrainOptions,
): Waypoint[] {
  const startOf = (index: number) => waypoints[index - 1] ?? origin;
  const stop = waypoints.findIndex((waypoint, index) => isBlocked(scene, startOf(index), waypoint, options));
  const [from, to] = [startOf(stop), waypoints[stop]];
  if (!to) return waypoints;
  const { grid } = scene;
  const start = grid.getCenterPoint(centerOf(grid, from));
  const steps = grid.getDirectPath([centerOf(grid, from), centerOf(grid, to)]).map((space) => {
    const { x, y } = grid.getCenterPoint(space);
    const corner = { x: Math.round(from.x + x - start.x), y: Math.round(from.y + y - start.y) };
    return { ...to, ...corner, elevation: from.elevation, level: from.level };
  });
  const firstBlocked = steps.findIndex((step) => isBlocked(scene, from, step, options));
  const free = steps.slice(1, firstBlocked < 0 ? undefined : Math.max(firstBlocked, 1));
  return [...waypoints.slice(0, stop), ...free.slice(-1)];
}
