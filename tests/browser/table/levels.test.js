import { describe, expect, test } from "vitest";
import { press, stateOf, use, withActor } from "../fight.js";
import { dragToken, notifications } from "../harness.js";
import {
  bandit,
  brawler,
  gameOf,
  gearId,
  goblin,
  HIT,
  horse,
  knight,
  lastWarning,
  useTable,
  withToken,
} from "./table.js";

/* global standIn */

const table = useTable(["GM", "Ann"]);
const [GRIDLESS, SQUARE] = [0, 1];

async function asGM(work, argument) {
  await table.gm.evaluate(`(async () => void (await (${work})(${JSON.stringify(argument)})))()`);
  await table.world.settled();
}

const act = table.actAsGM;

async function drag(page, name, ...spaces) {
  await page.bringToFront();
  await dragToken(page, name, ...spaces.map(([i, j]) => ({ i, j })));
  await table.world.settled();
}

const whyNot = (name, action, target) =>
  withActor(
    table.gm,
    name,
    (actor, [action, other]) =>
      game.risingLegends.preview(actor, action, { target: game.scenes.active.tokens.getName(other) }).refusal,
    [action, target],
  );

/** A region over whole squares. */
const addRegion = (name, [row, column, rows, columns], more = {}) =>
  asGM((data) => canvas.scene.createEmbeddedDocuments("Region", [data]), {
    name,
    shapes: [{ type: "rectangle", x: column * 100, y: row * 100, width: columns * 100, height: rows * 100 }],
    ...more,
  });

describe("a move", () => {
  /** The regions that each token has entered since the last call, as a player's client saw it. */
  const entered = () =>
    table.ann.evaluate(() => {
      const moves = Object.groupBy(standIn.moves.splice(0), ({ token }) => token);
      return Object.fromEntries(
        Object.entries(moves).map(([name, own]) => [name, own.flatMap(({ entered }) => entered)]),
      );
    });

  test.for([
    ["its mount", horse([1, 2], { token: { width: 1, height: 1 } }), "mount"],
    ["the creature that it holds", goblin([1, 2]), "grab"],
  ])("walks a token and %s round a corner, and its Undo walks nowhere", async ([, other, action]) => {
    const { world, gm, ann } = table;
    await table.fight([knight([1, 1], { system: { "overrides.movement": 20 } }), other], { grid: SQUARE });
    await act("Knight", "stow", { object: await gearId(gm, "Knight", "Longsword") });
    await act("Knight", action, { target: other.name, free: 12 });
    const column = (await stateOf(gm, "Knight")).at[0] / 100;
    await addRegion("Corner", [3, column, 1, 1]);
    await addRegion("Shortcut", [2, column + 1, 1, 1]);
    const before = await gameOf(gm);
    await entered();
    await drag(ann, "Knight", [3, column], [3, column + 2]);
    expect(await entered()).toEqual({ Knight: ["Corner"], [other.name]: ["Corner"] });
    await press(world, gm, "undo");
    expect(await entered()).toEqual({ Knight: [], [other.name]: [] });
    expect(await gameOf(gm)).toEqual(before);
  });

  test("by quick key steps on a slow link loses none of them", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([1, 1], { system: { "overrides.movement": 20 } })], { grid: SQUARE });
    await withToken(ann, "Knight", (token) => token.object.control());
    await ann.bringToFront();
    world.latency = 150;
    for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await ann.keyboard.press(key, { delay: 30 });
    await world.settled();
    expect(await stateOf(gm, "Knight")).toMatchObject({ at: [300, 200], movement: 17 });
  });

  test("pays for the regions that it crosses, and stays out of impassable ones", async () => {
    const costing = (walk) => ({ behaviors: [{ type: "modifyMovementCost", system: { difficulties: { walk } } }] });
    await table.fight([knight([1, 1])], { grid: SQUARE });
    await addRegion("Mud", [1, 2, 1, 1], costing(3));
    await addRegion("Chasm", [2, 3, 1, 1], costing(null));
    const { movement } = await stateOf(table.gm, "Knight");
    await drag(table.ann, "Knight", [1, 3]);
    await act("Knight", "advance", { path: [[3, 2]] });
    expect(await lastWarning(table.gm)).toContain("cannot be crossed");
    expect(await stateOf(table.gm, "Knight")).toMatchObject({ at: [300, 100], movement: movement - 4 });
  });

  test("follows the world's rule for diagonals, as range does", async () => {
    const useRule = (rule) =>
      asGM((name) => game.settings.set("core", "gridDiagonals", CONST.GRID_DIAGONALS[name]), rule);
    await useRule("RECTILINEAR");
    await table.fight([knight([1, 1]), goblin([4, 4])], { grid: SQUARE });
    const { movement } = await stateOf(table.gm, "Knight");
    await act("Knight", "advance", { path: [[2, 2]] });
    const seen = [movement - (await stateOf(table.gm, "Knight")).movement, await whyNot("Knight", "melee", "Goblin")];
    await useRule("EQUIDISTANT");
    expect(seen).toEqual([2, expect.stringContaining("4 spaces away")]);
  });

  test("is for the GM alone while the game is paused", async () => {
    await table.fight([knight([1, 1])], { grid: SQUARE });
    await asGM(() => game.togglePause(true, { broadcast: true }));
    await use(table.ann, "Knight", "advance", { path: [[1, 2]] });
    await act("Knight", "advance", { path: [[2, 1]] });
    await asGM(() => game.togglePause(false, { broadcast: true }));
    expect([await lastWarning(table.ann), (await stateOf(table.gm, "Knight")).at]).toEqual([
      "The game is paused.",
      [200, 100],
    ]);
  });
});

describe("on two levels", () => {
  const [GROUND, UPPER] = ["defaultLevel0000", "upperFloor000000"];

  /** Those named `upstairs` stand on a floor 10 ft up. */
  async function house(cast, upstairs) {
    await table.fight(cast, { grid: SQUARE, encounter: false });
    await asGM(
      async ([ground, upper, upstairs]) => {
        const { scene } = canvas;
        await scene.levels.get(ground).update({ elevation: { bottom: 0, top: 10 } });
        const levels = [{ _id: upper, name: "Upper", elevation: { bottom: 10, top: 40 } }];
        await scene.createEmbeddedDocuments("Level", levels, { keepId: true });
        const floorFor = (name) =>
          upstairs.includes(name) ? { level: upper, elevation: 10 } : { level: ground, elevation: 0 };
        await scene.updateEmbeddedDocuments(
          "Token",
          scene.tokens.map(({ id, name }) => ({ _id: id, ...floorFor(name) })),
        );
      },
      [GROUND, UPPER, upstairs],
    );
  }
  const addFloor = (area) =>
    addRegion("Floor", area, { elevation: { bottom: 10, top: 10 }, behaviors: [{ type: "defineSurface" }] });
  const standing = (name) =>
    table.gm.evaluate(
      (key) => canvas.scene.tokens.filter(({ name }) => name === key).map(({ level, elevation }) => [level, elevation]),
      name,
    );

  async function knockDown(name, column) {
    await act(name, "condition", { condition: "flying", amount: 1 });
    await withToken(table.gm, name, (token, x) => token.update({ x, elevation: 30 }), column * 100);
    await act(name, "condition", { condition: "prone", amount: 1 });
  }

  test("a flier and what is dropped come to rest on their own floor, in a pile for each", async () => {
    await house([goblin([2, 2]), goblin([2, 2], { name: "Above" })], ["Above"]);
    for (const name of ["Goblin", "Above"])
      await act(name, "drop", { object: await gearId(table.gm, name, "Shortsword") });
    await knockDown("Above", 4);
    expect(await standing("Shortsword")).toEqual([
      [GROUND, 0],
      [UPPER, 10],
    ]);
    expect(await standing("Above")).toEqual([[UPPER, 10]]);
  });

  test("past the edge of a drawn floor a flier falls to the level below, and Undo brings it back up", async () => {
    await house([goblin([2, 2])], ["Goblin"]);
    await addFloor([0, 0, 5, 4]);
    await knockDown("Goblin", 6);
    expect(await standing("Goblin")).toEqual([[GROUND, 0]]);
    await press(table.world, table.gm, "undo");
    expect(await standing("Goblin")).toEqual([[UPPER, 30]]);
  });

  test("a floor stops a throw, except past the edge of one that is drawn", async () => {
    await house([brawler([2, 3]), goblin([2, 2]), bandit([2, 6])], ["Brawler"]);
    await act("Brawler", "stow", { object: await gearId(table.gm, "Brawler", "Battleaxe") });
    await act("Brawler", "grip", { object: await gearId(table.gm, "Brawler", "Javelin") });
    const refusals = () => Promise.all(["Goblin", "Bandit"].map((name) => whyNot("Brawler", "ranged", name)));
    expect(await refusals()).toEqual(["A floor is in the way.", "A floor is in the way."]);
    await addFloor([0, 0, 5, 4]);
    expect(await refusals()).toEqual(["A floor is in the way.", null]);
    await act("Brawler", "ranged", { target: "Bandit", free: 12 });
    expect(await standing("Javelin")).toEqual([[GROUND, 0]]);
  });

  test("a wall stops only those on its own level, and the stairs end a Hold", async () => {
    await house([brawler([2, 2]), goblin([2, 3]), knight([2, 2]), bandit([2, 3])], ["Knight", "Bandit"]);
    await asGM(
      (level) => canvas.scene.createEmbeddedDocuments("Wall", [{ c: [300, 0, 300, 900], levels: [level] }]),
      UPPER,
    );
    expect(await whyNot("Knight", "melee", "Bandit")).toBe("A wall is in the way.");
    await act("Brawler", "grab", { target: "Goblin", ...HIT });
    expect((await stateOf(table.gm, "Brawler")).grabs).toHaveLength(1);
    await withToken(table.gm, "Goblin", (token, level) => token.update({ level, elevation: 10 }), UPPER);
    await table.world.settled();
    expect((await stateOf(table.gm, "Brawler")).grabs).toEqual([]);
  });
});

test("creatures in one space are drawn side by side, each with its own bars and icons", async () => {
  const { world, gm, ann } = table;
  await table.fight([brawler([2, 2]), goblin([2, 3]), goblin([2, 2], { name: "Lurker", token: { hidden: true } })]);
  const drawn = (name) =>
    ann.evaluate((key) => {
      const { mesh, bars, effects, center } = canvas.scene.tokens.getName(key).object;
      return [mesh.position.x - center.x, bars.position.x, effects.position.x, bars.scale.x, effects.scale.x].map(
        Math.fround,
      );
    }, name);
  const whole = [0, 0, 0, 1, 1];
  expect(await drawn("Brawler")).toEqual(whole);
  await act("Brawler", "grab", { target: "Goblin", ...HIT });
  const [holder, held] = [await drawn("Brawler"), await drawn("Goblin")];
  for (const part of [0, 1, 2]) expect(held[part] - holder[part]).toBeGreaterThan(40);
  expect(Math.max(...holder.slice(3), ...held.slice(3))).toBeLessThan(1);
  await press(world, gm, "undo");
  expect([await drawn("Brawler"), await drawn("Goblin")]).toEqual([whole, whole]);
});

describe("a scene's scale", () => {
  async function fightOn(type, scale, column) {
    await table.fight([knight([4, 4]), goblin([4, column])], { grid: type, encounter: false });
    await table.gm.evaluate((grid) => canvas.scene.update({ grid }).then(() => {}), scale);
    await table.world.settled();
  }

  const whyNoMelee = () =>
    table.gm.evaluate(() => {
      const [token, target] = ["Knight", "Goblin"].map((name) => game.scenes.getName("Field").tokens.getName(name));
      return game.risingLegends.preview(token, "melee", { target }).refusal;
    });

  const isWarned = async () => (await notifications(table.gm)).some(({ message }) => /grid|scale/i.test(message));

  test("on a scene of 5 ft squares, a creature 15 ft up is out of Reach", async () => {
    await fightOn(SQUARE, { distance: 5, units: "ft" }, 5);
    await withToken(table.gm, "Goblin", (token) => token.update({ elevation: 15 }));
    await table.world.settled();
    expect(await whyNoMelee()).not.toBeNull();
  });

  test("on a scene of 1.5 m spaces, a neighbour is in Reach, but not once it is 6 m up", async () => {
    await fightOn(SQUARE, { distance: 1.5, units: "m" }, 5);
    expect(await whyNoMelee()).toBeNull();
    await withToken(table.gm, "Goblin", (token) => token.update({ elevation: 6 }));
    await table.world.settled();
    expect(await whyNoMelee()).toContain("Out of Reach");
  });

  test("on a gridless scene of 1 ft to the unit, a creature 4 ft away is in Reach", async () => {
    await fightOn(GRIDLESS, { distance: 1, units: "ft" }, 8);
    expect(await whyNoMelee()).toBeNull();
  });

  test("on a scene of 10 ft squares, a creature 15 ft up is out of Reach, and the GM is warned", async () => {
    await fightOn(SQUARE, { distance: 10, units: "ft" }, 5);
    expect(await isWarned()).toBe(true);
    await withToken(table.gm, "Goblin", (token) => token.update({ elevation: 15 }));
    await table.world.settled();
    expect(await whyNoMelee()).not.toBeNull();
  });
});
