import { blankGear, blankPart, blankWeapon, ordinaryCreature } from "../../src/rules/defaults.ts";
import type { Creature, Gear, Part } from "../../src/rules/creature.ts";
import { stat } from "../../src/rules/body/stats.ts";
import { speciesItem } from "../packs/species.ts";
import type { CaseCreature, CaseGear } from "./format.ts";

export const ENCOUNTER = "scenario";

const HUMANOID: Part[] = speciesItem("humanoid").system.body.map(({ key, name, attachedTo, part }) => ({
  ...blankPart(key),
  ...part,
  name,
  attachedTo,
}));

const byId = <Thing extends { id: string }>(things: Thing[]) =>
  Object.fromEntries(things.map((thing) => [thing.id, thing]));

function gearOf(id: string, { damage, strike = "bashing", range = 0, load = 0, lightweight, ...rest }: CaseGear): Gear {
  const traits = lightweight ? ["lightweight" as const] : [];
  const weapon =
    damage === undefined
      ? null
      : { ...blankWeapon(), damage, strikeType: strike, traits, range, load, melee: range === 0 };
  return { ...blankGear(id), ...rest, weapon };
}

export function creatureOf(id: string, index: number, given: CaseCreature): Creature {
  const ordinary = ordinaryCreature(id);
  const { at = index < 2 ? [index, 0] : undefined, elevation = 0, size = 0, height = 6, torso = "standard" } = given;
  if (!at) throw new Error(`The creature "${id}" needs an "at".`);
  const creature: Creature = {
    ...ordinary,
    side: index,
    place: { at, elevation },
    size,
    height,
    skills: { ...ordinary.skills, ...given.skills },
    conditions: { ...ordinary.conditions, ...given.conditions },
    overrides: { ...ordinary.overrides, threshold: given.threshold ?? null, reduction: given.reduction ?? null },
    turn: { ...ordinary.turn, encounter: ENCOUNTER, ...(index === 0 && { round: 1, open: true, roundsInConflict: 1 }) },
    parts: byId(HUMANOID.map((part) => ({ ...part, torso }))),
    gear: byId(Object.entries(given.gear ?? {}).map(([name, gear]) => gearOf(name, gear))),
  };
  const most = stat(creature, "grit");
  const { grit = most } = given;
  const overrides = { ...creature.overrides, grit: grit > most ? grit : null };
  return { ...creature, overrides, spent: { ...creature.spent, grit: Math.max(0, most - grit) } };
}
