import { expect, test } from "vitest";
import { oddsOf } from "../../src/rules/resolution/odds.ts";
import { oddsOfOffer } from "../../src/rules/resolution/offers.ts";
import { ability, along, CLUB, habits, SHIELD } from "./cast.js";
import { fight, once } from "./fight.js";

const EAGER = { at: [0, 1], habits: habits("ask") };
const SPENT = { grit: 0, energy: 0, resolve: 0, luck: 0, major: 0, minor: 3, movement: 0 };
const FAILS = { attack: 1 };

test("Hinder Attack", () => {
  const cast = { c: EAGER, d: { at: [-1, 0] } };
  const hindered = (answers, dice) => once("melee", cast, { answers, dice });
  expect(hindered(["d hinderAttack", "c hinderAttack"])).toMatchObject({
    rolls: [{ reactor: "c", roll: { skill: "nimble" }, defense: { skill: "martial" } }, { reactor: "d" }, {}],
    attack: { modifier: -2 },
    c: { minor: 2 },
    d: { minor: 2 },
  });
  expect(hindered(["c hinderAttack"], { c: FAILS })).toMatchObject({ attack: { modifier: 0 }, c: { minor: 2 } });
  expect(hindered(["c hinderAttack", "c hinderAttack"]).attack.modifier).toBe(-1);
  expect(hindered(["b hinderAttack"]).rolls).toHaveLength(1);
  expect(hindered(["c hinderAttack", "b hinderAttack c"]).rolls).toHaveLength(2);
  expect(once("hinderAttack").refused).toBe("offeredOnly");
});

test("Reaction cost", () => {
  const choices = { answers: ["c hinderAttack"] };
  expect(once("melee", { c: { ...EAGER, spent: SPENT } }, choices).attack.modifier).toBe(0);
  expect(once("melee", { c: EAGER }, choices, { rules: { reactionCost: "free" } })).toMatchObject({
    attack: { modifier: -1 },
    c: { minor: 3 },
  });
});

test("exposure", () => {
  const cast = {
    a: { size: 3, gear: { knife: { ...CLUB, weapon: { ...CLUB.weapon, range: 9 } } } },
    b: { at: [3, 0] },
    c: { ...EAGER, at: [2, 1] },
  };
  expect(["melee", "ranged"].map((action) => fight(cast).offers(action))).toEqual([["c hinderAttack?"], []]);
  const beside = { b: { at: [4, 0] }, c: { ...EAGER, at: [5, 0] } };
  expect(fight(beside).offers("tackle")).toEqual(["c hinderAttack?"]);
});

test("who is offered", () => {
  const offers = (c) => fight({ c: { ...EAGER, ...c } }).offers("melee");
  expect([offers({}), offers({ habits: habits("always") })]).toEqual([["c hinderAttack?"], ["c hinderAttack"]]);
  const unable = [
    { at: [4, 0] },
    { side: 0 },
    { spent: SPENT },
    { body: {} },
    { habits: habits("never") },
    { turn: { passing: true } },
  ];
  const unready = ["ambushed", "focused", "unconscious"].map((condition) => ({ conditions: { [condition]: 1 } }));
  expect([...unable, ...unready].flatMap(offers)).toEqual([]);
  expect(fight({ c: EAGER, d: EAGER }, { order: ["a", "d", "b", "c"] }).offers("melee")).toEqual([
    "d hinderAttack?",
    "c hinderAttack?",
  ]);
  expect(fight({ b: { habits: { defend: "ask" } } }).offers("melee")).toEqual(["b defend?"]);
});

test("odds of an offer", () => {
  const scene = fight({ b: { gear: { shield: SHIELD } }, c: EAGER });
  const odds = (by, reaction) => oddsOfOffer(scene.plan("melee"), { by, reaction, about: "a" });
  expect(odds("c", "hinderAttack")).toBeCloseTo(0.553771219136, 9);
  expect(odds("b", "guard")).toBeGreaterThan(1 - oddsOf(scene.plan("melee")).success);
});

test("Guard", () => {
  const b = { gear: { shield: SHIELD } };
  const guarded = (action, choices) => once(action, { b }, { answers: ["b guard"], ...choices });
  expect(fight({ b }).offers("melee")).toEqual(["b guard"]);
  expect(guarded("melee")).toMatchObject({ defense: { modifier: 2 }, b: { minor: 2 } });
  for (const result of [
    guarded("provoke"),
    guarded("melee", { object: "shield" }),
    guarded("melee", { aware: false }),
  ]) {
    expect(result).toMatchObject({ defense: { modifier: 0 }, b: { minor: 3 } });
  }
});

test("Tools is offered only where it is better", () => {
  const offers = (tools) => fight({ b: { gear: { club: CLUB }, skills: { tools } } }).offers("disarm");
  expect([offers(2), offers(3)]).toEqual([[], ["b tools"]]);
});

test("hindering an Advance", () => {
  const advance = (b, dice) => once("advance", { b }, { path: along(1, 5), answers: ["b hinderMovement"], dice });
  expect(advance({ at: [2, 1] })).toMatchObject({
    a: { at: [2, 0], movement: 2 },
    rolls: [{ roll: { total: 10 }, defense: { skill: "nimble" } }],
  });
  expect(advance({ at: [3, 0] })).toMatchObject({ a: { at: [2, 0] }, rolls: [{ roll: { total: 13 } }] });
  expect(advance({ at: [0, 0], size: -2 })).toMatchObject({
    a: { at: [0, 0], movement: 4 },
    rolls: [{ roll: { total: 11 } }],
  });
  expect(advance({ at: [2, 1] }, { b: FAILS })).toMatchObject({ a: { at: [5, 0] }, rolls: [{}], b: { minor: 2 } });
  expect(advance({ at: [0, 0], size: -3 }).rolls).toEqual([]);
  const stopped = once("tackle", { b: { at: [3, 0] } }, { answers: ["b hinderMovement"] });
  expect(stopped).toMatchObject({ a: { at: [2, 0], minor: 3 }, b: { grit: 12 } });
});

test("hindering a Reposition", () => {
  const choices = {
    path: [
      [1, -1],
      [0, -1],
    ],
    answers: ["c hinderMovement"],
  };
  expect(fight({ c: EAGER }).offers("reposition")).toEqual(["c hinderAttack?", "c hinderMovement?"]);
  expect(once("reposition", { c: EAGER }, choices)).toMatchObject({
    rolls: [{}, { target: "a", defense: { skill: "athletics" } }],
    b: { at: [1, -1] },
    c: { minor: 2 },
  });
  expect(once("reposition", { c: EAGER }, { ...choices, dice: FAILS }).c.minor).toBe(3);
});

test("hindering other forced movement", () => {
  const shove = (size) => once("b shove", { b: { size } }, { path: along(2, 4), answers: ["a hinderMovement b"] });
  expect(shove(1)).toMatchObject({ rolls: [{ roll: { total: 9 }, defense: { by: "", pool: 3 } }], b: { at: [3, 0] } });
  expect(shove(3).b.at).toEqual([4, 0]);
  expect(once("grab", {}, { answers: ["b hinderMovement b"] }).b).toMatchObject({ held: 1, at: [1, 0] });
});

test("Hinder Spellcasting", () => {
  const choices = { answers: ["b hinderSpell"], dice: { manifest: 3 } };
  expect(once("manifest", {}, choices)).toMatchObject({
    rolls: [{ defense: { skill: "magic" } }, { roll: { total: 2 }, success: false }],
    a: { energy: 11 },
  });
  const features = [ability({ counts: "spell", damage: 3 })];
  expect(once("ability", { a: { features } }, { ...choices, with: "gift" }).b.grit).toBe(12);
});
