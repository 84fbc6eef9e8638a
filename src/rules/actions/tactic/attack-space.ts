import type { Tactic } from "../../mechanics/action.ts";
import { modifier } from "../../modifier.ts";

export const attackSpace: Tactic = {
  attacks: ["melee", "ranged"],
  modify: (attack) => ({
    ...attack,
    target: "space",
    choices: [() => ({ kind: "flag", field: "horizontal", initial: true })],
    modifiers: (use) => [...(attack.modifiers?.(use) ?? []), modifier("horizontal", use.intent.horizontal ? -3 : 0)],
  }),
};
