/** Short ways to write an ability as data, and to play it. */
import { power } from "./cast.js";

/** A creature with one ability, trained `trained` times. `more` has the ability's other fields. */
export const having = (type, trained, clauses, more) => ({
  features: [power(type, clauses, { trained, ...more })],
  habits: { response: "ask" },
});

export const bonusTo = (to, amount, ...only) => ({ kind: "bonus", to, amount, only });
export const tagged = (...tags) => ({ kind: "tagged", tags });
export const always = (...effects) => ({ when: { kind: "always" }, effects });
export const rounds = (amount) => ({ amount });
export const THIS_ACTION = { unit: "thisAction" };

/** One target within a range, who defends with a Skill if one is named. */
export const aimedAt = (range, against) => ({
  aim: { kind: "creatures", range },
  ...(against && { roll: { kind: "roll", against } }),
});

/** A second ability, with the id "other". */
export const another = (type, clause, more) => power(type, clause, { id: "other", name: "Other", ...more });
export const bolt = (type, more) =>
  another("spell", { ...aimedAt("9", "elude"), effects: [{ kind: "damage", amount: "3", type }] }, more);

export const alongWith = (creature, ...features) => ({ ...creature, features: [...creature.features, ...features] });

/** Uses the first ability of a, or of whoever `words` names as in "b ability a". */
export const use = (scene, choices, words = "ability") => scene.act(words, { with: "gift", ...choices });
export const tryUse = (scene, choices) => scene.try("ability", { with: "gift", ...choices });

/** Goes round to the turn of a, so many times. */
export function passRounds(scene, count = 1) {
  for (let round = 0; round < count; round++) for (const id of ["b", "a"]) scene.turn(id);
  return scene.look();
}

/** The face that damage of a type needs to Injure a creature. */
export const needs = (scene, id, type) =>
  scene.act(`${id} harm`, { amount: 1, rolled: true, type, dice: { damage: 1 } }).damage.needs;
