/** Solid Walls that abilities have raised. They stop movement, and nothing else. */
import type { Area } from "../area.ts";
import { crosses, openPart, type Board, type Space } from "../board.ts";
import type { Creature } from "../creature.ts";
import type { World } from "../record/world.ts";
import { covers } from "./areas.ts";
import { extentOf, layersBetween, type Extent } from "./range.ts";

const barriersOn = (world: World, { id }: Board): Area[] =>
  world
    .all()
    .flatMap(({ effects }) => effects.flatMap(({ ability }) => ability?.zone ?? []))
    .flatMap(({ solid, map, area }) => (solid && map === id ? area : []));

/** One that a Wall was raised on may step out of it. Nobody slips between two spaces of it that meet at a corner. */
function blocks(board: Board, wall: Area, here: Extent, there: Extent): boolean {
  if (covers(board, wall, here) || layersBetween(wall.from, there) > 0) return false;
  const { spaces } = wall.from;
  const isCrossed = (from: Space, index: number) =>
    spaces.slice(1).some((end, at) => crosses([spaces[at] ?? end, end], from, there.spaces[index] ?? from));
  return covers(board, wall, there) || here.spaces.some(isCrossed);
}

/** The start of a path, as far as the map and solid Walls let a creature follow it at an elevation. */
export function passablePart(world: World, mover: Creature, path: readonly Space[], elevation?: number): Space[] {
  const { board } = world;
  const { place } = mover;
  if (!board || !place) return [...path];
  const [open, walls] = [openPart(board, place, path), barriersOn(world, board)];
  if (walls.length === 0) return open;
  const height = Math.max(place.elevation, elevation ?? place.elevation);
  const stops = [place.at, ...open].flatMap((at) => extentOf(world, mover, { ...place, at, elevation: height }) ?? []);
  const stop = stops.slice(1).findIndex((to, step) => walls.some((wall) => blocks(board, wall, stops[step] ?? to, to)));
  return stop < 0 ? open : open.slice(0, stop);
}
