import { expect, test } from "vitest";
import { spacesWithin } from "../../src/rules/board.ts";
import { deedOf } from "../../src/rules/history/deed.ts";
import { factsOf, worldFrom } from "../../src/rules/history/facts.ts";
import { exposureOf } from "../../src/rules/mechanics/exposure.ts";
import { disguise } from "../../src/rules/resolution/disguise.ts";
import { oddsOf } from "../../src/rules/resolution/odds.ts";
import { questionsOf } from "../../src/rules/resolution/questions.ts";
import { resolve } from "../../src/rules/resolution/resolve.ts";
import { obstructionOf } from "../../src/rules/space/obstruction.ts";
import { positionsIn } from "../../src/rules/space/range.ts";
import { ability, along, ARROWS, bodyOf, bonus, BOW, CLUB, feature, habits, HORSE, MAIL, openBoard } from "./cast.js";
import { fight, once } from "./fight.js";

const ARCHER = { gear: { bow: BOW, arrows: ARROWS } };
const BOULDER = { kind: "object", size: 1, body: {} };
const BROKEN = { grit: 0 };
const FOUND = { blind: [4, 4, 1] };
const disc = (radius) => spacesWithin(openBoard(), [0, 0], radius);
const points = (text) => text.split(" ").map((pair) => pair.split(",").map(Number));

/** An archer at the origin, and its target four spaces along the first axis. */
const range = ({ a, b, ...others } = {}, setting = {}) =>
  fight({ a: { ...ARCHER, ...a }, b: { at: [4, 0], ...b }, ...others }, setting);

function view(cast, setting) {
  const { world } = range(cast, setting);
  const { exposed, by } = obstructionOf(world, { attacker: world.find("a"), target: world.find("b") });
  return [exposed, ...by.map((obstacle) => obstacle.id ?? obstacle)];
}

const counted = (planned) => planned.contests[0].roll.modifiers.find(({ id }) => id === "obstruction");
const question = (planned, field) => questionsOf(planned).find((one) => one.field === field);
const cause = (planned) => JSON.stringify(planned.refusal.reason);
const severed = (...ids) => ({ parts: Object.fromEntries(ids.map((id) => [id, { severed: true }])) });

test("a large target whose far edge shows past a wall is obstructed", () => {
  const board = openBoard("hex", [points("5.8,2.2 2.3,-1.3")]);
  const planned = range({ b: { at: [5, -2], size: 2, footprint: disc(1) } }, { board }).plan("ranged");
  expect(planned.refusal).toBeFalsy();
  expect(counted(planned).value).toBeLessThan(0);
});

test("what stands in between", () => {
  for (const shape of ["hex", "square", "open"]) {
    const past = (cast) => view(cast, { board: openBoard(shape) });
    expect(past({})).toEqual([1]);
    expect(past({ c: { at: [2, 0] } })).toEqual([0.5, "c"]);
    expect(past({ c: { ...BOULDER, at: [3, 0] } })).toEqual([0.5, "c"]);
    expect(past({ c: { at: [1, 0] }, d: { at: [3, 0] } })).toEqual([0.25, "c", "d"]);
    expect(past({ c: { at: [2, 0], size: -1 } })).toEqual([0.5, "c"]);
    expect(past({ c: { at: [2, 0], size: -2 } })).toEqual([1]);
    for (const at of points("0,0 4,0 5,0 -1,0 2,1")) expect(past({ c: { at } }), `${shape} ${at}`).toEqual([1]);
  }
  expect(view({ c: { at: [3, 0], size: 3, footprint: disc(1) } })).toEqual([1]);
  expect(view({ c: { ...HORSE, at: [2, 0] }, d: { at: [2, 0], mount: "c" } })).toEqual([0.5, "c"]);
});

test("the fallen and the broken obstruct nothing", () => {
  for (const c of [{ conditions: { dead: 1 } }, { conditions: { unconscious: 1 } }, { ...BOULDER, ...BROKEN }]) {
    const scene = range({ c: { ...c, at: [2, 0] } });
    expect(counted(scene.plan("ranged"))).toBeUndefined();
    expect(counted(scene.set({ creatures: scene.world.all().map(disguise) }).plan("ranged"))).toBeUndefined();
  }
  expect(view({ c: { ...BOULDER, grit: 1, at: [2, 0] } })).toEqual([0.5, "c"]);
});

test("a line along the edge of two hexes is obstructed only if both are filled", () => {
  const b = { at: [1, 1] };
  expect([view({ b, c: { at: [1, 0] } }), view({ b, c: { at: [0, 1] } })]).toEqual([[1], [1]]);
  expect(view({ b, c: { at: [1, 0] }, d: { at: [0, 1] } })[0]).toBe(0.5);
});

test("a large target hides its own spaces", () => {
  const SQUARE = points("0,0 1,0 0,1 1,1");
  expect(view({ b: { size: 3, footprint: disc(1) } })).toEqual([3 / 7, "itself"]);
  expect(view({ b: { size: 2, footprint: SQUARE } }, { board: openBoard("square") })).toEqual([0.5, "itself"]);
  const gridless = { size: 2, footprint: points("0,0 -.5,-.5 -.5,.5 .5,-.5 .5,.5") };
  expect(view({ b: gridless }, { board: openBoard("open") })).toEqual([0.5, "itself"]);
  expect(view({ a: { elevation: 30 }, b: { size: 3, footprint: disc(1) } })).toEqual([1]);
  expect(view({ b: { mount: "c" }, c: { ...HORSE, size: 3, at: [4, 0], footprint: disc(1) } })).toEqual([1]);
  const titan = range({ b: { at: [30, 0], size: 9, footprint: disc(12) } });
  expect(question(titan.plan("ranged"), "obstruction").initial).toBe(4);
  const vase = range({ b: { size: 3, footprint: disc(1), gear: { vase: {} } } });
  expect(counted(vase.plan("ranged", { object: "vase" }))).toBeUndefined();
});

test("walls hide spaces, from the attacker's best one", () => {
  const board = openBoard("square", [points("3.5,0.4 3.5,9")]);
  const b = { size: 2, footprint: points("0,0 0,1") };
  expect(view({ b }, { board })).toEqual([0.5, "wall"]);
  expect(view({ a: { footprint: points("0,0 0,1") }, c: { at: [1, 0] } }, { board: openBoard("square") })).toEqual([1]);
  expect(range({ b: { at: [4, 3] } }, { board }).try("ranged").refused).toBe("wall");
});

test("obstruction follows heights and levels", () => {
  const c = { at: [1, 0] };
  expect(view({ a: { elevation: 20 }, c })).toEqual([1]);
  expect(view({ c: { ...c, elevation: 5 } })).toEqual([1]);
  expect(view({ a: { elevation: 20 }, c: { at: [2, 0], elevation: 10 } })).toEqual([0.5, "c"]);
  expect(view({ c: { place: { at: [2, 0], elevation: 0, level: "cellar" } } })).toEqual([1]);
  const board = { ...openBoard("square"), floorBetween: (_, { at }) => at[1] === 1 };
  const b = { footprint: points("0,0 0,1"), place: { at: [4, 0], elevation: 20, level: "loft" } };
  expect(view({ b }, { board })).toEqual([0.5, "floor"]);
});

test("obstruction is counted, explained and corrected", () => {
  const cast = { b: { size: -1 }, c: { at: [2, 0] } };
  const scene = range(cast);
  expect(counted(scene.plan("ranged"))).toMatchObject({
    value: -1,
    ours: true,
    label: { key: "RL.Obstruction.half", data: { by: { creature: "c" }, sizes: { data: { count: 1 } } } },
  });
  expect(counted(range({ c: cast.c }).plan("ranged")).value).toBe(0);
  expect(question(scene.plan("ranged", { obstruction: 3 }), "obstruction").initial).toBe(1);
  expect(counted(scene.plan("ranged", { obstruction: 3 })).value).toBe(-2);
  expect(oddsOf(scene.plan("ranged", { obstruction: 0 }))).toEqual(oddsOf(range({ b: cast.b }).plan("ranged")));
  expect(counted(scene.plan("demoralize"))).toBeUndefined();
  expect(scene.act("ranged")).toMatchObject({ attack: { modifier: -1 }, damage: { dice: 4 } });
  const byHand = range(cast, { rules: { obstruction: "dialog" } });
  expect([counted(byHand.plan("ranged")), counted(byHand.plan("ranged", { obstruction: 1 })).value]).toEqual([
    undefined,
    -1,
  ]);
});

test("the hidden and the unseen obstruct nothing", () => {
  expect(view({ c: { at: [2, 0], hidden: true } })).toEqual([1]);
  expect(counted(range({ c: { at: [2, 0] } }).plan("ranged", { unseen: ["c"] }))).toBeUndefined();
});

test("a card's facts hold what obstructed, and whom a blind attack could have found", () => {
  function replayed(scene, action, choices, dice) {
    const atFirst = scene.inputs({ dice: { blind: [1, 2, 3] } });
    const { exchange, plan } = resolve(scene.world, scene.intent(action, choices), atFirst);
    const then = worldFrom(factsOf(exchange, plan.intent), scene.world, deedOf(exchange));
    const told = (world) => resolve(world, scene.intent(action, choices), scene.inputs({ dice })).exchange.events;
    const rolls = (world) => told(world).filter(({ type }) => type === "roll" || type === "damage");
    expect(rolls(then)).toEqual(rolls(scene.world));
    return rolls(then);
  }
  const riders = range({ b: { at: [14, 0] }, c: { ...HORSE, at: [7, 0] }, d: { at: [7, 0], mount: "c" } });
  expect(replayed(riders, "ranged")[0].roll.modifiers.at(-1).label.key).toBe("RL.Obstruction.half");
  const armored = fight({ b: { gear: { mail: MAIL } } });
  const blindly = { space: [1, 0], target: undefined };
  expect(replayed(armored, "attackBlind", blindly, FOUND)[1].reduction).toBe(3);
});

test("a lost Primary Sense", () => {
  const refused = (a, action = "melee") => once(action, { a }).refused;
  expect([9, 10].map((blind) => refused({ conditions: { blind } }))).toEqual([false, "mustAttackBlind"]);
  expect([refused(severed("eye1")), refused(severed("eye1", "eye2"))]).toEqual([false, "mustAttackBlind"]);
  const { eye1: _left, eye2: _right, ...eyeless } = bodyOf("humanoid");
  expect(refused({ body: eyeless })).toBe(false);
  const relying = (primarySense, rest) => ({ features: [feature({ primarySense })], ...rest });
  expect(refused(relying("hearing", { conditions: { blind: 12 } }))).toBe(false);
  expect(refused(relying("hearing", severed("ear1", "ear2")))).toBe("mustAttackBlind");
  expect(refused(relying("smell", { conditions: { anosmatic: 10 } }))).toBe("mustAttackBlind");

  const a = { conditions: { blind: 12 } };
  expect(cause(fight({ a }).plan("melee"))).toMatch(/verb\.sight.*Term\.blind.*"tier":12/);
  expect(fight({ a }).plan("melee", { target: undefined }).refusal.kind).toBe("forbidden");
  expect(["grab", "trip", "provoke"].map((action) => refused(a, action))).toEqual(Array(3).fill("mustAttackBlind"));
  expect(["diversion", "dash"].map((action) => refused(a, action))).toEqual([false, false]);
  expect(once("attackBlind", { a }, { space: [1, 0] }).refused).toBe(false);
  expect(once("melee", { a }, { overrule: true }).refused).toBe(false);
  const watcher = (c) => fight({ c: { at: [0, 1], habits: habits("ask"), ...c } }).offers("melee");
  expect([watcher({}), watcher(a)]).toEqual([["c hinderAttack?"], []]);
});

test("a Hold needs no senses", () => {
  const blinded = { conditions: { blind: 10 }, features: [bonus("major", 1)] };
  const scene = fight({ a: blinded, b: blinded, c: { at: [0, 1] } });
  scene.act("grab", { overrule: true, free: 9 });
  expect(scene.plan("melee", { target: undefined }).refusal.kind).toBe("lacking");
  expect([scene.try("a melee c").refused, scene.try("melee").refused]).toEqual(["mustAttackBlind", false]);
  scene.turn("b");
  expect(scene.try("b melee a").refused).toBe(false);
});

test("what Provoke and Demoralize need", () => {
  for (const action of ["provoke", "demoralize"]) {
    const refused = (a, b, choices) => once(action, { a: { conditions: a }, b: { conditions: b } }, choices).refused;
    expect([refused({}, { blind: 10 }), refused({ mute: 10 }, { deaf: 10 })]).toEqual([false, false]);
    expect(refused({ mute: 9 }, { blind: 10, deaf: 9 })).toBe(false);
    expect(refused({}, { blind: 12, deaf: 12 })).toBe("neitherSeesNorHears");
    expect(refused({ mute: 10 }, { blind: 10 })).toBe("unseenAndSilent");
    expect(refused({ strangled: 1 }, { blind: 10 })).toBe("unseenAndSilent");
    expect(refused({}, { unconscious: 1 })).toBe("cannotSense");
    expect(refused({}, { blind: 12, deaf: 12 }, { senses: true })).toBe(false);
  }
  const blindly = (b) => once("attackBlind", { b }, { via: "provoke", space: [1, 0], dice: FOUND }).b.anger;
  expect([blindly({}), blindly({ conditions: { blind: 10, deaf: 10 } })]).toEqual([2, 0]);
});

test("a Spell takes a word", () => {
  const refused = (conditions, choices, rules) => once("manifest", { a: { conditions } }, choices, { rules }).refused;
  expect([{ mute: 9 }, { mute: 10 }, { strangled: 1 }].map((one) => refused(one))).toEqual([false, "noWord", "noWord"]);
  expect(refused({ mute: 10 }, { overrule: true })).toBe(false);
  expect(refused({ strangled: 1 }, {}, { strangled: false })).toBe(false);
  const a = { conditions: { mute: 10 }, features: [ability({ counts: "spell", damage: 2 })] };
  expect(once("ability", { a }, { with: "gift" }).refused).toBe("noWord");
});

test("any aimed attack can be made blind", () => {
  const blindly = (via, cast, choices) => once("attackBlind", cast, { via, space: [1, 0], dice: FOUND, ...choices });
  expect(blindly("disarm", { b: { gear: { club: CLUB } } }).ground).toEqual({ club: [1, 0] });
  expect(blindly("steal", { b: { gear: { ring: {} } } }).a.gear).toEqual(["1 ring"]);
  expect(blindly("reposition").b.at).toEqual([2, 0]);
  expect(blindly("impede", {}, { ailment: "slow" }).b.slow).toBe(2);
  expect(blindly("tackle").rolls[0]).toMatchObject({ target: "b", success: true });
  expect(blindly("trip", { a: { size: -2 }, b: { size: -2 } }, { space: [0, 0] }).refused).toBe(false);
  const bolt = ability({ skill: "magic", against: "elude", range: 5, damage: 3, damageType: "fire" });
  expect(blindly("ability", { a: { features: [bolt] } }).damage).toMatchObject({ dice: 3, injury: 3 });
  const wand = { a: { gear: { wand: { ability: bolt.ability } } } };
  const waved = fight(wand).plan("attackBlind", { via: "ability", space: [1, 0] });
  expect([waved.refusal, waved.intent.with]).toEqual([undefined, "wand"]);
  const balm = ability({ healing: 2 });
  expect(blindly("ability", { a: { features: [balm] } }).refused).toBe("badTactic");
});

test("a Diversion is suggested against those who see or hear", () => {
  const scene = fight({
    a: { side: 1 },
    b: { side: -1, conditions: { blind: 10 } },
    c: { side: -1, conditions: { blind: 10, deaf: 10 } },
  });
  expect(question(scene.plan("diversion", { target: undefined }), "targets").initial).toEqual(["b"]);
});

test("a space can be high up", () => {
  const shoot = (action, choices) =>
    range({ b: { at: [4, 0], elevation: 40 } }).act(action, { via: "ranged", space: [4, 0], dice: FOUND, ...choices });
  expect(shoot("attackBlind").rolls).toEqual([]);
  expect(shoot("attackBlind", { elevation: 40 }).rolls[0].target).toBe("b");
  for (const action of ["attackBlind", "attackSpace"]) {
    expect(question(fight().plan(action, { space: [1, 0] }), "elevation").kind).toBe("number");
    expect(fight().try(action, { space: [1, 0], elevation: 40 }).refused).toBe("outOfReach");
  }
  expect(question(fight().plan("attackBlind", { via: "tackle", space: [1, 0] }), "elevation")).toBeUndefined();
});

test("a blind attack is planned and refused alike, whoever is there", () => {
  for (const via of ["melee", "disarm", "steal", "grapple", "release", "reposition", "provoke"]) {
    const told = (b) => {
      const scene = fight({ b });
      const planned = scene.plan("attackBlind", { via, space: [1, 0], target: undefined });
      const asked = questionsOf(planned).map(({ field, options, initial }) => [field, options, initial]);
      const { refused, notes } = scene.try("attackBlind", { via, space: [1, 0], dice: { blind: [1, 2, 3] } });
      return [planned.contests[0].roll, asked, refused, notes.at(-1)];
    };
    const empty = told({ at: [9, 0] });
    expect(empty.slice(2), via).toEqual([false, "blindNothing"]);
    for (const b of [{}, { gear: { club: CLUB, ring: {} } }, { size: 4 }]) expect(told(b), via).toEqual(empty);
  }
});

test("an ability can attack a space", () => {
  const features = [ability({ counts: "strike", skill: "magic", against: "elude", range: 5, damage: 3, push: 1 })];
  expect(once("attackSpace", { a: { features } }, { via: "ability", space: [0, 3] })).toMatchObject({
    attack: { modifier: -3 },
    defense: undefined,
    notes: [],
  });
});

test("Reposition into an object", () => {
  const pushed = (c, choices) => once("reposition", { a: { size: 1 }, c: { ...BOULDER, at: [2, 0], ...c } }, choices);
  expect(pushed()).toMatchObject({ b: { at: [1, 0] }, damage: { dice: 2 }, notes: ["collidesWith"] });
  expect(pushed({ at: [1, 1] }, { path: points("2,0 1,1 0,1") })).toMatchObject({
    b: { at: [2, 0] },
    notes: ["moved", "collidesWith"],
  });
  for (const c of [{ size: 0 }, { kind: "creature" }, { hidden: true }, { elevation: 20 }, BROKEN]) {
    expect(pushed(c)).toMatchObject({ b: { at: [2, 0] }, damage: undefined });
  }
});

test("the spaces that an action exposes its user in", () => {
  const exposed = (action, cast) => exposureOf(fight(cast).plan(action).use);
  const cast = { a: { size: 4, ...ARCHER }, b: { at: [3, 0] } };
  expect(exposed("melee", cast).spaces).toEqual(along(0, 3));
  expect(exposed("ranged", cast).spaces).toEqual([[0, 0]]);
  const upward = positionsIn(exposed("melee", { b: { elevation: 10 } }));
  expect(upward).toContainEqual({ at: [1, 0], elevation: 10, level: undefined });
});
