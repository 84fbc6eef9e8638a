import type { Position } from "../board.ts";
import { grabsOn, moverOf } from "../body/ties.ts";
import { hasCondition } from "../conditions/tiers.ts";
import type { Creature } from "../creature.ts";
import type { World } from "../record/world.ts";

const flies = (world: World, creature: Creature): boolean => hasCondition(moverOf(world, creature), "flying");

/** It flies, or rides or is held by something that does. */
export function isAloft(world: World, creature: Creature): boolean {
  return flies(world, creature) || grabsOn(world, moverOf(world, creature)).some(({ holder }) => flies(world, holder));
}

/** In feet; 0 with no map. */
export const heightAboveFloor = ({ board }: World, position: Position | null): number =>
  board && position ? position.elevation - board.floorUnder(position).elevation : 0;
