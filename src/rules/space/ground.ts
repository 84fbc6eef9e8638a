/** What the ground and the map's way of counting diagonals make of a path. */
import { addedByDiagonals, diagonalsBetween, type Space } from "../board.ts";
import { hasCondition } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";
import type { World } from "../record/world.ts";
import { positionOf } from "./range.ts";

export interface Going {
  /** The spaces that it counts as. */
  spaces: number;
  /** The mover's diagonal steps in this turn, these included. */
  diagonals: number;
  /** It enters ground that cannot be crossed. */
  impassable: boolean;
}

/** A null step is one that the map does not show, and counts as one space. */
export function goingOf({ board }: World, mover: Creature, steps: readonly (Space | null)[]): Going {
  const going = { spaces: steps.filter((step) => !step).length, diagonals: mover.turn.diagonals, impassable: false };
  if (!board || !mover.place) return { ...going, spaces: steps.length };
  let from = mover.place.at;
  for (const at of steps.filter((step) => step !== null)) {
    const added = addedByDiagonals(board, going.diagonals);
    going.diagonals += diagonalsBetween(board, from, at);
    const difficulty = board.difficultyAt({ ...positionOf(mover.place), at }, hasCondition(mover, "flying"));
    going.spaces += (1 + addedByDiagonals(board, going.diagonals) - added) * (difficulty ?? 1);
    going.impassable ||= difficulty === null;
    from = at;
  }
  return { ...going, spaces: Math.ceil(going.spaces) };
}
