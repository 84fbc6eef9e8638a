/** Format 1 gave a feature one action of fixed numbers. It becomes an ability with one clause. */
import { abilityFrom, type Ability } from "../../rules/ability.ts";
import { isRecord, type RawData } from "../record.ts";

const UNTOUCHED = {
  ...{
    cost: "major",
    energy: 0,
    counts: "other",
    skill: "",
    against: "",
    dl: 3,
    physical: false,
    range: 1,
    targets: 1,
  },
  ...{ damage: 0, damageType: "physical", healing: 0, push: 0, condition: "", tiers: 1, rounds: 1 },
};

type Action = typeof UNTOUCHED;

const effectsOf = ({ damage, damageType, push, healing, condition, tiers, rounds }: Action) => [
  damage > 0 && { kind: "damage", amount: `${damage}`, type: damageType },
  Math.abs(push) > 0 && { kind: "move", spaces: `${Math.abs(push)}`, direction: push > 0 ? "away" : "toward" },
  healing > 0 && { kind: "heal", amount: `${healing}`, pool: "grit" },
  condition && { kind: "inflict", condition, tiers: `${tiers}`, rounds: rounds > 0 ? `${rounds}` : "" },
];

export function abilityFromAction(given: Partial<Action>): Ability {
  const action = { ...UNTOUCHED, ...given };
  const { cost, energy, counts, skill, against, dl, physical, range, targets } = action;
  const clause = {
    cost: ["minor", "reaction", "free"].includes(cost) ? cost : "",
    prices: energy > Number(counts === "spell") ? [{ pool: "energy", amount: energy }] : [],
    counts: counts === "strike" || counts === "overpower" ? counts : "",
    roll: skill ? { kind: "roll", skill, against, dl: `${dl}`, physical } : { kind: "none" },
    aim: targets > 0 ? { kind: "creatures", count: `${targets}`, range: `${range}` } : { kind: "self" },
    effects: effectsOf(action).filter(Boolean),
  };
  return abilityFrom({ type: counts === "spell" ? "spell" : "action", clauses: [clause] });
}

export function giveAbilitiesClauses({ usable, ...system }: RawData): RawData {
  const action = isRecord(system.ability) ? system.ability : {};
  const old = Object.entries(UNTOUCHED).filter(([key]) => key in action);
  if (usable !== true && old.length === 0) return system;
  const isEdited = old.some(([key, untouched]) => action[key] !== untouched);
  return { ...system, ability: usable || isEdited ? { ...abilityFromAction(action), off: !usable } : null };
}
