import { describe, expect, test } from "vitest";
import { dragToken, eachWay, notifications, tokenMoves, useHarness } from "../browser/harness.js";
import { buildFixture, FIELD, id } from "./fixture.js";

const { openWorld } = useHarness({ systemFolder: await buildFixture() });

const [HERO, GREY, BLACK] = FIELD.scenes[0].tokens;
const [GROUND, LOFT] = ["defaultLevel0000", id("loft")];
const LEVELS = [
  { _id: GROUND, name: "Ground", elevation: { bottom: 0, top: 20 } },
  { _id: LOFT, name: "Loft", elevation: { bottom: 20, top: 40 } },
];

const space = (name, x, y, more) => ({ name, shapes: [{ type: "rectangle", x, y, width: 100, height: 100 }], ...more });
const costs = (difficulties) => ({ behaviors: [{ type: "modifyMovementCost", system: { difficulties } }] });

async function table(scene, options) {
  const world = await openWorld({ data: { ...FIELD, scenes: [{ ...FIELD.scenes[0], ...scene }] }, ...options });
  return { world, gm: await world.join("GM") };
}

const move = (page, name, waypoints, options) =>
  page.evaluate(
    async ([who, ...parameters]) => {
      const token = game.scenes.active.tokens.getName(who);
      return [await token.move(...parameters), token._source.x, token._source.y, token._source.elevation];
    },
    [name, waypoints, options],
  );

describe("a move", () => {
  const regions = [space("Pit", 300, 200), space("Corner", 200, 100)];
  const corner = [{ x: 200, y: 100 }, { x: 400 }];
  const entered = async (page) => (await tokenMoves(page)).flatMap((seen) => seen.entered);

  test("with only an end point is a straight line, alone or in a batch", async () => {
    const { gm } = await table({ regions });
    await gm.evaluate(async (_id) => {
      await canvas.scene.tokens.get(_id).update({ x: 400, y: 100 });
      const updates = [{ _id, x: 200, y: 300 }];
      await foundry.documents.modifyBatch([{ action: "update", documentName: "Token", parent: canvas.scene, updates }]);
    }, HERO._id);
    expect((await tokenMoves(gm)).map(({ path }) => path.map(({ x }) => x))).toEqual([
      [200, 400],
      [400, 200],
    ]);
    expect(await entered(gm)).toEqual(["Pit", "Pit"]);
  });

  test("in an update follows the waypoints under `movement`, past a checkpoint too", async () => {
    const { world, gm } = await table({ regions });
    const movement = { [HERO._id]: { waypoints: [{ ...corner[0], checkpoint: true }, corner[1]] } };
    await gm.evaluate((options) => void canvas.scene.tokens.getName("Hero").update({}, options), { movement });
    await world.settled();
    expect(await entered(gm)).toEqual(["Corner"]);
    expect(world.dump().scenes[0].tokens[0]).toMatchObject({ x: 400, y: 100 });
  });

  test.each(eachWay("movesSplit"))("with waypoints follows them, for every client, under %j", async (switches) => {
    const { world, gm } = await table({ regions }, { switches });
    const player = await world.join("Player");
    const instructions = { [HERO._id]: { waypoints: corner }, [GREY._id]: { destination: { y: 800 } } };
    const completed = await gm.evaluate((given) => canvas.scene.moveTokens(given), instructions);
    await world.settled();
    expect(completed).toEqual({ [HERO._id]: true, [GREY._id]: false });
    expect(await entered(player)).toEqual(["Corner"]);
    expect(world.dump().scenes[0].tokens).toMatchObject([{ x: 400, y: 100 }, { y: 500 }, { y: 300 }]);
    expect(world.writes).toHaveLength({ atCheckpoints: 1, atEveryWaypoint: 2 }[switches.movesSplit]);
  });

  test("by displacing passes walls, and enters only the region at its end", async () => {
    const { gm } = await table({ regions: [space("Between", 200, 500), space("End", 200, 700)] });
    expect(await move(gm, "Hero", { y: 700, action: "displace" })).toEqual([true, 200, 700, 0]);
    expect(await entered(gm)).toEqual(["End"]);
    expect(await gm.evaluate(() => [...canvas.scene.tokens.getName("Hero").regions].map(({ name }) => name))).toEqual([
      "End",
    ]);
  });

  test("stops before ground that its action cannot pass", async () => {
    const { gm } = await table({ regions: [space("Lava", 200, 100, costs({ walk: null, fly: 1.6 }))] });
    const difficulties = await gm.evaluate(
      () => canvas.scene.regions.contents[0].behaviors.contents[0].system.difficulties,
    );
    expect(difficulties).toMatchObject({ walk: null, climb: null, fly: 1.5, swim: 1, displace: 1 });
    expect(await move(gm, "Hero", { y: 0 })).toEqual([false, 200, 200, 0]);
    expect(await move(gm, "Hero", { y: 0, action: "fly" })).toEqual([true, 200, 0, 0]);
    expect(await move(gm, "Hero", { y: 300 }, { constrainOptions: { ignoreCost: true } })).toEqual([true, 200, 300, 0]);
  });

  test.each(eachWay("tokenCoordinates"))("shows in the prepared coordinates as %j says", async (switches) => {
    const { gm } = await table({}, { switches });
    const seen = await gm.evaluate(async () => {
      const token = await canvas.scene.tokens.getName("Hero").update({ x: 0 });
      const during = token.x;
      await token.object.movementAnimationPromise;
      return [during, token.x];
    });
    expect(seen).toEqual([{ final: 0, lagging: 200 }[switches.tokenCoordinates], 0]);
  });

  test("by a player's hand waits while the game is paused", async () => {
    const { world, gm } = await table();
    await gm.evaluate(() => game.togglePause(true, { broadcast: true }));
    await world.settled();
    const player = await world.join("Player");
    await dragToken(player, "Hero", { i: 1, j: 2 });
    await world.settled();
    expect([world.writes, await notifications(player)]).toMatchObject([
      [],
      [{ message: expect.stringContaining("paused") }],
    ]);
    await gm.evaluate(() => game.togglePause(false, { broadcast: true }));
    await world.settled();
    await dragToken(player, "Hero", { i: 1, j: 2 });
    await world.settled();
    expect(world.dump().scenes[0].tokens[0].y).toBe(100);
  });
});

describe("levels", () => {
  const upstairs = { levels: LEVELS, tokens: [{ ...HERO, level: LOFT, elevation: 20, depth: 2 }, GREY, BLACK] };

  test("have floors of their own, and a client draws only the one that it views", async () => {
    const { world, gm } = await table(upstairs);
    const player = await world.join("Player");
    await world.settled();
    const drawn = () => [canvas.level.elevation.base, canvas.tokens.placeables.map(({ name }) => name)];
    expect(await gm.evaluate(drawn)).toEqual([0, ["Grey", "Black"]]);
    expect(await player.evaluate(drawn)).toEqual([20, ["Hero"]]);
    const layers = () =>
      canvas.scene.tokens
        .getName("Hero")
        .getOccupiedGridSpaceOffsets()
        .map(({ k }) => k);
    expect(await gm.evaluate(layers)).toEqual([4, 5]);
    expect(await gm.evaluate(() => game.users.players.map((user) => [user.viewedScene, user.viewedLevel]))).toEqual([
      [id("field"), LOFT],
    ]);
    await move(gm, "Grey", { level: LOFT, elevation: 20 });
    await world.settled();
    expect(await player.evaluate(drawn)).toEqual([20, ["Hero", "Grey"]]);
  });

  test("keep their walls to themselves", async () => {
    const { gm } = await table({ ...upstairs, walls: [{ c: [0, 600, 1200, 600], levels: [GROUND] }] });
    expect(await move(gm, "Hero", { y: 700 })).toEqual([true, 200, 700, 20]);
    expect(await move(gm, "Grey", { y: 700 })).toEqual([false, 500, 500, 0]);
  });

  test("stop a fall only where a region makes a surface", async () => {
    const boards = space("Boards", 200, 300, {
      elevation: { bottom: 20, top: 40 },
      behaviors: [{ type: "defineSurface" }],
    });
    const { gm } = await table({ ...upstairs, regions: [boards] });
    expect(
      await gm.evaluate(() => canvas.scene.getSurfaces({ type: "move" }).map(({ elevation }) => elevation)),
    ).toEqual([20]);
    expect(await move(gm, "Hero", { elevation: 0 })).toEqual([false, 200, 300, 20]);
    expect(await move(gm, "Hero", [{ x: 100 }, { elevation: 0 }])).toEqual([true, 100, 300, 0]);
  });
});

test("a grid has the scene's distance and units, and the world's rule for diagonals", async () => {
  const { gm } = await table({ grid: { type: 1, distance: 2, units: "m" } }, { settings: { "core.gridDiagonals": 6 } });
  const facts = await gm.evaluate(() => {
    const { grid } = canvas;
    const [here, there] = [
      { i: 0, j: 0 },
      { i: 2, j: 2 },
    ];
    const isIllegal = grid.diagonals === CONST.GRID_DIAGONALS.ILLEGAL;
    return [
      grid.distance,
      grid.units,
      isIllegal,
      grid.getAdjacentOffsets(here).length,
      grid.getDirectPath([here, there]).length,
    ];
  });
  expect(facts).toEqual([2, "m", true, 4, 5]);
});

describe("a token's bars and icons", () => {
  const boxes = (page) =>
    page.evaluate((tokenId) => {
      const box = (part) => document.querySelector(`[data-token-id=${tokenId}] ${part}`).getBoundingClientRect();
      return [".art", ".bar1", ".status"].map((part) =>
        [box(part).x - box(".border").x, box(part).width].map(Math.round),
      );
    }, HERO._id);

  async function shownTable() {
    const { world, gm } = await table({ tokens: [{ ...HERO, displayBars: 50 }] });
    await gm.evaluate(() => game.actors.getName("Hero").toggleStatusEffect("prone"));
    return { world, gm };
  }

  test("stay with its footprint whatever its texture does", async () => {
    const { world, gm } = await shownTable();
    await gm.evaluate(() =>
      canvas.scene.tokens.contents[0].update({ texture: { scaleX: 0.5, scaleY: 0.5, anchorX: 0 } }),
    );
    await world.settled();
    expect(await boxes(gm)).toEqual([
      [50, 50],
      [0, 100],
      [0, 20],
    ]);
  });

  test("move only if a system moves them, and core puts the texture back after a move", async () => {
    const { world, gm } = await shownTable();
    await gm.evaluate(() => {
      const [{ mesh, bars }] = canvas.tokens.placeables;
      mesh.position.x += 30;
      bars.position.set(30, 0);
      bars.scale.set(0.5);
    });
    expect(await boxes(gm)).toEqual([
      [30, 100],
      [30, 50],
      [0, 20],
    ]);
    await move(gm, "Hero", { x: 300 });
    await world.settled();
    expect(await boxes(gm)).toEqual([
      [0, 100],
      [30, 50],
      [0, 20],
    ]);
  });
});

describe("an encounter", () => {
  test("that core makes for a token is linked to no scene", async () => {
    const { world, gm } = await table();
    await gm.evaluate(() => canvas.scene.tokens.getName("Grey").toggleCombatant());
    expect(world.dump().combats).toMatchObject([{ scene: null, active: true, combatants: [{ sceneId: id("field") }] }]);
  });

  test("raises combatTurn or combatRound for core's own steps, on the client that takes them", async () => {
    const { world, gm } = await table();
    const player = await world.join("Player");
    for (const page of [gm, player]) {
      await page.evaluate(() => {
        globalThis.raised = [];
        for (const hook of ["combatTurn", "combatRound", "combatTurnChange"]) {
          Hooks.on(hook, ({ round, turn }) => globalThis.raised.push(`${hook} ${round}.${turn}`));
        }
      });
    }
    await gm.evaluate(async () => {
      const combat = await Combat.create({ round: 1, turn: 0, combatants: [{ name: "A" }, { name: "B" }] });
      await combat.nextTurn();
      await combat.nextTurn();
      await combat.update({ turn: 1 });
    });
    await world.settled();
    const changes = ["1.1", "2.0", "2.1"].map((state) => `combatTurnChange ${state}`);
    expect(await gm.evaluate(() => globalThis.raised)).toEqual([
      "combatTurn 1.0",
      changes[0],
      "combatRound 1.1",
      changes[1],
      changes[2],
    ]);
    expect(await player.evaluate(() => globalThis.raised)).toEqual(changes);
  });

  test("finds no actor for an unlinked token while the world loads", async () => {
    const combatants = [HERO, GREY].map(({ _id, actorId }) => ({ tokenId: _id, actorId, sceneId: id("field") }));
    const gm = await (await openWorld({ data: { ...FIELD, combats: [{ combatants }] } })).join("GM");
    const names = () =>
      game.combat.combatants.map(({ actorAtFirst, actor }) => [actorAtFirst?.name ?? null, actor.name]);
    expect(await gm.evaluate(names)).toEqual([
      ["Hero", "Hero"],
      [null, "Wolf"],
    ]);
  });
});
