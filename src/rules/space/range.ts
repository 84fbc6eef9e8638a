import { mountOf } from "../body/ties.ts";
import { hasCondition } from "../conditions/tiers.ts";
import type { Creature, Place } from "../creature.ts";
import { counted, say, type Reason } from "../phrase.ts";
import type { World } from "../record/world.ts";
import { FEET_PER_SPACE, line, plus, spacesBetween, wallBetween, type Board, type Space } from "../board.ts";

/** The spaces that something fills, from the layer `low` up to the layer `high`. */
export interface Extent {
  spaces: Space[];
  low: number;
  high: number;
}

const layerAt = (feet: number): number => Math.floor(feet / FEET_PER_SPACE);

/** Where a creature is, or would be at `place`. A rider shares its mount's spaces. Null with no map. */
export function extentOf(world: World, creature: Creature, place: Place | null = creature.place): Extent | null {
  if (!place || !world.board) return null;
  const mount = mountOf(world, creature);
  const { at, elevation } = place === creature.place ? (mount?.place ?? place) : place;
  const low = layerAt(elevation);
  const top = elevation + Math.max(creature.height, mount?.height ?? 0);
  const spaces = (mount ?? creature).footprint.map((offset) => plus(at, offset));
  return { spaces, low, high: Math.max(low, Math.ceil(top / FEET_PER_SPACE) - 1) };
}

export function spaceExtent(space: Space, elevation: number): Extent {
  return { spaces: [space], low: layerAt(elevation), high: layerAt(elevation) };
}

export function nearest(board: Board, a: Extent, b: Extent): { from: Space; to: Space; across: number } {
  let best = { from: [0, 0] as Space, to: [0, 0] as Space, across: Infinity };
  for (const from of a.spaces) {
    for (const to of b.spaces) {
      const across = spacesBetween(board, from, to);
      if (across < best.across) best = { from, to, across };
    }
  }
  return best;
}

export const layersBetween = (a: Extent, b: Extent): number => Math.max(0, a.low - b.high, b.low - a.high);

const rangeBetween = (board: Board, a: Extent, b: Extent): number =>
  Math.max(nearest(board, a, b).across, layersBetween(a, b));

/** Null if either is off the map. */
export const rangeOnMap = ({ board }: World, a: Extent | null, b: Extent | null): number | null =>
  board && a && b && rangeBetween(board, a, b);

/** Null if either is off the map. */
export const distanceBetween = (world: World, a: Creature, b: Creature): number | null =>
  rangeOnMap(world, extentOf(world, a), extentOf(world, b));

export function isWalledOff(board: Board, a: Extent, b: Extent, range: number): boolean {
  const clear = (from: Space, to: Space) => spacesBetween(board, from, to) <= range && !wallBetween(board, from, to);
  return !a.spaces.some((from) => b.spaces.some((to) => clear(from, to)));
}

export interface Reacher {
  name: string;
  reach: number;
}

/** `assumed` is the distance to go by where the map cannot tell. */
export function whyOutOfReach(
  world: World,
  creature: Creature,
  limb: Reacher,
  there: Extent | null,
  assumed = 0,
): Reason {
  const { board } = world;
  const { name, reach } = limb;
  const here = extentOf(world, creature);
  const distance = rangeOnMap(world, here, there) ?? assumed;
  if (distance > reach) return say("RL.Refusal.outOfReach", { distance: counted("space", distance), name, reach });
  if (!board || !here || !there || !creature.place) return undefined;
  const mount = mountOf(world, creature);
  const highest = 1.5 * Math.max(creature.height, mount?.height ?? 0);
  const feet = there.low * FEET_PER_SPACE - creature.place.elevation;
  if (feet > highest && !hasCondition(mount ?? creature, "flying")) {
    return say("RL.Refusal.tooHigh", { feet, highest: Math.floor(highest) });
  }
  return isWalledOff(board, here, there, reach) && say("RL.Refusal.wall");
}

/** A creature that acts with Reach is in every space from its own to its target's. */
export function exposure(world: World, creature: Creature, target: Creature): Extent | null {
  const [here, there] = [extentOf(world, creature), extentOf(world, target)];
  if (!world.board || !here || !there) return here;
  const { from, to } = nearest(world.board, here, there);
  return {
    spaces: [...here.spaces, ...line(world.board, from, to)],
    low: Math.min(here.low, there.high),
    high: Math.max(here.high, there.low),
  };
}

export function occupantsOf(world: World, there: Extent): Creature[] {
  return world.all().filter((creature) => rangeOnMap(world, extentOf(world, creature), there) === 0);
}

/** The elevation at which what a creature lets fall comes to rest. */
export function groundUnder(creature: Creature): number {
  const elevation = creature.place?.elevation ?? 0;
  return hasCondition(creature, "flying") ? Math.min(0, elevation) : elevation;
}
