import { describe, expect, test } from "vitest";
import { resolveAttempt } from "../../src/rules/history/attempt.ts";
import { carryOut, undoing } from "../../src/rules/history/carry-out.ts";
import { rewind, saveStates } from "../../src/rules/history/checkpoint.ts";
import { deedOf, difference } from "../../src/rules/history/deed.ts";
import { dependsOn } from "../../src/rules/history/dependence.ts";
import { factsOf, worldFrom } from "../../src/rules/history/facts.ts";
import { onwardFrom } from "../../src/rules/space/onward.ts";
import { present } from "./arbitraries.js";
import { ability, along, ARROWS, BOW, CLUB, KNIFE, openBoard, wallAt } from "./cast.js";
import { fight } from "./fight.js";

const CALM = { order: null };
const HIT = { attack: 10, defense: 5 };
const MISS = { attack: 2, defense: 9 };
const STURDY = { grit: 40 };
const stored = (data) => JSON.parse(JSON.stringify(data));

/** Takes an action, and gives what its card would keep. */
function record(scene, words, { dice: faces, ...choices } = {}) {
  const { dice, newId } = scene.inputs({ dice: faces });
  const attempt = { intent: scene.intent(words, choices), offers: [], dice: [], rulings: [], ids: [] };
  for (;;) {
    const { outcome, ids, wanted } = resolveAttempt(scene.world, attempt, newId);
    if (wanted) {
      attempt.dice.push({ key: wanted.key, faces: dice(wanted) });
      continue;
    }
    const { exchange, plan, refusal } = outcome;
    expect(refusal).toBeUndefined();
    const kept = { ids, events: exchange.events, deed: deedOf(exchange), facts: factsOf(exchange, plan.intent) };
    scene.set({ creatures: present(exchange.all()) });
    return stored({ ...attempt, ...kept });
  }
}

function carry(scene, deeds) {
  const carried = carryOut(scene.world, deeds, scene.inputs().newId);
  scene.set({ creatures: present(carried.draft.all()) });
  return { ...scene.look(), ...carried, notes: carried.notes.map(({ key }) => key.split(".").at(-1)) };
}

const undo = (scene, ...actions) =>
  carry(scene, undoing(actions.flatMap(({ deed, knockOn }) => [deed, knockOn ?? []].flat())));

/** Resolves an action again with the GM's ruling on its first event of a type, and carries the difference. */
function rule(scene, action, type, ruling) {
  const then = worldFrom(action.facts, scene.world, action.deed);
  action.rulings = [{ ...ruling, key: action.events.find((event) => event.type === type).key }];
  const { outcome, wanted } = resolveAttempt(then, action, scene.inputs().newId);
  if (wanted) {
    action.dice.push({ key: wanted.key, faces: Array(wanted.count).fill(8) });
    return rule(scene, action, type, ruling);
  }
  const deed = deedOf(outcome.exchange);
  const result = carry(scene, [...undoing([action.knockOn ?? []].flat()), difference(then, action.deed, deed)]);
  Object.assign(action, { deed, knockOn: result.knockOn });
  return result;
}

const force = (scene, action, success) => rule(scene, action, "roll", { kind: "verdict", success });
const injure = (scene, action, value) => rule(scene, action, "damage", { kind: "injury", value });
const depends = (scene, later, earlier) => dependsOn(later, undoing([earlier.deed]), scene.world);

describe("undo", () => {
  test("gives Grit, Tiers and money back as amounts", () => {
    const scene = fight({ a: { shards: 50 }, b: STURDY }, CALM);
    const first = [
      record(scene, "b harm", { amount: 5 }),
      record(scene, "b condition", { condition: "weak", amount: 2 }),
      record(scene, "give", { shards: 10 }),
    ];
    record(scene, "b harm", { amount: 3 });
    record(scene, "b condition", { condition: "weak", amount: 3 });
    record(scene, "give", { shards: 15 });
    expect(undo(scene, ...first)).toMatchObject({ a: { shards: 35 }, b: { grit: 37, weak: 3, shards: 15 } });
  });

  test("leaves alone what a later turn has refilled", () => {
    const scene = fight({ b: STURDY });
    const blow = record(scene, "melee", { dice: HIT });
    scene.turn("b");
    scene.turn("a");
    record(scene, "melee", { dice: MISS });
    expect(undo(scene, blow)).toMatchObject({ a: { major: 0 }, b: { grit: 40 } });
  });

  test("gives the cost back until then", () => {
    const scene = fight();
    const blow = record(scene, "melee", { dice: MISS });
    scene.turn("b");
    expect(undo(scene, blow).a.major).toBe(1);
  });

  test("of a turn's start gives back what Slow drained, and keeps the refill", () => {
    const scene = fight({ a: { conditions: { slow: 4 } } });
    const { movement } = scene.look().a;
    record(scene, "melee", { dice: MISS });
    const start = record(scene, "startTurn", { amount: 2, dice: { damage: 12 } });
    expect(scene.look().a.movement).toBeLessThan(movement);
    expect(undo(scene, start).a).toMatchObject({ major: 1, movement });
    expect(scene.world.find("a").turn.round).toBe(2);
  });

  test("ends the timed condition that it gave, and not a later one like it", () => {
    const scene = fight();
    const weaken = () => record(scene, "a condition", { condition: "weak", amount: 1, rounds: 3 });
    const first = weaken();
    scene.turn("a");
    weaken();
    undo(scene, first);
    expect(scene.world.find("a").effects.map(({ rounds }) => rounds)).toEqual([3]);
  });

  test("takes one arrow from a pile of two, and remakes a stack that has run out", () => {
    const scene = fight({ a: { gear: { bow: BOW, arrows: ARROWS } } }, CALM);
    const first = record(scene, "ranged", { dice: MISS });
    scene.act("reload");
    const second = record(scene, "ranged", { dice: MISS });
    expect(depends(scene, second, first)).toBe(false);
    const { a, piles, missing } = undo(scene, first);
    expect([a.gear, piles.map(({ gear }) => gear), missing]).toEqual([["1 bow", "1 arrows"], [["1 arrows"]], []]);
  });

  test("says when gear is no longer there to take back", () => {
    const scene = fight({ a: { gear: { club: CLUB } } }, CALM);
    const dropped = record(scene, "drop", { object: "club" });
    const [pile] = scene.world.all().filter(({ kind }) => kind === "pile");
    const taken = record(scene, "b pickUp", { target: pile.id, object: "club" });
    expect(depends(scene, taken, dropped)).toBe(true);
    expect(carryOut(scene.world, undoing([dropped.deed]), scene.inputs().newId).missing).toHaveLength(1);
    expect(undo(scene, dropped, taken)).toMatchObject({ a: { gear: ["1 club"] }, b: { gear: [] }, piles: [] });
  });

  test("stows what it cannot put back in a hand that has another task by now", () => {
    const scene = fight({ a: { gear: { club: CLUB } } }, CALM);
    const stowed = record(scene, "stow");
    record(scene, "grab", { dice: HIT });
    expect(undo(scene, stowed)).toMatchObject({ a: { holder: 1, gear: ["1 club"] }, piles: [] });
    expect(scene.world.find("a").gear.club.grip).toEqual([]);
  });

  test("leaves a creature where it has moved since, and says so", () => {
    const scene = fight({ b: { at: [9, 0] } }, CALM);
    const step = record(scene, "advance", { path: along(1, 1) });
    record(scene, "advance", { path: along(2, 3) });
    expect(undo(scene, step)).toMatchObject({ a: { at: [3, 0] }, notes: ["place"] });
  });

  test("of an early blow wakes the creature that a later one knocked out", () => {
    const scene = fight({ b: { grit: 10 } }, CALM);
    const [first, second] = [6, 4].map((amount) => record(scene, "b harm", { amount }));
    expect(depends(scene, second, first)).toBe(true);
    expect(undo(scene, first).b).toMatchObject({ grit: 6, unconscious: 0 });
  });

  test("of one Grapple keeps the Tiers of another", () => {
    const scene = fight({}, CALM);
    const grab = record(scene, "grab", { dice: HIT });
    const tier = () => scene.world.find("a").grabs[0].tier;
    const [start, first] = [tier(), record(scene, "grapple", { dice: HIT })];
    const gain = tier() - start;
    record(scene, "grapple", { dice: HIT });
    const both = tier();
    undo(scene, first);
    expect([gain > 0, tier()]).toEqual([true, both - gain]);
    expect(depends(scene, first, grab)).toBe(true);
  });
});

describe("a result that is resolved again", () => {
  test("has the range, conditions and walls of its own time", () => {
    const scene = fight({ a: { gear: { bow: BOW, arrows: ARROWS } }, b: { at: [7, 0] } }, CALM);
    const shot = record(scene, "ranged", { dice: { attack: 6, defense: 5 } });
    record(scene, "advance", { path: along(1, 5) });
    record(scene, "b condition", { condition: "prone" });
    const walled = { ...scene.world, board: openBoard("hex", [wallAt(5.5)]) };
    const { outcome } = resolveAttempt(worldFrom(shot.facts, walled, shot.deed), shot, scene.inputs().newId);
    expect(stored(outcome.exchange.events)).toEqual(shot.events);
  });

  test("knocks a creature out with the Injury that came since, and can be taken back exactly", () => {
    const scene = fight({ b: { grit: 10, threshold: 99 } }, CALM);
    const blow = record(scene, "b harm", { amount: 2 });
    record(scene, "b harm", { amount: 5 });
    const { energy } = scene.look().b;
    expect(injure(scene, blow, 7).b).toMatchObject({ grit: 0, unconscious: 1, energy: energy - 2 });
    expect(injure(scene, blow, 1).b).toMatchObject({ grit: 4, unconscious: 0, prone: 0, fatigued: 0, energy });
    injure(scene, blow, 9);
    expect(undo(scene, blow).b).toMatchObject({ grit: 5, unconscious: 0, prone: 0, energy });
  });

  test("starts a timed condition as old as it would be by now", () => {
    const hex = ability({ skill: "magic", against: "zeal", condition: "weak", rounds: 2 });
    const roundsAfter = (turns) => {
      const scene = fight({ a: { features: [hex] } });
      const spell = record(scene, "ability", { with: "gift", dice: MISS });
      for (let turn = 0; turn < turns; turn++) scene.turn("a");
      force(scene, spell, true);
      return scene.world.find("b").effects.map(({ rounds }) => rounds);
    };
    expect([0, 1, 2].map(roundsAfter)).toEqual([[2], [1], []]);
  });

  test("moves no gear that lands where it did, though someone has picked it up", () => {
    const scene = fight({ a: { gear: { knife: KNIFE } }, b: STURDY }, CALM);
    const thrown = record(scene, "ranged", { dice: HIT });
    const [pile] = scene.world.all().filter(({ kind }) => kind === "pile");
    record(scene, "b pickUp", { target: pile.id, object: "knife" });
    expect(injure(scene, thrown, 1)).toMatchObject({ b: { grit: 39, gear: ["1 knife"] }, piles: [], missing: [] });
  });
});

test("a move depends on the Dash that paid for it, and an attack on the move that brought it within Reach", () => {
  const scene = fight({ b: { at: [5, 0], ...STURDY } });
  const dash = record(scene, "dash", { overrule: true });
  const move = record(scene, "advance", { path: along(1, 4) });
  scene.turn("a");
  const blow = record(scene, "melee", { dice: HIT });
  scene.turn("a");
  const another = record(scene, "melee", { dice: HIT });
  expect([depends(scene, move, dash), depends(scene, blow, move), depends(scene, another, blow)]).toEqual([
    true,
    true,
    false,
  ]);
});

test("a rewind takes back what was done by hand too, and keeps what was since done on an earlier card", () => {
  const scene = fight({ a: { gear: { club: CLUB } }, b: STURDY });
  const earlier = record(scene, "b harm", { amount: 4 });
  const [states, before] = [stored(saveStates(scene.world)), scene.look()];
  const later = [record(scene, "melee", { dice: HIT }), record(scene, "drop", { object: "club" })];
  scene.act("b adjust", { pool: "grit", amount: -9 });
  scene.turn("b");
  undo(scene, earlier);
  const given = { states, later: later.map(({ deed }) => deed), amendments: undoing([earlier.deed]) };
  scene.set({ creatures: present(rewind(scene.world, given, scene.inputs().newId).draft.all()) });
  expect(scene.look()).toEqual({ ...before, b: { ...before.b, grit: 40 } });
});

test.each([
  ["its start", [0, 0], along(1, 3)],
  ["the middle", [2, 0], along(3, 3)],
  ["its end", [3, 0], []],
  ["elsewhere", [6, 0], along(5, 3)],
])("a dragged path goes on from %s", (_, here, rest) => {
  expect(onwardFrom(openBoard(), here, along(1, 3))).toEqual(rest);
});
