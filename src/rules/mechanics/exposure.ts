/** Where a creature is while it acts. Hinders, map regions and areas all ask here. */
import { line } from "../board.ts";
import type { Creature } from "../creature.ts";
import { extentOf, nearest, type Extent } from "../space/range.ts";
import type { Use } from "./action.ts";
import { arrivalOf } from "./advance.ts";

export const usesReach = ({ action }: Use): boolean => !!action.uses && !action.range && !!action.target;

/**
 * The actor's own spaces, at the end of any Advance that the action starts with. With Reach, also every space from
 * there up to each of `targets`. Null with no map.
 */
export function exposureOf(use: Use, targets: readonly Creature[] = [use.target]): Extent | null {
  const { world, action, actor } = use;
  const { board } = world;
  const here = extentOf(world, actor, action.advances && arrivalOf(use, action.advances(use)));
  if (!board || !here || !usesReach(use)) return here;
  const reached = targets.flatMap((target) => extentOf(world, target) ?? []);
  const between = reached.map((there) => nearest(board, here, there)).flatMap(({ from, to }) => line(board, from, to));
  return {
    ...here,
    spaces: [...here.spaces, ...between],
    low: Math.min(here.low, ...reached.map(({ high }) => high)),
    high: Math.max(here.high, ...reached.map(({ low }) => low)),
  };
}
