import { describe, expect, test } from "vitest";
import { playCase } from "../../tools/scenario/play.ts";
import cases from "./cases.json";

function check(result, path, expected) {
  const actual = path.split(".").reduce((value, key) => value?.[key], result);
  if (typeof expected === "number") expect(actual ?? 0, path).toBeCloseTo(expected, 9);
  else expect(actual ?? false, path).toEqual(expected);
}

describe("worked examples", () => {
  test.for(cases)("$name", (scenario) => {
    const results = playCase(scenario);
    expect(results).toHaveLength(scenario.steps.length);
    scenario.steps.forEach((step, index) => {
      for (const entry of Object.entries({ refused: false, ...step.expect })) check(results[index], ...entry);
    });
  });
});

const play = (creatures, ...steps) => playCase({ creatures: { a: {}, b: {}, ...creatures }, steps });

test("the odds of a scenario count the Skill that defends", () => {
  const gear = { club: { grip: ["arm1"] } };
  const [withTools] = play({ b: { gear, skills: { tools: 4 } } }, { action: "disarm", defendWith: "tools" });
  const [withNimble] = play({ b: { gear, skills: { nimble: 4 } } }, { action: "disarm" });
  expect(withTools.odds).toBe(withNimble.odds);
});

test("a step with an impossible Hinder or an undeclared aim is refused", () => {
  for (const fields of [{ hinder: [{ by: "b" }] }, { hinder: [{ by: "c" }] }, { part: "head" }]) {
    const [result] = play({ c: { at: [9, 0] } }, { action: "melee", ...fields });
    expect(result).toMatchObject({ refused: true, creatures: { a: { major: 1 }, b: { grit: 12 } } });
  }
});

test("a refused step gives its reason", () => {
  expect(play({}, { action: "melee", with: "Club" })[0].reason).toEqual({ key: "RL.Refusal.unarmed.melee" });
});

test("a case that cannot be read names the cause", () => {
  expect(play({ a: { size: 12 } }).error).toContain("creatures.a.size");
  expect(play({ c: {} }).error).toContain('"c" needs an "at"');
  expect(play({}, { action: "melee", by: "z" }).error).toContain('no creature "z"');
  expect(play({}, { action: "juggle" }).error).toContain("juggle");
  expect(play({}, { action: "melee", dice: { attack: 13 } }).error).toContain("dice.attack");
  expect(play({ a: { gear: { club: { grip: ["leg1"] } } } }).error).toContain("leg1");
  expect(playCase(null).error).toContain("The case");
});
