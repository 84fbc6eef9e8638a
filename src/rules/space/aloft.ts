import type { Position } from "../board.ts";
import { dragsHeld, dragsHolder, grabsOn, heldBy, moverOf } from "../body/ties.ts";
import { hasCondition } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";
import type { World } from "../record/world.ts";

const flies = (world: World, creature: Creature): boolean => hasCondition(moverOf(world, creature), "flying");

/** It flies or rides a flier, or is in a Hold with a flier that is large enough to drag it. */
export function isAloft(world: World, creature: Creature): boolean {
  const mover = moverOf(world, creature);
  const bearers = [
    ...grabsOn(world, mover).flatMap(({ holder }) => (dragsHeld(holder, mover) ? holder : [])),
    ...heldBy(world, mover).filter((held) => dragsHolder(held, mover)),
  ];
  return [mover, ...bearers].some((one) => flies(world, one));
}

/** In feet; 0 with no map. */
export const heightAboveFloor = ({ board }: World, position: Position | null): number =>
  board && position ? position.elevation - board.floorUnder(position).elevation : 0;
