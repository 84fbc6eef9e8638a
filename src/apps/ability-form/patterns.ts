/** Working abilities to start from. */
import { OWN_POOL, PIECES } from "../../rules/ability.ts";

const bolt = {
  roll: { kind: "roll", against: "elude" },
  aim: { kind: "creatures", range: "3 + TT" },
  effects: [{ kind: "damage", amount: "4 + TT/2", type: "fire" }],
};

const PATTERNS = {
  attack: { type: "spell", clauses: [bolt] },
  weaponAttack: {
    type: "action",
    clauses: [{ roll: { kind: "asAction", action: "melee", damage: "1 + TT/2" }, aim: { kind: "creatures" } }],
  },
  heal: { type: "spell", clauses: [{ aim: { kind: "creatures" }, effects: [{ kind: "heal", amount: "3 + TT" }] }] },
  buff: {
    type: "talent",
    clauses: [{ effects: [{ kind: "bonus", to: "reduction", amount: "1 + TT/3" }], lasts: { amount: "3 + TT" } }],
  },
  stance: { type: "stance", clauses: [{ effects: [{ kind: "bonus", to: "defense", amount: "1 + TT/3" }] }] },
  passive: {
    type: "aspect",
    clauses: [{ when: { kind: "always" }, effects: [{ kind: "bonus", to: "grit", amount: "2 + TT" }] }],
  },
  potion: {
    clauses: [{ cost: "minor", prices: [{ pool: PIECES }], effects: [{ kind: "heal", amount: "6" }] }],
  },
  wand: {
    pool: { size: "5", refill: "never" },
    clauses: [
      {
        prices: [{ pool: OWN_POOL }],
        roll: { kind: "roll", skill: "magic", against: "elude" },
        aim: { kind: "creatures", range: "6" },
        effects: [{ kind: "damage", amount: "5", type: "fire" }],
      },
    ],
  },
  blank: { clauses: [{}] },
};

type Pattern = keyof typeof PATTERNS;

const OF_FEATURES: Pattern[] = ["attack", "weaponAttack", "heal", "buff", "stance", "passive"];
const OF_GEAR: Pattern[] = ["potion", "wand"];

export const patternsFor = (isGear: boolean): Pattern[] => [...(isGear ? OF_GEAR : []), ...OF_FEATURES, "blank"];

export const patternNamed = (name: string): unknown => new Map(Object.entries(PATTERNS)).get(name);
