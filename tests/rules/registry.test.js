import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { INTENT, isForGM } from "../../src/rules/actions/intent-schema.ts";
import { actionsByFamily, attacksFor, registerAction } from "../../src/rules/actions/registry.ts";
import { inflict } from "../../src/rules/conditions/inflict.ts";
import { whyRejected } from "../../src/rules/record/bad-input.ts";
import { whole } from "../../src/rules/record/intent.ts";
import { blankCreature } from "../../src/rules/defaults.ts";
import { plan } from "../../src/rules/resolution/plan.ts";
import { questionsOf } from "../../src/rules/resolution/questions.ts";
import { drawIcons } from "../../tools/packs/icons.ts";
import { missingActionPages } from "../../tools/packs/action-pages.ts";
import { playCase } from "../../tools/scenario/play.ts";
import { along } from "./cast.js";
import { fight } from "./fight.js";
import { addText, inWords } from "./phrases.js";

const ANYONE = blankCreature("a");

const PAGES = missingActionPages({});

addText("RL.Action.headbutt", "Headbutt");
registerAction("headbutt", "overpower", {
  counts: "overpower",
  cost: "major",
  roll: { skill: "athletics", against: "endure" },
  target: "creature",
  uses: "melee",
  fields: { tiers: whole(1, 3), kind: v.picklist(["brow", "crown"]) },
  gmFields: ["kind"],
  choices: [() => ({ kind: "number", field: "tiers", least: 1, most: 3, initial: 1 })],
  effect: ({ target, intent }, exchange) => inflict(exchange, target, "dazzled", intent.tiers),
});

const problemWith = (action, choices) =>
  v.safeParse(INTENT, { action, by: "a", ...choices }).issues?.map((issue) => inWords(whyRejected(issue)))[0];

describe("a registered declaration", () => {
  test("is listed, asks its question, is paid for and has its effect", () => {
    expect(actionsByFamily().overpower.at(-1)).toBe("headbutt");
    expect(questionsOf(fight().plan("headbutt")).map(({ field }) => field)).toContain("tiers");
    expect(fight().act("headbutt")).toMatchObject({ a: { major: 0 }, b: { dazzled: 1 } });
    expect(fight().act("headbutt", { tiers: 3 }).b.dazzled).toBe(3);
  });

  test("follows the rules of Reach and size", () => {
    expect(fight({ b: { at: [3, 0] } }).try("headbutt").refused).toBe("outOfReach");
    expect(fight({ b: { size: 3 } }).try("headbutt").refused).toBe("tooLarge");
  });

  test("can be made as a Dashing Plunge, since it is an Overpower, and blindly", () => {
    const scene = fight({ b: { at: [3, 0] } });
    scene.act("dash");
    scene.act("advance", { path: along(1, 2) });
    expect(scene.act("plunge", { via: "headbutt", tiers: 2 }).b.dazzled).toBe(2);
    expect(attacksFor("attackBlind", ANYONE)).toContain("headbutt");
  });

  test("checks its own choices, even under a name that another action uses", () => {
    expect(problemWith("headbutt", { tiers: 4 })).toBe("“tiers” must be at most 3, not 4.");
    expect(problemWith("headbutt", { kind: "physical" })).toBe("“kind” must be one of brow, crown, not “physical”.");
    expect(problemWith("plunge", { via: "headbutt", kind: "brow" })).toBeUndefined();
    expect(problemWith("skill", { kind: "physical" })).toBeUndefined();
    expect(["headbutt", "skill"].map((action) => isForGM({ action, kind: "brow" }))).toEqual([true, false]);
  });

  test("plays in a scenario", () => {
    const [result] = playCase({ creatures: { a: { at: [0, 0] }, b: { at: [1, 0] } }, steps: [{ action: "headbutt" }] });
    expect(result.creatures.b.conditions).toMatchObject({ dazzled: 1 });
  });

  test("gets an icon in its family's colour, and stops the build until it has a name", () => {
    const colourOf = (action) => /color="(#\w+)"/.exec(drawIcons().get(`actions/${action}`))[1];
    expect(colourOf("headbutt")).toBe(colourOf("trip"));
    expect(() => missingActionPages({})).toThrow('no name for the action "headbutt"');
  });

  test("cannot take the id of another", () => {
    expect(() => registerAction("melee", "strike", { cost: "free" })).toThrow('"melee" is registered already');
  });
});

test("an action's usual rules page is made from its declaration", () => {
  expect(PAGES.impede).toEqual({ name: "Impede", summary: "Overpowers · Major · Athletics against Endure, DL 3" });
});

test("each tactic is made with the attacks that the rules name", () => {
  const named = {
    attackSpace: "melee ranged",
    attackBlind: "melee grab ranged provoke steal disarm demoralize grapple impede reposition release tackle trip",
    plunge: "melee grab disarm demoralize grapple impede reposition release tackle trip",
  };
  for (const [tactic, attacks] of Object.entries(named)) {
    expect(attacksFor(tactic, ANYONE)).toEqual(expect.arrayContaining(attacks.split(" ")));
    expect(attacksFor(tactic, ANYONE)[0]).toBe("melee");
  }
  expect(attacksFor("attackSpace", ANYONE)).not.toContain("grab");
  expect(
    attacksFor("attackBlind", ANYONE).filter((id) => ["diversion", "hinderAttack", "struggle"].includes(id)),
  ).toEqual([]);
  expect(attacksFor("plunge", ANYONE).filter((id) => ["ranged", "struggle", "hinderMovement"].includes(id))).toEqual(
    [],
  );
});

test("an action that is not registered is refused by name", () => {
  const { refusal } = plan(fight().world, { action: "fireball", by: "a" });
  expect([refusal.kind, inWords(refusal.reason)]).toEqual(["impossible", "There is no action “fireball”."]);
});

test.each([
  [{ free: "2" }, "“free” must be a number, not “2”."],
  [{ free: NaN }, "“free” must be a number, not NaN."],
  [{ free: 0.5 }, "“free” must be a whole number, not 0.5."],
  [{ free: -40 }, "“free” must be at least -12, not -40."],
  [{ overrule: 1 }, "“overrule” must be true or false, not 1."],
  [{ with: { id: "sword" } }, "“with” must be text, not an object."],
  [{ with: null }, "“with” must be text, not null."],
  [{ with: "constructor" }, "“with” cannot be “constructor”."],
  [{ with: "x".repeat(201) }, "“with” is too long: the limit is 200."],
  [{ limbs: "arm1" }, "“limbs” must be a list, not “arm1”."],
  [{ space: [1] }, "“space.1” is missing."],
  [{ dice: [12] }, "There is no choice “dice”."],
  [{ constructor: 1 }, "There is no choice “constructor”."],
])("the choices %j are rejected in plain words", (choices, problem) => {
  expect(problemWith("melee", choices)).toBe(problem);
});
