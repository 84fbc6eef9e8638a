import { describe, expect, test } from "vitest";
import { cardsIn, lastCard, press, stateOf, use, uuidOf, withActor } from "../fight.js";
import { dragToken } from "../harness.js";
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
  newestCard,
  post,
  useTable,
  USERS,
  withToken,
} from "./table.js";

const table = useTable();
const GRIDS = { squares: 1, "odd rows": 2, "even rows": 3, "odd columns": 4, "even columns": 5 };
const GRIDLESS = 0;
const SQUARES = { grid: GRIDS.squares };

/** Why a melee attack is refused, as the attacker's user is told. */
const whyNot = (name, target, page = table.gm) =>
  withActor(
    page,
    name,
    (actor, other) =>
      game.risingLegends.preview(actor, "melee", { target: game.scenes.active.tokens.getName(other) }).refusal,
    target,
  );

const spaceOf = (name) =>
  table.bob.evaluate((key) => {
    const { i, j } = canvas.grid.getOffset(canvas.scene.tokens.getName(key).getCenterPoint());
    return [i, j];
  }, name);

async function drag(page, name, ...spaces) {
  await page.bringToFront();
  await dragToken(page, name, ...spaces.map(([i, j]) => ({ i, j })));
  await table.world.settled();
}

describe("range", () => {
  /** Runs in a page. For each pair of tokens: the range that the rules give, and the steps that a search takes. */
  function measureAll() {
    const { grid, tokens } = canvas.scene;
    const cellsOf = (token) => token.getOccupiedGridSpaceOffsets().map(({ i, j }) => `${i} ${j}`);
    const around = (cell) => {
      const [i, j] = cell.split(" ").map(Number);
      return grid.getAdjacentOffsets({ i, j }).map((next) => `${next.i} ${next.j}`);
    };
    const search = (from, to) => {
      let [reached, steps] = [new Set(cellsOf(from)), 0];
      for (; !cellsOf(to).some((cell) => reached.has(cell)); steps++)
        reached = new Set([...reached, ...[...reached].flatMap(around)]);
      return steps;
    };
    // A rat has Reach 0, so its refusal gives any range above 0.
    const ruled = (from, target) => {
      const { refusal } = game.risingLegends.preview(from, "melee", {
        target,
        with: from.actor.items.getName("Teeth").id,
      });
      return refusal ? Number(/(\d+) spaces? away/.exec(refusal)[1]) : 0;
    };
    const pairs = tokens.contents.flatMap((from) => tokens.filter((to) => to !== from).map((to) => [from, to]));
    return { ruled: pairs.map((pair) => ruled(...pair)), searched: pairs.map((pair) => search(...pair)) };
  }

  test.for(Object.entries(GRIDS))(
    "agrees with a search of the grid on %s, for tokens of any size",
    async ([, grid]) => {
      const spots = [
        [0, 0],
        [1, 0],
        [2, 3],
        [2, 3],
        [3, 4],
        [7, 1],
        [4, 9],
        [5, 6, 2],
        [2, 3, 2],
        [1, 8, 3],
        [4, 10, 4],
      ];
      const cast = spots.map(([i, j, size = 1], index) =>
        goblin([i, j], { name: `Rat ${index}`, slug: "rat", token: { width: size, height: size } }),
      );
      await table.fight(cast, { grid, encounter: false });
      const { ruled, searched } = await table.gm.evaluate(measureAll);
      expect(ruled).toEqual(searched);
      expect(searched).toEqual(expect.arrayContaining([0, 1, 2, 9]));
    },
  );

  test("on a gridless map it is the straight distance, and a Grab's move is undone to the pixel", async () => {
    const { world, gm, bob } = table;
    await table.fight([brawler([1, 1]), bandit([4, 5]), goblin([1.63, 1.77])], { grid: GRIDLESS });
    expect(await whyNot("Brawler", "Bandit")).toContain("5 spaces away");
    const before = await gameOf(gm);
    await use(bob, "Brawler", "grab", { target: "Goblin", ...HIT });
    await world.settled();
    expect(newestCard(world).state).toBe("applied");
    expect((await stateOf(bob, "Goblin")).at).toEqual([100, 100]);
    await press(world, gm, "undo");
    expect(await gameOf(gm)).toEqual(before);
  });

  test.for(Object.entries({ ...GRIDS, "no grid": GRIDLESS }))(
    "with %s, an odd grid size and metres, moves and piles land whole and are undone exactly",
    async ([, grid]) => {
      const { world, gm } = table;
      const token = { elevation: 1 };
      await table.fight([brawler([2, 2], { token }), goblin([2, 2], { token })], { grid, encounter: false });
      await gm.evaluate(async () => {
        const scene = await canvas.scene.update({ grid: { size: 75, distance: 1.5 } });
        await scene.updateEmbeddedDocuments(
          "Token",
          scene.tokens.map((one) => ({ _id: one.id, ...one.getSnappedPosition() })),
        );
      });
      await world.settled();
      const before = await gameOf(gm);
      const by = await uuidOf(gm, "Goblin");
      const intents = [
        { action: "drop", by, object: await gearId(gm, "Goblin", "Shortsword") },
        { action: "place", by, space: [3.337, 4.1], elevation: 3.333333 + 5.1 },
      ];
      await post(world, gm, { kind: "act", intents, mode: "public", scene: "" });
      expect([newestCard(world).state, (await gameOf(gm)).tokens.length]).toEqual(["applied", 3]);
      await press(world, gm, "undo");
      expect(await gameOf(gm)).toEqual(before);
    },
  );

  test("above, below and straight overhead, it counts the layers between, the same both ways", async () => {
    const at = (name, space, elevation) => goblin(space, { name, token: { elevation } });
    const cast = [at("Ground", [2, 2], 0), at("Overhead", [2, 2], 20), at("Below", [2, 3], -15), at("Far", [2, 8], 10)];
    await table.fight(cast, { encounter: false });
    for (const [name, spaces] of Object.entries({ Overhead: 4, Below: 3, Far: 6 })) {
      expect(await whyNot("Ground", name)).toContain(`: ${spaces} spaces away`);
      expect(await whyNot(name, "Ground")).toContain(`: ${spaces} spaces away`);
    }
  });

  test("a wall is in the way until it is opened, moved or deleted", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([3, 3]), goblin([3, 4])], { ...SQUARES, walls: [[400, 0, 400, 1000]] });
    const after = async (changes) => {
      await gm.evaluate(
        (given) => canvas.scene.walls.contents[0][given ? "update" : "delete"](given ?? {}).then(() => {}),
        changes,
      );
      await world.settled();
      return whyNot("Knight", "Goblin", ann);
    };
    expect(await after({ door: 1 })).toBe("A wall is in the way.");
    expect(await after({ ds: 1 })).toBeNull();
    expect(await after({ ds: 0, c: [1500, 0, 1500, 1000] })).toBeNull();
    expect(await after({ c: [0, 750, 750, 0] })).toBe("A wall is in the way.");
    expect(await after(null)).toBeNull();
  });

  test("of 2,000 walls, a plan reads only those that are near", async () => {
    await table.fight([knight([3, 3]), goblin([3, 4])], { ...SQUARES, walls: [[400, 0, 400, 1000]] });
    const data = table.world.dump();
    for (let index = 0; index < 2000; index++) data.scenes[0].walls.push({ c: [1000, index / 2, 1500, index / 2] });
    const world = await table.openWorld({ users: USERS, data });
    const gm = await world.join("GM", { canvas: false });
    await whyNot("Knight", "Goblin", gm);
    await gm.evaluate(() => {
      window.wallsRead = new Set();
      for (const wall of game.scenes.active.walls) {
        for (const [key, value] of Object.entries({ c: wall.c, move: wall.move })) {
          Object.defineProperty(wall, key, { get: () => (window.wallsRead.add(wall), value) });
        }
      }
    });
    expect(await whyNot("Knight", "Goblin", gm)).toBe("A wall is in the way.");
    expect(await gm.evaluate(() => window.wallsRead.size)).toBe(1);
  });
});

describe("a drag", () => {
  const movementOf = async (name) => (await stateOf(table.bob, name)).movement;

  test("on its turn is an Advance whoever drags, and out of turn is for the GM alone", async () => {
    const { world, gm, ann, bob } = table;
    await table.fight([knight([2, 2]), brawler([5, 2])]);
    const full = await movementOf("Knight");
    await drag(ann, "Knight", [2, 3], [3, 3]);
    await drag(gm, "Knight", [3, 4]);
    expect([await spaceOf("Knight"), await movementOf("Knight")]).toEqual([[3, 4], full - 3]);
    await press(world, gm, "undo");
    expect([await spaceOf("Knight"), await movementOf("Knight")]).toEqual([[3, 3], full - 2]);
    await drag(ann, "Knight", [3, 14]);
    expect(await lastWarning(ann)).toContain("Go less far");

    await gm.keyboard.down("Alt");
    await drag(gm, "Knight", [3, 12]);
    await gm.keyboard.up("Alt");
    expect([await spaceOf("Knight"), await movementOf("Knight")]).toEqual([[3, 12], full - 2]);

    const rested = await movementOf("Brawler");
    await drag(bob, "Brawler", [5, 4]);
    expect([await spaceOf("Brawler"), await lastWarning(bob)]).toEqual([[5, 2], "It is not the turn of Brawler."]);
    await drag(gm, "Brawler", [5, 4]);
    expect([await spaceOf("Brawler"), await movementOf("Brawler")]).toEqual([[5, 4], rested]);
  });

  test("makes one offer for its whole path, and a Hinder stops it there", async () => {
    const { world, gm, ann } = table;
    await table.fight([goblin([2, 1]), knight([2, 3], { habits: { hinderMovement: "ask" } })], SQUARES);
    await drag(gm, "Goblin", [2, 5]);
    expect(newestCard(world).entries[0].offers).toHaveLength(1);
    expect(await spaceOf("Goblin")).toEqual([2, 1]);
    await press(world, ann, "take");
    expect(await spaceOf("Goblin")).toEqual([2, 2]);
    expect(await lastCard(ann).innerText()).toContain("Goblin is stopped");
  });

  test("takes a mount along with its rider, and a Held creature with its Holder, but not through a wall", async () => {
    const { world, gm, ann, bob } = table;
    const cast = [knight([1, 1]), horse([1, 2], { token: { width: 1, height: 1 } }), brawler([5, 2]), goblin([5, 3])];
    await table.fight(cast, { ...SQUARES, walls: [[500, 0, 500, 1000]], encounter: false });
    await use(ann, "Knight", "mount", { target: "Horse" });
    await use(bob, "Brawler", "grab", { target: "Goblin", ...HIT });
    await world.settled();
    const move = async (page, name, row, column) => {
      await withToken(page, name, (token, to) => token.move(to, { method: "dragging" }), {
        x: column * 100,
        y: row * 100,
      });
      await world.settled();
    };
    for (const [page, name, row] of [
      [ann, "Knight", 1],
      [bob, "Brawler", 5],
    ])
      await move(page, name, row, 8);
    const spaces = () => Promise.all(cast.map(({ name }) => spaceOf(name)));
    expect(await spaces()).toEqual([
      [1, 4],
      [1, 4],
      [5, 4],
      [5, 4],
    ]);
    await move(gm, "Horse", 3, 1);
    expect((await spaces()).slice(0, 2)).toEqual([
      [3, 1],
      [3, 1],
    ]);
    expect((await stateOf(bob, "Knight")).markers).toContain("Mounted");
    for (const page of [ann, bob]) expect(await gameOf(page)).toEqual(await gameOf(gm));
  });
});

test("dropped things form one pile, which goes when it is emptied and returns on Undo", async () => {
  const { world, gm, bob } = table;
  await table.fight([brawler([2, 2]), goblin([6, 6])]);
  const piles = () =>
    bob.evaluate(() =>
      canvas.scene.tokens
        .filter(({ actor }) => actor.system.pile)
        .map(({ name, actor }) => [name, ...actor.items.map((item) => `${item.system.quantity} ${item.name}`).sort()]),
    );
  const act = async (action, choices) => (await use(bob, "Brawler", action, choices), world.settled());
  const start = await gameOf(gm);
  const javelin = await gearId(bob, "Brawler", "Javelin");
  await act("drop", { object: javelin, amount: 1 });
  expect(await piles()).toEqual([["Javelin", "1 Javelin"]]);
  await act("drop", { object: javelin, amount: 1 });
  await gm.evaluate(() =>
    game.actors
      .getName("Dropped things")
      .delete()
      .then(() => {}),
  );
  expect(await piles()).toEqual([["Javelin", "2 Javelin"]]);
  await act("drop", { object: await gearId(bob, "Brawler", "Battleaxe") });
  expect(await piles()).toEqual([["Dropped things", "1 Battleaxe", "2 Javelin"]]);
  await press(world, gm, "undo");

  const dropped = await gameOf(gm);
  await act("pickUp", { target: "Javelin", object: await gearId(bob, "Javelin", "Javelin"), amount: 2 });
  expect(await piles()).toEqual([]);
  await press(world, gm, "undo");
  expect(await gameOf(gm)).toEqual(dropped);
  for (const { _id } of cardsIn(world).slice(0, 2).reverse())
    await press(world, gm, "undo", gm.locator(`[data-message-id="${_id}"]`));
  expect(await gameOf(gm)).toEqual(start);
});
