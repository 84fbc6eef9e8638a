/** Working abilities to start from. */
import { abilityFrom, OWN_POOL, PIECES, type Ability } from "../../rules/ability.ts";
import { systemPath } from "../../system.ts";

const elude = { kind: "roll", against: "elude" };
const fire = (amount: string) => [{ kind: "damage", amount, type: "fire" }];

const PATTERNS = {
  attack: {
    type: "spell",
    clauses: [{ roll: elude, aim: { kind: "creatures", range: "3 + TT" }, effects: fire("4 + TT/2") }],
  },
  area: {
    type: "talent",
    clauses: [{ roll: elude, aim: { kind: "cone", length: "3 + TT/2" }, effects: fire("3 + TT/2") }],
  },
  weaponAttack: {
    type: "action",
    clauses: [{ roll: { kind: "asAction", action: "melee", damage: "1 + TT/2" }, aim: { kind: "creatures" } }],
  },
  heal: { type: "spell", clauses: [{ aim: { kind: "creatures" }, effects: [{ kind: "heal", amount: "3 + TT" }] }] },
  buff: {
    type: "talent",
    clauses: [{ effects: [{ kind: "bonus", to: "reduction", amount: "1 + TT/3" }], lasts: { amount: "3 + TT" } }],
  },
  response: {
    type: "response",
    clauses: [{ when: { kind: "isHit" }, aim: { kind: "other" }, effects: fire("2 + TT/2") }],
  },
  aura: {
    type: "aspect",
    clauses: [{ when: { kind: "always" }, aim: { kind: "aura", affects: "foes" }, effects: fire("2 + TT/3") }],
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
        effects: fire("5"),
      },
    ],
  },
  trap: {
    pool: { size: "1", refill: "never" },
    clauses: [
      {
        when: { kind: "entered", whose: "anyone", stops: true },
        prices: [{ pool: OWN_POOL }],
        roll: { ...elude, dice: "3" },
        aim: { kind: "subject" },
        effects: [{ kind: "damage", amount: "6" }],
      },
    ],
  },
  blank: { clauses: [{}] },
};

type Pattern = keyof typeof PATTERNS;

const ICONS: Record<Pattern, string> = {
  attack: "features/fireBolt",
  area: "conditions/burning",
  weaponAttack: "actions/melee",
  heal: "features/healingTouch",
  buff: "features/thickHide",
  response: "actions/hinderAttack",
  aura: "actions/focusSpace",
  stance: "actions/guard",
  passive: "features/keenSenses",
  potion: "actions/heal",
  wand: "gear/emberWand",
  trap: "features/web",
  blank: "actions/ability",
};

const OF_FEATURES: Pattern[] = [
  "attack",
  "area",
  "weaponAttack",
  "heal",
  "buff",
  "response",
  "aura",
  "stance",
  "passive",
];

/** Those that suit an item best come first. */
export function patternsFor(isGear: boolean, isOfObject: boolean): { id: Pattern; icon: string }[] {
  const first: Pattern[] = isGear ? ["potion", "wand", "trap"] : isOfObject ? ["trap"] : [];
  const all = new Set<Pattern>([...first, ...OF_FEATURES, "trap", "blank"]);
  return [...all].map((id) => ({ id, icon: systemPath(`assets/${ICONS[id]}.svg`) }));
}

export const abilityOfPattern = (id: Pattern): Ability => abilityFrom(structuredClone(PATTERNS[id]));
