import type { ItemData, GearSystem } from "../../data/items.ts";
import { manipulationLimbs, partWith, torsoOf } from "../../rules/body/anatomy.ts";
import { limbsNeeded } from "../../rules/body/limbs.ts";
import type { Creature, Weapon } from "../../rules/creature.ts";
import { say, type Phrase } from "../../rules/phrase.ts";

export type Piece = ItemData<GearSystem & { weapon?: Weapon }>;

/**
 * Gear as a new creature has it: weapons and shields Gripped and loaded, in the order given, and clothing worn.
 * What cannot be is carried, with a notice that says why.
 */
export function outfit(creature: Creature, pieces: Piece[]): { gear: Piece[]; notices: Phrase[] } {
  const free = manipulationLimbs(creature).filter((limb) => partWith(creature, limb, "grip"));
  const notices: Phrase[] = [];
  const gear = pieces.map((piece): Piece => {
    const { name, system } = piece;
    const { weapon, guard, wearable, fits } = system;
    const worn = wearable && (fits === "" || fits === torsoOf(creature));
    if (wearable && !worn) notices.push(say("RL.Library.doesNotFit", { name }));
    const limbs = !wearable && (weapon || guard > 0) ? limbsNeeded(creature, system) : 0;
    if (limbs > free.length) notices.push(say("RL.Library.notGripped", { name, limbs, free: free.length }));
    const grip = limbs > free.length ? [] : free.splice(0, limbs).map(({ id }) => id);
    const loaded = weapon && { weapon: { ...weapon, unloaded: 0 } };
    return { ...piece, system: { ...system, ...loaded, grip, worn } };
  });
  return { gear, notices };
}
