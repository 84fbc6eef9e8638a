import type { Tactic } from "../../mechanics/action.ts";
import { isAimed } from "../../mechanics/aiming.ts";
import { modifier } from "../../modifier.ts";
import { flag } from "../../record/intent.ts";
import { heightOfSpace } from "./height-of-space.ts";

export const attackSpace: Tactic<{ horizontal: boolean }> = {
  usualAttack: "melee",
  allows: (attack) => !!attack.strikesObject || (!!attack.fromFeature && isAimed(attack)),
  fields: { horizontal: flag },
  modify: (attack) => ({
    ...attack,
    target: "space",
    choices: [heightOfSpace, ...(attack.choices ?? []), () => ({ kind: "flag", field: "horizontal", initial: true })],
    modifiers: (use) => [...(attack.modifiers?.(use) ?? []), modifier("horizontal", use.intent.horizontal ? -3 : 0)],
  }),
};
