import fc from "fast-check";
import { expect, test } from "vitest";
import { isUnbroken, line, neighbours, spacesBetween, spacesWithin } from "../../src/rules/board.ts";
import { blankCreature } from "../../src/rules/defaults.ts";
import { distanceBetween } from "../../src/rules/space/range.ts";
import { along, CLUB, KNIFE, openBoard, wallAt } from "./cast.js";
import { fight, once } from "./fight.js";

const space = fc.tuple(fc.integer({ min: -6, max: 6 }), fc.integer({ min: -6, max: 6 }));
const grid = fc.constantFrom("hex", "square").map((shape) => openBoard(shape));
const SEEDED = { seed: 21, numRuns: 60 };

/** The steps from any of some spaces to any of others, by flooding the board. */
function searched(board, from, to) {
  const steps = new Map(from.map((start) => [start.join(), 0]));
  for (const [key, count] of steps) {
    if (to.some((end) => end.join() === key)) return count;
    for (const next of neighbours(board, key.split(",").map(Number))) {
      if (!steps.has(next.join())) steps.set(next.join(), count + 1);
    }
  }
}

const distances = (cast, board) => {
  const { world } = fight(cast, { board });
  const [a, b] = world.all();
  return [distanceBetween(world, a, b), distanceBetween(world, b, a)];
};

test("range agrees with a search, between the nearest spaces and both ways", () => {
  const footprint = fc.array(space, { minLength: 1, maxLength: 4 });
  const agrees = (board, a, b) => {
    const cast = { a: { at: [0, 0], footprint: a }, b: { at: [0, 0], footprint: b } };
    expect(distances(cast, board)).toEqual(Array(2).fill(searched(board, a, b)));
  };
  fc.assert(fc.property(grid, footprint, footprint, agrees), SEEDED);
});

test("straight lines", () => {
  const arrives = (board, from, to) => {
    const path = line(board, from, to);
    expect([isUnbroken(board, from, path), path.at(-1) ?? from]).toEqual([true, to]);
  };
  fc.assert(fc.property(grid, space, space, arrives), SEEDED);
});

test("square and open boards", () => {
  expect(["hex", "square", "open"].map((shape) => spacesBetween(openBoard(shape), [0, 0], [3, 4]))).toEqual([7, 4, 5]);
  const square = { board: openBoard("square") };
  expect(
    once(
      "advance",
      {},
      {
        path: [
          [1, 1],
          [2, 2],
        ],
      },
      square,
    ).a.movement,
  ).toBe(3);
  expect(once("reposition", { b: { at: [1, 1] } }, {}, square).b.at).toEqual([2, 2]);
  expect(once("reposition", { b: { at: [0.75, 0] } }, {}, { board: openBoard("open") }).b.at).toEqual([1.5, 0]);
});

test("paths", () => {
  expect(once("advance", {}, { path: [[2, 0]] }).refused).toBe("brokenPath");
  expect(
    once(
      "advance",
      {},
      {
        path: [
          [1.4, 0],
          [2.8, 0],
        ],
      },
    ).refused,
  ).toBe("brokenPath");
  expect(once("advance", {}, { path: [[1.4, 0]] }).a.at).toEqual([1, 0]);
});

test("large footprints", () => {
  const b = {
    size: 2,
    at: [3, 0],
    footprint: [
      [0, 0],
      [-1, 0],
      [-2, 0],
    ],
  };
  expect(once("melee", { b }).success).toBe(true);
  expect(once("melee", { a: { size: -2, at: [2, 0] }, b }).success).toBe(true);
  expect(once("melee", { a: { size: -2 }, b }).refused).toBe("outOfReach");
  expect([once("reposition", { b }).b.at, once("grab", { b }).a.at]).toEqual([
    [4, 0],
    [1, 0],
  ]);
});

test("elevation above, below and overhead", () => {
  const range = ([q, elevation, height = 6]) => distances({ a: { height }, b: { at: [q, 0], elevation } }, openBoard());
  const places = [
    [0, 5],
    [0, 5, 5],
    [0, 20],
    [0, -20],
    [2, 20],
    [5, 20],
    [0, 20, 22],
  ];
  expect(places.map(range)).toEqual([0, 1, 3, 3, 3, 5, 0].map((spaces) => [spaces, spaces]));
  expect(once("advance", {}, { path: [[1, 0]], elevation: 15 }).a).toMatchObject({ elevation: 15, movement: 2 });
});

test("walls", () => {
  const refused = (action, choices) =>
    once(action, { a: { gear: { knife: KNIFE } } }, choices, { board: openBoard("hex", [wallAt(0.5)]) }).refused;
  expect(["melee", "grab", "ranged", "provoke"].map((action) => refused(action))).toEqual([
    "wall",
    "wall",
    "wall",
    false,
  ]);
  expect(refused("advance", { path: along(1, 2) })).toBe("blockedPath");
  expect(
    once("give", { a: { gear: { knife: KNIFE } } }, {}, { order: null, board: openBoard("hex", [wallAt(0.5)]) })
      .refused,
  ).toBe(false);
});

test("no map", () => {
  const scene = fight({ a: { gear: { knife: KNIFE } }, b: { gear: { club: CLUB } } }, { board: null, order: null });
  expect(scene.try("melee", { distance: 2 }).refused).toBe("outOfReach");
  expect(scene.act("ranged", { distance: 5 }).attack.modifier).toBe(-2);
  expect(scene.try("grip").refused).toBe("nothingCarried");
  expect(scene.act("a pickUp a").a.gear).toEqual(["1 knife"]);
  expect([scene.act("disarm").b.freeLimbs, scene.act("reposition").notes, scene.act("grab").b.held]).toEqual([
    2,
    ["moved"],
    1,
  ]);
  expect(scene.try("b advance", { amount: 2 }).refused).toBe("heldBack");
  expect(once("tackle", {}, { distance: 4 }, { board: null })).toMatchObject({
    damage: { dice: 2 },
    a: { movement: 0 },
  });
  expect(once("attackBlind", {}, { targets: ["b"] }, { board: null }).b.grit).toBe(9);
});

const RUNNER = { overrides: { ...blankCreature("").overrides, movement: 9 } };
const squares = (diagonals) => ({ ...openBoard("square"), diagonals });

test("diagonals", () => {
  const counted = {
    equidistant: [1, 2, 3],
    exact: [1, 3, 4],
    oneTwo: [1, 3, 4],
    twoOne: [2, 3, 5],
    rectilinear: [2, 4, 6],
  };
  for (const [rule, spaces] of Object.entries(counted)) {
    const board = squares(rule);
    expect([1, 2, 3].map((steps) => spacesBetween(board, [0, 0], [steps, -steps]))).toEqual(spaces);
    // One step at a time costs what the whole way does.
    const scene = fight({ a: RUNNER, b: { at: [9, 0] } }, { board });
    expect([1, 2, 3].map((step) => 9 - scene.act("advance", { path: [[step, step]] }).a.movement)).toEqual(spaces);
  }
});

test("difficult ground", () => {
  const difficultyAt = ({ at: [q] }, flying) => (flying ? 1 : { 1: 1.5, 2: 2, 3: null }[q]);
  const setting = { board: { ...openBoard(), difficultyAt } };
  const cast = (conditions) => ({ a: { ...RUNNER, conditions }, b: { at: [9, 0] } });
  expect(once("advance", cast(), { path: along(1, 2) }, setting).a.movement).toBe(5);
  expect(once("advance", cast(), { path: along(1, 3) }, setting).refused).toBe("impassable");
  expect(once("advance", cast({ flying: 1 }), { path: along(1, 3) }, setting).a.movement).toBe(6);
});

test("floors", () => {
  const board = {
    ...openBoard(),
    floorUnder: (position) => ({ ...position, elevation: position.level === "upper" ? 5 : 0 }),
    floorBetween: (a, b) => a.level !== b.level,
  };
  const upstairs = (elevation) => ({ at: [1, 0], elevation, level: "upper" });
  const below = { place: { at: [0, 0], elevation: 0, level: "lower" }, gear: { knife: KNIFE } };
  for (const action of ["melee", "ranged"])
    expect(once(action, { a: below, b: { place: upstairs(5) } }, {}, { board }).refused).toBe("floor");
  const flier = { place: upstairs(30), conditions: { flying: 1 }, gear: { club: CLUB } };
  const { b, piles } = once("b condition", { a: below, b: flier }, { condition: "unconscious", amount: 1 }, { board });
  expect([b, ...piles].map(({ elevation }) => elevation)).toEqual([5, 5]);
});

test("large creatures reach through a gap in a wall, and not through a whole one", () => {
  const footprint = spacesWithin(openBoard(), [0, 0], 3);
  const arms = { arm1: { reach: 9 }, arm2: { reach: 9 } };
  const cast = { a: { footprint, parts: arms, gear: { club: CLUB } }, b: { footprint, at: [9, 0] } };
  const refusalWith = (...walls) => once("melee", cast, { with: "club" }, { board: openBoard("hex", walls) }).refused;
  const part = (from, to) => [
    [4.5, from],
    [4.5, to],
  ];
  expect(refusalWith(part(-50, 1.8), part(2.2, 50))).toBe(false);
  expect(refusalWith(part(-50, 2), part(2, 50))).toBe("wall");
});
