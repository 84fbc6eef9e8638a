import { expect, test } from "vitest";
import { planRoll } from "../../src/rules/conditions/plan-roll.ts";
import { modifierOf } from "../../src/rules/dice/roll.ts";
import { OPTIONAL_EFFECTS } from "../../src/rules/house-rules.ts";
import { AFFLICTIONS } from "../../src/rules/terms.ts";
import { along, CLUB } from "./cast.js";
import { fight, once } from "./fight.js";

const ROLLS = {
  strike: { skill: "martial", kinds: ["attack", "physical"] },
  taunt: { skill: "guile", kinds: ["attack"] },
  dodge: { skill: "elude", kinds: ["defense", "physical"] },
  poise: { skill: "poise", kinds: ["defense"] },
  mobility: { skill: "nimble", kinds: ["mobility"] },
  manifest: { skill: "magic", kinds: ["manifest"] },
  plain: { skill: "nature" },
};

/** What Tier 5 of a condition costs each kind of roll that suffers from it. */
function penalties(condition, rules) {
  const { world } = fight({ a: { conditions: { [condition]: 5 } } }, { rules });
  const each = Object.entries(ROLLS).map(([name, roll]) => [name, modifierOf(planRoll(world, world.find("a"), roll))]);
  return Object.fromEntries(each.filter(([, penalty]) => penalty !== 0));
}

const ALL_ROLLS = { strike: -5, taunt: -5, dodge: -5, poise: -5, mobility: -5, manifest: -5, plain: -5 };

test("penalties", () => {
  const expected = {
    clumsy: { strike: -2 },
    stiff: { mobility: -5 },
    dazzled: { manifest: -2 },
    unsteady: { dodge: -2 },
    blind: { strike: -2 },
    encumbered: { strike: -5, dodge: -5, mobility: -5 },
    crowded: { strike: -2, mobility: -2 },
    prone: { strike: -2, dodge: -2 },
    fatigued: ALL_ROLLS,
    exhausted: ALL_ROLLS,
  };
  for (const [condition, rolls] of Object.entries(expected)) expect(penalties(condition), condition).toEqual(rolls);
});

test("markers", () => {
  for (const condition of ["deaf", "anosmatic", "mute", "anger", "fear", "unaware"]) {
    expect([penalties(condition), fight({ a: { conditions: { [condition]: 5 } } }).look().a[condition]]).toEqual([
      {},
      5,
    ]);
  }
});

test("Weak", () => {
  const a = { conditions: { weak: 3 }, gear: { club: CLUB } };
  expect(["melee", "impede", "provoke"].map((action) => once(action, { a }).damage.dice)).toEqual([3, 1, 2]);
});

test("Wounded", () => {
  const a = { parts: { arm1: { wounded: 5 } }, gear: { club: CLUB } };
  expect(["club", "arm2"].map((id) => once("melee", { a }, { with: id }).attack.modifier)).toEqual([-2, 0]);
});

test("Slow and Sickened", () => {
  const { b } = fight({ b: { conditions: { slow: 7, sickened: 2 } } }).turn("b", { damage: [3, 2, 12] });
  expect(b).toMatchObject({ movement: 3, minor: 2 });
});

test("Trauma", () => {
  const a = { conditions: { trauma: 5 }, grit: 9 };
  expect(fight({ a }).turn("b").a).toMatchObject({ trauma: 5, energy: 10 });
  expect(fight({ a }).turn("b", { recovery: 11 }).a).toMatchObject({ trauma: 4, energy: 12 });
  expect(once("heal", { a }, { amount: 9 }).a).toMatchObject({ trauma: 2, grit: 12 });
});

test("Encumbered Movement", () => {
  const cast = { a: { conditions: { encumbered: 1 } } };
  expect(once("advance", cast, { path: along(1, 2) }).a.movement).toBe(1);
  const scene = fight(cast);
  scene.act("dash");
  expect(scene.act("advance", { path: along(1, 4) }).a.movement).toBe(1);
});

test("Exhausted", () => {
  const tired = (amount) =>
    once("condition", { a: { conditions: { exhausted: 2 } } }, { condition: "fatigued", amount });
  expect([tired(-5).a.fatigued, tired(1).a.fatigued]).toEqual([2, 3]);
});

test("Strangled", () => {
  expect(fight({ a: { conditions: { strangled: 3 } } }).turn("b").a.energy).toBe(9);
});

test("rising", () => {
  expect(once("rise", { a: { conditions: { prone: 1 } } }).a).toMatchObject({ prone: 0, minor: 2 });
});

test("effects switched off", () => {
  const rules = Object.fromEntries(OPTIONAL_EFFECTS.map((condition) => [condition, false]));
  for (const condition of ["fatigued", "blind", "crowded", "prone"]) expect(penalties(condition, rules)).toEqual({});
  const scene = fight({ a: { conditions: { strangled: 3 }, parts: { arm1: { wounded: 4 } } } }, { rules });
  expect(scene.act("melee", { with: "arm1" }).attack.modifier).toBe(0);
  expect(scene.turn("b").a).toMatchObject({ energy: 12, strangled: 3, wounded: 4 });
});

test("recovery Skills", () => {
  const conditions = Object.fromEntries(AFFLICTIONS.map((affliction) => [affliction, 1]));
  const { rolls } = fight({ a: { conditions } }).turn("b");
  const by = (skill) => AFFLICTIONS.filter((_, index) => rolls[index].roll.skill === skill).join(" ");
  expect(["nature", "nimble", "endure", "zeal", "poise"].map(by)).toEqual([
    "blind deaf anosmatic mute",
    "clumsy stiff",
    "dazzled unsteady weak sickened trauma",
    "slow",
    "anger fear",
  ]);
});

test("recovery DL", () => {
  const scene = fight({ a: { conditions: { weak: 3 } } });
  const rounds = [1, 2, 3, 4].map(() => scene.turn("a", { recovery: 7 }));
  expect(rounds.map(({ rolls, a }) => [rolls[0].dl, a.weak])).toEqual([
    [9, 3],
    [8, 3],
    [7, 2],
    [8, 2],
  ]);
  expect(fight({ b: { conditions: { fear: 1 } } }).turn("b").notes).toEqual(["feels"]);
});

test("timed conditions", () => {
  const scene = fight({ a: { conditions: { weak: 1 } } });
  expect(scene.act("condition", { condition: "weak", amount: 2, rounds: 2 }).a.weak).toBe(3);
  expect([scene.turn("a").a.weak, scene.turn("a").a.weak]).toEqual([3, 1]);
  scene.act("condition", { condition: "prone", rounds: 5 });
  expect(scene.act("rise").a.prone).toBe(0);
  scene.act("condition", { condition: "dead", rounds: 5 });
  expect(scene.try("melee").refused).toBe("fallen");
});

test("Burning", () => {
  const burning = () => fight({ b: { conditions: { burning: 4 }, grit: 20, reduction: 9 } });
  expect(burning().turn("b").b.grit).toBe(18);
  const tierAfter = (recovery) => {
    const scene = burning();
    scene.turn("b");
    const { rolls, b } = scene.turn("a", { recovery });
    expect(rolls).toMatchObject([{ dl: 10, roll: { faces: [recovery] } }]);
    return b.burning;
  };
  expect([10, 9, 8, 7].map(tierAfter)).toEqual([3, 4, 4, 5]);
});

test("Escape", () => {
  const bound = (restraint) =>
    fight({ a: { conditions: { restraint }, parts: { arm1: { restrained: true } } } }, { order: null });
  const scene = bound(4);
  const progressAfter = (check) => {
    expect(scene.act("escape", { dice: { check } }).rolls).toMatchObject([{ dl: 8, roll: { skill: "elude" } }]);
    return scene.world.find("a").escapeProgress;
  };
  expect([7, 10, 11].map(progressAfter)).toEqual([0, 1, 3]);
  expect(scene.try("melee", { with: "arm1" }).refused).toBe("restrained");
  expect(progressAfter(8)).toBe(0);
  expect(scene.act("melee", { with: "arm1" }).a.restraint).toBe(0);
  expect(scene.try("escape").refused).toBe("noRestraint");
  expect(bound(0).act("escape")).toMatchObject({ rolls: [{ dl: 2 }], notes: ["escapes"] });
});

test("a Trip leaves its marker on one who stays up", () => {
  const scene = fight();
  expect(scene.act("trip", { dice: { balance: 12 } }).b).toMatchObject({ tripped: 1, prone: 0 });
  expect(scene.turn("a").b.tripped).toBe(0);
});
