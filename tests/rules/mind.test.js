import { expect, test } from "vitest";
import { oddsOfOffer } from "../../src/rules/resolution/offers.ts";
import { along, habits, SHIELD } from "./cast.js";
import { fight, once } from "./fight.js";

/** The turn of b, which feels an emotion toward a and stands next to c. */
function feeling(emotion, { resist = 1, tier = 2, a, b, rules } = {}) {
  const scene = fight(
    { a, b: { conditions: { [emotion]: tier }, concerns: { ...NO_CONCERNS, [emotion]: "a" }, ...b }, c: {} },
    { rules },
  );
  return { scene, started: scene.turn("b", { resist }) };
}
const NO_CONCERNS = fight().world.find("a").concerns;
const refusals = (scene, ...tries) =>
  tries.map(([words, choices]) => scene.plan(words, choices).refusal?.reason.key.split(".").at(-1));

test("Resisting and Accepting", () => {
  const { started } = feeling("anger", { resist: 4 });
  expect(started.rolls).toMatchObject([{ dl: 5, success: false, roll: { skill: "poise" } }]);
  expect(started.b).toMatchObject({ anger: 2, inAnger: 1 });
  expect(feeling("anger", { resist: 5 }).started.b).toMatchObject({ anger: 2, inAnger: 0 });

  const accepted = feeling("fear", { tier: 1, b: { accepts: { anger: false, fear: true } } });
  expect(accepted.started).toMatchObject({ rolls: [], b: { fear: 0, inFear: 1 } });
  expect(refusals(accepted.scene, ["b melee a"])).toEqual(["fearToAttack"]);
  expect(accepted.scene.turn("c").b.inFear).toBe(1);
  expect(accepted.scene.turn("b").b.inFear).toBe(0);

  const marked = feeling("anger", { rules: { emotions: "marker" } });
  expect(marked.started).toMatchObject({ rolls: [], notes: ["feelsToward"], b: { inAnger: 0 } });
});

test("what anger forbids", () => {
  const { scene } = feeling("anger", { b: { habits: habits("ask") } });
  const tries = [["b melee c"], ["b provoke c"], ["b attackSpace", { space: [1, 1] }], ["b melee a"], ["b dash"]];
  expect(refusals(scene, ...tries)).toEqual(["anger", "anger", "anger", undefined, undefined]);
  expect(scene.try("b melee c", { overrule: true }).refused).toBe(false);
  scene.turn("c");
  expect(scene.offers("c provoke a")).toEqual([]);
  scene.turn("a");
  expect(scene.offers("a provoke c")).toEqual(["b hinderAttack?"]);
});

test("what fear forbids", () => {
  const { scene } = feeling("fear", { a: { at: [-2, 0] } });
  const paths = [
    [[0, 0]],
    [
      [0, 0],
      [1, 0],
    ],
    along(2, 3),
    [[1, -1]],
  ];
  expect(refusals(scene, ...paths.map((path) => ["b advance", { path }]))).toEqual([
    "fearToApproach",
    "fearToApproach",
    undefined,
    undefined,
  ]);
  expect(refusals(scene, ["b provoke a"], ["b melee c"])).toEqual(["fearToAttack", undefined]);
});

test("an emotion toward the hidden or the fallen forbids nothing", () => {
  expect(feeling("anger").started.notes.at(-1)).toBe("inAnger");
  for (const a of [{ hidden: true }, { conditions: { unconscious: 1 } }]) {
    expect(feeling("anger", { a }).started.notes.at(-1)).toBe("succumbs");
    expect(refusals(feeling("anger", { a }).scene, ["b melee c"])).toEqual([undefined]);
    expect(refusals(feeling("fear", { a }).scene, ["b advance", { path: [[0, 0]] }])).toEqual([undefined]);
  }
});

test("the ambushed miss the first round", () => {
  const ambush = () =>
    fight({ b: { conditions: { ambushed: 1 }, turn: { round: 0, open: false, inConflict: false } }, c: {} });
  const passed = ambush();
  expect(passed.turn("c")).toMatchObject({ notes: ["missesTurn"], b: { ambushed: 1 } });
  expect(passed.turn("a").b.ambushed).toBe(0);
  passed.turn("b");
  passed.act("b melee a");

  const stoppedOn = ambush();
  stoppedOn.turn("b");
  expect(refusals(stoppedOn, ["b melee a"], ["b advance", { path: [[1, 1]] }])).toEqual(["missesTurn", "missesTurn"]);

  const warned = ambush();
  expect(warned.act("melee", { dice: { attack: 1 } }).notes).toContain("becomesAware");
  warned.turn("b");
  warned.act("b melee a");

  const warnedLate = ambush();
  warnedLate.turn("c");
  warnedLate.act("c melee b");
  expect(warnedLate.turn("a").due).toEqual(["c endTurn", "a startTurn"]);
  expect(ambush().goTo({ round: 2 }).b.ambushed).toBe(0);
});

test("empty Resolve", () => {
  const broken = (fields) => {
    const scene = fight({ a: fields, b: {} });
    scene.act("adjust", { pool: "resolve", to: 0 });
    return scene;
  };
  const scene = broken();
  const tries = [["melee"], ["calledShot"], ["advance", { path: [[0, 1]] }]];
  expect(refusals(scene, ...tries)).toEqual(["noResolve", "noResolve", "noResolve"]);
  expect(scene.act("rally", { dice: { check: 11 } })).toMatchObject({
    rolls: [{ dl: 12, success: false, roll: { skill: "zeal" } }],
    a: { minor: 2 },
  });
  scene.act("rally", { dice: { check: 12 } });
  expect(refusals(scene, ...tries)).toEqual([undefined, "onlyMajor", "onlyMajor"]);
  scene.turn("a");
  expect(refusals(scene, ["melee"])).toEqual(["noResolve"]);
  expect(once("rally").refused).toBe("hasResolve");

  const shielded = broken({ gear: { shield: SHIELD } });
  shielded.turn("b");
  expect(shielded.offers("b melee a")).toEqual([]);
});

test("excess Resolve damage", () => {
  const after = (amount) => once("adjust", {}, { pool: "resolve", amount }).a;
  expect([after(-12), after(-15)]).toMatchObject([
    { resolve: 0, fatigued: 0 },
    { resolve: 0, fatigued: 3 },
  ]);
});

test("Aid", () => {
  const helper = (at, more) => ({ at, side: 0, habits: { aid: "ask" }, ...more });
  const offers = (c) => fight({ c }).offers("melee");
  expect(offers(helper([0, 1]))).toEqual(["c aid?"]);
  const unfit = [{ habits: {} }, { skills: { martial: 1 } }, { side: 1 }, { hidden: true }, { at: [0, 3] }];
  expect(unfit.flatMap((more) => offers(helper([0, 1], more)))).toEqual([]);

  const scene = fight({ c: helper([0, 1]), d: helper([-1, 1]), e: helper([-1, 0]) });
  expect(oddsOfOffer(scene.plan("melee"), { reaction: "aid", by: "c", about: "a" })).toBeCloseTo(1 - (2 / 12) ** 2, 10);
  const dice = { c: { check: 3 }, d: { check: 4 }, e: { check: 5 } };
  const aided = scene.act("melee", { answers: ["c aid", "d aid", "e aid"], dice });
  expect(aided.rolls.slice(0, 3).map(({ dl, success }) => [dl, success])).toEqual([
    [3, true],
    [5, false],
    [5, true],
  ]);
  expect(aided).toMatchObject({ attack: { modifier: 2 }, c: { minor: 2 }, d: { minor: 2 } });

  const spell = once("manifest", { c: helper([0, 1]) }, { answers: ["c aid"] });
  expect(spell.rolls.map(({ roll }) => [roll.skill, roll.total])).toEqual([
    ["magic", 6],
    ["magic", 7],
  ]);
});

test("choosing a Focus", () => {
  const scene = fight({ c: { at: [0, 1] } });
  expect(scene.act("focus").a).toMatchObject({ focused: 1, minor: 2 });
  const dieLost = (by) => scene.plan(`${by} melee a`).contests[0].defense.modifiers.some(({ id }) => id === "notAware");
  expect(["b", "c"].map(dieLost)).toEqual([false, true]);
  scene.act("focusSpace", { space: [4, 4] });
  expect(["b", "c"].map(dieLost)).toEqual([true, true]);
  expect(once("focus", { a: { conditions: { focused: 1 }, turn: { focusLocked: true } } }).refused).toBe("focusLocked");
});
