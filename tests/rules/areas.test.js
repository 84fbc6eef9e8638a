import { describe, expect, test } from "vitest";
import { flatten, line, spacesBetween, spacesWithin } from "../../src/rules/board.ts";
import { oddsOf } from "../../src/rules/resolution/odds.ts";
import { questionsOf } from "../../src/rules/resolution/questions.ts";
import { spacesOf } from "../../src/rules/space/areas.ts";
import { openBoard, power, wallAt } from "./cast.js";
import { fight } from "./fight.js";

const FIRE = { kind: "damage", amount: "2", type: "fire" };
const GIFT = { with: "gift" };
const SHAPES = ["hex", "square", "open"];

const caster = (aim, more, clause) => ({
  at: [0, 0],
  features: [power("spell", { roll: { kind: "roll", against: "elude" }, aim, effects: [FIRE], ...clause })],
  ...more,
});

const caughtIn = (fought, choices) =>
  fought.plan("ability", { ...GIFT, ...choices }).area.caught.map(({ use }) => use.target.id);

/** The spaces near the origin on which a creature would be caught, and those that the map would light. */
function covered(aim, choices, board, more) {
  const spaces = spacesWithin(openBoard("square"), [0, 0], 8);
  const crowd = Object.fromEntries(spaces.map((at) => [at.join(), { at }]));
  const fought = fight({ ...crowd, a: caster(aim, more), b: { at: [50, 0] } }, { board, order: null });
  const { area } = fought.plan("ability", { ...GIFT, ...choices });
  const caught = area.caught.map(({ use }) => use.target.id).filter((id) => id !== "a");
  const where = (isIn) => spaces.filter(isIn).map(String).sort();
  return { caught: caught.sort(), lit: spacesOf(board, area.placed).map(String).sort(), where };
}

const AIMS = spacesWithin(openBoard("hex"), [0, 0], 3).filter(([q, r], index) => (q || r) && index % 3 === 0);

const bearing = (board, space) => Math.atan2(...flatten(board, space).toReversed());
const turnBetween = (a, b) => Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));

describe.each(SHAPES)("on a map of the shape %s", (shape) => {
  const board = openBoard(shape);
  const far = (space, from = [0, 0]) => spacesBetween(board, from, space);

  test("a Burst covers what is within its radius", () => {
    const { caught, lit, where } = covered({ kind: "burst", radius: "2", range: "5" }, { space: [3, -1] }, board);
    expect(caught).toEqual(where((space) => far(space, [3, -1]) <= 2));
    expect(lit).toEqual(caught);
  });

  test("a Cone covers what is within its length and its angle, whichever way it points", () => {
    const half = shape === "hex" ? Math.PI / 6 : Math.atan(0.5);
    for (const space of AIMS) {
      const { caught, lit, where } = covered({ kind: "cone", length: "5" }, { space }, board);
      const isAhead = (one) => turnBetween(bearing(board, one), bearing(board, space)) <= half + 1e-6;
      expect(caught, `${space}`).toEqual(where((one) => far(one) > 0 && far(one) <= 5 && isAhead(one)));
      expect(lit).toEqual(caught);
    }
  });

  test("a Cone widens at every second space", () => {
    const { caught } = covered({ kind: "cone", length: "6" }, { space: [1, 0] }, board);
    const rowOf = (id) => (shape === "hex" ? far(id.split(",").map(Number)) : Number(id.split(",")[0]));
    expect([1, 2, 3, 4, 5].map((row) => caught.filter((id) => rowOf(id) === row).length)).toEqual([1, 3, 3, 5, 5]);
  });

  test("a Line is one space wide, and goes on past its aim", () => {
    for (const space of AIMS) {
      const { caught, where } = covered({ kind: "line", length: "6" }, { space }, board);
      const turn = (one) => turnBetween(bearing(board, one), bearing(board, space));
      const isNear = (one) => turn(one) < Math.PI / 2 && Math.hypot(...one) * Math.sin(turn(one)) <= 0.5 + 1e-6;
      const isOn = shape === "open" ? isNear : (one) => line(board, [0, 0], space, 6).map(String).includes(`${one}`);
      expect(caught, `${space}`).toEqual(where((one) => far(one) > 0 && far(one) <= 6 && isOn(one)));
    }
  });

  test("a Wall covers the spaces that it is laid on, and may branch", () => {
    const path = ["3,0", "3,1", "3,0", "4,0"].map((text) => text.split(",").map(Number));
    const { caught } = covered({ kind: "wall", length: "4", range: "6" }, { space: [2, 0], path }, board);
    expect(caught).toEqual(["2,0", "3,0", "3,1", "4,0"]);
  });

  test.each([
    [{ kind: "burst", radius: "3", range: "5" }, [2, 0]],
    [{ kind: "burst", radius: "4" }, [0, 0]],
    [{ kind: "cone", length: "6" }, [5, 0]],
    [{ kind: "line", length: "6" }, [5, 0]],
  ])("a wall stops %j", (aim, space) => {
    const [free, walled] = [board, openBoard(shape, [wallAt(2.5)])].map((one) => covered(aim, { space }, one));
    expect(walled.caught).toEqual(free.caught.filter((id) => Number(id.split(",")[0]) < 2.5));
    expect(walled.caught.length).toBeLessThan(free.caught.length);
    expect(walled.lit).toEqual(walled.caught);
  });
});

describe("height and size", () => {
  const WIDE = [0, 1].flatMap((q) => [0, 1].map((r) => [q, r]));
  const squares = { board: openBoard("square") };

  test("a Burst is a ball, and catches a tall creature that rises into it", () => {
    const cast = {
      a: caster({ kind: "burst", radius: "1", range: "9" }),
      b: { at: [4, 0], elevation: 15, conditions: { flying: 1 } },
      c: { at: [4, 0] },
      d: { at: [5, 0], height: 14 },
    };
    expect(caughtIn(fight(cast), { space: [4, 0] })).toEqual(["c", "d"]);
    expect(caughtIn(fight(cast), { target: "b" })).toEqual(["b", "d"]);
  });

  test.each(["cone", "line"])("a %s that is aimed at a flier rises over those on the ground", (kind) => {
    const cast = { a: caster({ kind, length: "6" }), b: { at: [3, 0], elevation: 25 }, c: { at: [3, 0] } };
    expect(caughtIn(fight(cast), { target: "b" })).toEqual(["b"]);
    expect(caughtIn(fight(cast), { target: "c" })).toEqual(["c"]);
    expect(caughtIn(fight({ ...cast, b: { at: [0, 0], elevation: 25 } }), { target: "b" })).toEqual(["b"]);
  });

  test("a floor between two levels stops it", () => {
    const cast = {
      a: caster({ kind: "burst", radius: "3" }),
      b: { place: { at: [1, 0], elevation: 10, level: "up" } },
    };
    const board = { ...openBoard(), floorBetween: (low, high) => low.level !== high.level };
    expect(caughtIn(fight(cast))).toEqual(["b"]);
    expect(caughtIn(fight(cast, { board }))).toEqual([]);
  });

  test("a large creature is caught once by any of its spaces", () => {
    const cast = { a: caster({ kind: "burst", radius: "1", range: "9" }), b: { at: [3, 0], footprint: WIDE } };
    expect([4, 5, 6].map((q) => caughtIn(fight(cast, squares), { space: [q, 1] }))).toEqual([["b"], ["b"], []]);
  });

  test("a large creature's areas start at its edge", () => {
    const large = { footprint: WIDE };
    expect(covered({ kind: "line", length: "2" }, { space: [6, 1] }, squares.board, large).caught).toEqual([
      "2,1",
      "3,1",
    ]);
    expect(covered({ kind: "burst", radius: "1" }, {}, squares.board, large).lit).toHaveLength(16);
  });
});

describe("using an area", () => {
  const BALL = { kind: "burst", radius: "1", range: "5" };
  const crowd = (aim = BALL, clause = {}) => ({
    a: caster(aim, { side: 1 }, clause),
    b: { at: [3, 0], side: -1 },
    c: { at: [4, 0], side: 1, skills: { elude: 5 } },
    d: { at: [9, 0], side: -1 },
  });

  test("it is paid for and rolled once, and each who is caught defends", () => {
    const defense = ({ by, count }) => Array(count).fill(by === "c" ? 11 : 2);
    const before = fight(crowd()).look();
    const { rolls, a, b, c } = fight(crowd()).act("ability", { ...GIFT, dice: { manifest: 9, defense, damage: 12 } });
    expect(rolls.map(({ target, success }) => `${target} ${success}`)).toEqual([" true", "b true", "c false"]);
    expect(new Set(rolls.map(({ roll }) => roll.key)).size).toBe(1);
    expect([a.energy, b.grit, c.grit]).toEqual([before.a.energy - 1, before.b.grit - 2, before.c.grit]);
  });

  test("each has odds of its own", () => {
    const planned = fight(crowd()).plan("ability", GIFT);
    const [onB, onC] = planned.contests.map((contest) => oddsOf(planned, contest).success);
    expect(onB).toBeGreaterThan(onC);
  });

  test("an empty area is rolled for all the same, and nobody defends", () => {
    const { rolls } = fight(crowd()).act("ability", { ...GIFT, space: [0, 4] });
    expect(rolls.map(({ target, defense }) => [target, defense])).toEqual([["", null]]);
  });

  test("what it does to its user is done once, however many are caught", () => {
    const effects = [FIRE, { kind: "inflict", condition: "weak", tiers: "1", on: "self" }];
    const weakAfter = (space) => fight(crowd(BALL, { effects })).act("ability", { ...GIFT, space }).a.weak;
    expect([weakAfter([3, 0]), weakAfter([0, 4])]).toEqual([1, 1]);
  });

  test("it can spare a side or its user, and an 'only if' passes over those who fail it", () => {
    const wide = { ...BALL, radius: "4" };
    expect(caughtIn(fight(crowd(wide)))).toEqual(["a", "b", "c"]);
    expect(caughtIn(fight(crowd({ ...wide, affects: "foes" })))).toEqual(["b"]);
    expect(caughtIn(fight(crowd({ ...wide, affects: "allies", sparesUser: true })))).toEqual(["c"]);
    expect(caughtIn(fight(crowd({ ...wide, range: "" })))).toEqual(["b", "c"]);
    const nimble = fight(crowd(BALL, { onlyIf: [{ kind: "formula", test: "target.elude >= 5" }] }));
    expect(nimble.act("ability", GIFT).rolls.map(({ target }) => target)).toEqual(["", "c"]);
  });

  test("it is refused out of range, behind a wall, with no aim, and as a Wall that is too long or broken", () => {
    const refusal = (aim, choices, setting) =>
      fight(crowd(aim), setting).try("ability", { ...GIFT, ...choices }).refused;
    const wall = { kind: "wall", length: "2", range: "3" };
    expect(refusal(BALL, { target: "d" })).toBe("outOfRange");
    expect(refusal(BALL, {}, { board: openBoard("hex", [wallAt(1.5)]) })).toBe("wall");
    expect(refusal(BALL, { target: undefined })).toBe("pickOnMap");
    expect(refusal({ kind: "cone" }, { space: [0, 0] })).toBe("pickOnMap");
    expect(refusal({ kind: "cone" }, { target: "d" })).toBe(false);
    expect(refusal(wall, { space: [1, 0], path: line(openBoard(), [1, 0], [1, 2]) })).toBe("wallTooLong");
    expect(refusal(wall, { space: [1, 0], path: [[3, 0]] })).toBe("brokenPath");
    expect(refusal(wall, { space: [3, 0], path: [[4, 0]] })).toBe("outOfRange");
  });

  test("with no map its user names who is caught", () => {
    const fought = fight(crowd(), { board: null });
    const unnamed = { ...GIFT, target: undefined };
    expect(questionsOf(fought.plan("ability", unnamed))[0]).toMatchObject({ kind: "many", field: "targets" });
    expect(fought.try("ability", unnamed).refused).toBe("nameTheCaught");
    const { rolls } = fought.act("ability", { ...unnamed, targets: ["b", "d"] });
    expect(rolls.map(({ target }) => target)).toEqual(["", "b", "d"]);
  });

  test("a trigger sets one off at the other creature", () => {
    const clause = { when: { kind: "hits" }, onlyIf: [], aim: { ...BALL, affects: "foes" }, effects: [FIRE] };
    const cast = { a: { side: 1, features: [power("aspect", clause)] }, b: { side: -1 }, c: { side: -1 } };
    const before = fight(cast).look();
    expect(fight(cast).act("melee", { dice: { damage: 12 } }).c.grit).toBe(before.c.grit - 2);
  });
});
