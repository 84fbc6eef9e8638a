import { expect, test } from "vitest";
import { actionIds, attacksFor } from "../../src/rules/actions/registry.ts";
import { register } from "../../src/rules/modules/register.ts";
import { EFFECTS, TRIGGERS } from "../../src/rules/vocabulary/blocks.ts";
import { power } from "./cast.js";
import { fight } from "./fight.js";

const name = "Odd";
const BLOCK = { name, text: "odd" };
const acting = (clause) => ({ name, clause });
const doing = (block) => acting({ effects: [block] });
const none = () => [];

test.each([
  ["spell", "odd-one", {}, "What can be registered is: action, condition, trigger, effect."],
  ["action", "melee", acting({}), "An id is the module's own, a hyphen and a name"],
  ["action", 7, acting({}), "An id is the module's own"],
  ["action", "odd-one", null, "Expected Object but received null"],
  ["action", "odd-one", { clause: {} }, '"name" is missing.'],
  ["action", "odd-one", { ...acting({}), name: " " }, '"name": It is blank.'],
  ["action", "odd-one", { ...acting({}), label: name }, 'There is no field "label".'],
  ["action", "odd-one", { ...acting({}), family: "hinder" }, '"family": Invalid type'],
  ["action", "odd-one", acting({ when: { kind: "hits" } }), "An action has no trigger"],
  ["action", "odd-one", acting({ efects: [] }), 'There is no field "clause.efects".'],
  ["action", "odd-one", acting({ cost: "huge" }), '"clause.cost": Invalid type'],
  ["action", "odd-one", doing({ kind: "heal", amout: 2 }), 'There is no field "clause.effects.0.amout".'],
  ["action", "odd-one", doing({ kind: "zap" }), '"clause.effects.0" is of no known kind: {"kind":"zap"}.'],
  ["action", "odd-one", doing({ kind: "heal", amount: "2d6" }), 'no formula that can be worked out there: "2d6"'],
  ["action", "odd-one", doing({ kind: "damage", type: "ice" }), `is not one of that field's values: "ice"`],
  ["condition", "odd-one", { name, clauses: [{}] }, '"clauses.0.when" has to be "always" or a trigger.'],
  ["trigger", "odd-one", { ...BLOCK, on: "always", matches: none }, '"on" has to be one of hits, misses'],
  ["trigger", "odd-one", { ...BLOCK, on: "hits", matches: true }, '"matches": Invalid type: Expected Function'],
  ["effect", "odd-one", BLOCK, '"effects" is missing.'],
  ["effect", "odd-one", { ...BLOCK, effects: none, fields: { on: { label: name, initial: "1" } } }, "name is taken"],
  ["effect", "odd-one", { ...BLOCK, effects: none, fields: { n: { label: name, initial: "1 +" } } }, "no formula"],
])("a bad %s is refused with its cause, and adds nothing: %# %s", (sort, id, definition, cause) => {
  expect(() => register(sort, id, definition)).toThrow(`The ${sort} "${id}" cannot be registered: `);
  expect(() => register(sort, id, definition)).toThrow(cause);
  expect([...actionIds(), ...EFFECTS.kinds(), ...TRIGGERS.kinds()]).not.toContain("odd-one");
});

test("an id, or a condition's name, is registered once", () => {
  register("condition", "odd-twice", { name: "Twice" });
  expect(() => register("effect", "odd-twice", { ...BLOCK, effects: none })).toThrow("is registered already");
  expect(() => register("condition", "odd-again", { name: "twice" })).toThrow('"odd-twice" has that name already');
});

test("a module's action is paid for, and is not taken for the ability of a feature", () => {
  const roll = { kind: "roll", skill: "martial", against: "elude" };
  const effects = [{ kind: "damage", amount: "martial" }];
  register("action", "odd-jab", acting({ cost: "minor", counts: "strike", roll, aim: { kind: "creatures" }, effects }));
  const scene = fight({ a: { features: [power("aspect", [])] } });
  expect(scene.act("odd-jab")).toMatchObject({ a: { minor: 2, major: 1 }, b: { grit: 10 } });
  expect(attacksFor("attackBlind", scene.world.find("a"))).not.toContain("odd-jab");
});

test("a module's condition has Tiers that add up, come off and run out", () => {
  const clauses = [{ when: { kind: "always" }, effects: [{ kind: "bonus", to: "movement", amount: "-tier" }] }];
  register("condition", "odd-mired", { name: "Mired", clauses });
  const scene = fight();
  const give = (amount, rounds) => scene.act("condition", { condition: "odd-mired", amount, rounds }).a.movement;
  expect([give(2), give(1), give(-2), give(-1), give(4, 1)]).toEqual([3, 2, 4, 5, 1]);
  scene.turn("b");
  expect(scene.turn("a").a.movement).toBe(5);
});

test.each([
  ["throws", () => JSON.parse("{"), "JSON"],
  ["returns", () => 3, '"effects": Invalid type: Expected Array'],
  ["lasts", () => [{ kind: "bonus" }], 'only other effects that happen at once, not "bonus"'],
  ["loops", () => [{ kind: "odd-loops" }], 'not "odd-loops"'],
  ["reads", ({ read }) => read("luk"), '"luk" is no formula'],
])("an effect that fails as it is played is named, with the cause: %s", (word, effects, cause) => {
  const kind = `odd-${word}`;
  register("effect", kind, { ...BLOCK, effects });
  const play = () =>
    fight({ a: { features: [power("trick", { effects: [{ kind }] })] } }).act("ability", { with: "gift" });
  expect(play).toThrow(`The effect "${kind}" failed: `);
  expect(play).toThrow(cause);
});
