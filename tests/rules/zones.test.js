import { describe, expect, test } from "vitest";
import { readClause } from "../../src/rules/abilities/read-back.ts";
import { contextAtRest } from "../../src/rules/abilities/own-pools.ts";
import { stat } from "../../src/rules/body/stats.ts";
import { carryOut, undoing } from "../../src/rules/history/carry-out.ts";
import { deedOf } from "../../src/rules/history/deed.ts";
import { worldOf } from "../../src/rules/record/world.ts";
import { along, creature, openBoard, power, wallAt, weapon } from "./cast.js";
import { fight } from "./fight.js";
import { unreadable } from "./phrases.js";

const FIRE = { kind: "damage", amount: "2", type: "fire" };
const SWIFT = { kind: "bonus", to: "movement", amount: "3" };
const GIFT = { with: "gift" };
const HOT = { dice: { damage: 12 } };

const aura = (aim, ...effects) => power("aspect", { when: { kind: "always" }, aim: { kind: "aura", ...aim }, effects });
const zone = (aim, effects, more) => power("spell", { aim, effects, lasts: { amount: "2" }, ...more });
const trap = (when, effects = [FIRE], more = {}) => ({
  kind: "object",
  hidden: true,
  features: [
    power(
      "action",
      { when: { kind: "entered", ...when }, prices: [{ pool: "own" }], aim: { kind: "subject" }, effects, ...more },
      { pool: { size: "1", refill: "never" } },
    ),
  ],
});

const swift = ({ world }) =>
  world.all().flatMap((one) => (stat(one, "movement") > stat({ ...one, effects: [] }, "movement") ? one.id : []));
const injuryOf = ({ world }, id) => world.find(id).spent.grit;
const placeOf = ({ world }, id) => world.find(id).place.at;

describe("an aura's bonus", () => {
  const band = (more, setting) => {
    const a = { side: 1, features: [aura({ radius: "2", affects: "allies" }, SWIFT)] };
    const fought = fight({ a, b: { side: 1 }, c: { side: -1 }, d: { at: [4, 0], side: 1 }, ...more }, setting);
    fought.act("a tidy");
    return fought;
  };

  test("goes to the allies inside, and follows its creature", () => {
    const fought = band();
    expect(swift(fought)).toEqual(["a", "b"]);
    fought.act("advance", { path: along(1, 5) });
    expect(swift(fought)).toEqual(["a", "d"]);
  });

  test("comes and goes as a creature is put down freely, and is taken back with a move", () => {
    const fought = band();
    const { exchange } = fought.act("d place", { space: [2, 0] });
    expect(swift(fought)).toEqual(["a", "b", "d"]);
    expect(swift({ world: carryOut(fought.world, undoing([deedOf(exchange)])).draft })).toEqual(["a", "b"]);
  });

  test("stops at a wall, ends with its creature, and with no map reaches nobody else", () => {
    expect(swift(band({}, { board: openBoard("hex", [wallAt(0.5)]) }))).toEqual(["a"]);
    expect(swift(band({}, { board: null }))).toEqual(["a"]);
    const fought = band();
    fought.act("a condition", { condition: "dead", amount: 1 });
    expect(swift(fought)).toEqual([]);
  });

  test("counts once however many give it, and stays while one does", () => {
    const fought = band({ e: { at: [2, 0], side: 1, features: [aura({ radius: "1", affects: "allies" }, SWIFT)] } });
    expect(fought.world.find("b").effects).toHaveLength(1);
    fought.act("a place", { space: [-5, 0] });
    expect(fought.world.find("b").effects.map(({ source }) => source)).toEqual(["e"]);
  });

  test("that was cast lasts its rounds, or until it is dismissed", () => {
    const cast = () => {
      const fought = fight({ a: { features: [zone({ kind: "aura" }, [SWIFT])] }, c: {} });
      fought.act("ability", GIFT);
      return fought;
    };
    const [timed, dismissed] = [cast(), cast()];
    const rounds = [0, 1, 2].map(() => [swift(timed), timed.turn("a")][0]);
    expect(rounds).toEqual([["a", "b"], ["a", "b"], []]);
    dismissed.act("a dismiss a", { name: "Gift" });
    expect(swift(dismissed)).toEqual([]);
  });
});

describe("a zone", () => {
  const POOL = { kind: "burst", radius: "1", range: "9", stays: true };
  function laid(aim, effects, cast, choices = { space: [5, 0] }, more = {}) {
    const fought = fight({ a: { at: [5, -4], features: [zone(aim, effects, more)] }, b: { at: [2, 0] }, ...cast });
    fought.act("ability", { ...GIFT, ...HOT, ...choices });
    return fought;
  }

  test("stays on its spaces as its maker leaves, and on its own map", () => {
    const fought = laid(POOL, [SWIFT], { c: { at: [5, 1] } });
    fought.act("a place", { space: [30, 0] });
    fought.act("b place", { space: [4, 0] });
    expect(swift(fought)).toEqual(["b", "c"]);
    fought.world = worldOf(fought.world.all(), { board: { ...openBoard(), id: "another" } });
    fought.act("a tidy");
    expect(swift(fought)).toEqual([]);
  });

  test("is not made by a failed Manifest", () => {
    const fought = laid(POOL, [SWIFT], { c: { at: [5, 1] } }, { space: [5, 0], dice: { manifest: 1 } });
    expect([swift(fought), fought.world.find("a").effects]).toEqual([[], []]);
  });

  test("hurts those in it as it is made and as their turns start, until it ends", () => {
    const fought = laid(POOL, [FIRE], { b: { at: [5, 0] } });
    const injuries = ["b", "a", "b", "a", "b"].map((id) => [fought.turn(id, HOT.dice), injuryOf(fought, "b")][1]);
    expect(injuries).toEqual([4, 4, 6, 6, 6]);
  });

  test("hurts one who walks through it once for the action, and lets it go on", () => {
    const fought = laid(POOL, [FIRE], { b: { at: [3, 0] } });
    const before = fought.turn("b").b.movement;
    const { b } = fought.act("b advance", { path: [...along(4, 3), ...along(4, 3)], ...HOT });
    expect([injuryOf(fought, "b"), placeOf(fought, "b"), before - b.movement]).toEqual([2, [3, 0], 4]);
  });

  test("hurts one who is forced through it, but not one whom the GM puts there", () => {
    const fought = laid(POOL, [FIRE], { c: { at: [0, 0] } });
    fought.act("b shove", { path: along(3, 8), ...HOT });
    fought.act("c place", { space: [5, 0], path: along(1, 5), ...HOT });
    expect([injuryOf(fought, "b"), injuryOf(fought, "c")]).toEqual([2, 0]);
  });

  test("hurts one who Reaches through it, but not one who shoots through it", () => {
    const gear = { pike: weapon({ extend: 2, range: 5 }) };
    const cast = { b: { at: [4, 0], gear }, c: { at: [6, 0] } };
    const injuries = ["melee", "ranged"].map((action) => {
      const fought = laid({ ...POOL, radius: "0" }, [FIRE], cast);
      fought.turn("b");
      fought.act(`b ${action} c`, { with: "pike", ...HOT });
      return injuryOf(fought, "b");
    });
    expect(injuries).toEqual([2, 0]);
  });

  test("attacks by its Spell's Skill, at no further cost", () => {
    const fought = laid(POOL, [FIRE], {}, undefined, { roll: { kind: "roll", against: "elude" } });
    const { a: before } = fought.turn("b");
    const { rolls, a } = fought.act("b advance", { path: along(3, 4), dice: { a: { attack: 2 } } });
    expect(rolls.map(({ roll, defense, success }) => [roll.skill, defense.skill, success])).toEqual([
      ["magic", "elude", false],
    ]);
    expect([injuryOf(fought, "b"), a.energy]).toEqual([0, before.energy]);
  });

  test.each(["hex", "square", "open"])("that is a solid Wall stops movement while it lasts, on %s", (shape) => {
    const a = { at: [0, 3], features: [zone({ kind: "wall", solid: true, range: "9" }, [])] };
    const fought = fight({ a, b: { at: [2, 0] }, c: { at: [4, 1] } }, { board: openBoard(shape) });
    fought.act("ability", { ...GIFT, space: [4, 0], path: [[4, 1]] });
    fought.act("c shove", { path: [[5, 1]] });
    fought.act("b shove", { path: along(3, 6) });
    expect(["b", "c"].map((id) => placeOf(fought, id).join())).toEqual(["3,0", "5,1"]);
    const tries = [0, 1, 2].map(() => {
      fought.turn("b");
      return fought.try("b advance", { path: along(4, 5), overrule: false }).refused;
    });
    expect(tries).toEqual(["blockedPath", "blockedPath", false]);
  });

  test("that is a solid Wall leaves no gap at a corner", () => {
    const a = { features: [zone({ kind: "wall", solid: true }, [])] };
    const fought = fight({ a, b: { at: [3, 0] } }, { board: openBoard("square"), order: null });
    fought.act("ability", { ...GIFT, space: [4, 0], path: [[3, 1]] });
    expect(fought.try("b advance", { path: [[4, 1]] }).refused).toBe("blockedPath");
  });
});

test("a harmful aura spares its own creature, and waits for the turn of one whom it is brought to", () => {
  const fought = fight({ a: { features: [aura({}, FIRE)] }, b: { at: [4, 0] } });
  fought.act("advance", { path: along(1, 3), ...HOT });
  expect(injuryOf(fought, "b")).toBe(0);
  fought.turn("b", HOT.dice);
  fought.act("b melee a", { dice: { attack: 1, damage: 12 } });
  fought.turn("a", HOT.dice);
  expect([injuryOf(fought, "a"), injuryOf(fought, "b")]).toEqual([0, 2]);
});

describe("a trap", () => {
  const walk = (laid, more, choices) => {
    const fought = fight({ b: { at: [0, 5] }, t: { at: [2, 0], ...laid }, ...more }, { order: ["a", "b"] });
    const before = fought.look().a.movement;
    const { a } = fought.act("advance", { path: along(1, 4), ...HOT, ...choices });
    return Object.assign(fought, { paid: before - a.movement });
  };

  test("hurts one who walks through it, asks nobody, and is spent", () => {
    const fought = walk(trap());
    expect([injuryOf(fought, "a"), placeOf(fought, "a"), fought.paid, fought.asked]).toEqual([2, [4, 0], 4, []]);
    fought.turn("a");
    fought.act("advance", { path: along(3, 1), ...HOT });
    expect(injuryOf(fought, "a")).toBe(2);
  });

  test("that stops ends the move on its space, while it has a charge", () => {
    const fought = walk(trap({ stops: true }));
    expect([placeOf(fought, "a"), fought.paid]).toEqual([[2, 0], 2]);
    fought.turn("a");
    fought.act("advance", { path: [[1, 0], ...along(2, 3)] });
    expect(placeOf(fought, "a")).toEqual([3, 0]);
  });

  test("that trips ends the move too", () => {
    expect(placeOf(walk(trap({}, [{ kind: "inflict", condition: "prone" }])), "a")).toEqual([2, 0]);
  });

  test("can burst, on those who are near as it is set off", () => {
    const fought = walk(trap({}, [FIRE], { aim: { kind: "burst" } }), { c: { at: [2, 1] } });
    expect(["a", "b", "c"].map((id) => injuryOf(fought, id))).toEqual([2, 0, 2]);
  });

  test("lets a flier over it, and its own side if it waits for foes", () => {
    expect(injuryOf(walk(trap(), { a: { elevation: 15, conditions: { flying: 1 } } }), "a")).toBe(0);
    expect(injuryOf(walk({ ...trap({ whose: "foe" }), side: 1 }, { a: { side: 1 } }), "a")).toBe(0);
  });
});

test("each is read back in words", () => {
  const shapes = ["burst", "cone", "line", "wall", "aura"].map((kind) =>
    zone({ kind, sparesUser: true }, [FIRE, SWIFT]),
  );
  const items = [...shapes, aura({}, FIRE), ...trap({ stops: true, within: "1" }).features];
  const readings = items.map((item) => readClause(item.ability.clauses[0], contextAtRest(creature("a", 0), item)));
  expect(unreadable(readings)).toEqual([]);
  expect(readings.map((sentences) => sentences.at(-1).key.endsWith("areaActs"))).toEqual([
    false,
    false,
    false,
    true,
    true,
    true,
    false,
  ]);
});
