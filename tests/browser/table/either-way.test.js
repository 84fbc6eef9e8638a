/** Where no source settles what Foundry does, the same game is played each way. See docs/foundry.md. */
import { beforeAll, expect, test } from "vitest";
import { cardsIn, stateOf, use, withActor } from "../fight.js";
import { dragToken } from "../harness.js";
import { openSheet } from "../sheet-tools.js";
import { edit, gameOf, goblin, HIT, knight, useTable, USERS } from "./table.js";

const table = useTable(["GM"]);
const CAST = [knight([2, 2]), goblin([2, 3]), goblin([2, 4], { name: "Second" })];
let peace, fight;

beforeAll(async () => {
  await table.fight(CAST, { encounter: false });
  peace = table.world.dump();
  await table.fight(CAST);
  fight = table.world.dump();
});

async function playUnder(switches, data = peace) {
  const world = await table.openWorld({ users: USERS, data, switches });
  await world.loadDice(Array(200).fill(9));
  const gm = await world.join("GM");
  await gm.click("#sidebar-tabs [data-tab=chat]");
  const act = async (...what) => (await use(gm, ...what), world.settled());
  const sword = await withActor(gm, "Goblin", ({ items }) => {
    const { id, name } = items.find(({ type }) => type === "weapon");
    return { id, name };
  });
  async function undoAll() {
    for (const { _id } of cardsIn(world).toReversed()) {
      await gm.locator(`#chat [data-message-id="${_id}"] [data-control=undo]`).click();
      await expect.poll(() => cardsIn(world).find((card) => card._id === _id).system.state).toBe("undone");
      await world.settled();
    }
  }
  return { world, gm, act, sword, undoAll };
}

const states = (world) => cardsIn(world).map(({ system }) => system.state);

const holdersOf = (page, name) =>
  page.evaluate(
    (wanted) =>
      canvas.scene.tokens.contents.flatMap(({ name, actor }) =>
        actor.items.filter((item) => item.name === wanted).map(({ system }) => `${name} ${system.quantity}`),
      ),
    name,
  );

/** An item that has come back may have its spare id. */
const withoutItemIds = ({ tokens, ...rest }) => ({
  ...rest,
  tokens: tokens.map(({ actor, ...token }) => ({
    ...token,
    actor: actor && {
      ...actor,
      items: actor.items.map(({ _id, ...item }) => JSON.stringify(item)).sort(),
    },
  })),
});

test.each([
  { tokenWritesInBatch: "firstTokenOnly" },
  { batchOptions: "dropped" },
  { lostTokenItem: "refused" },
  { newTokenDelta: "dropped" },
  { embeddedIds: "renewed" },
])("gear and damage pass between unlinked tokens, and back by Undo, with %j", async (switches) => {
  const { world, gm, act, sword, undoAll } = await playUnder(switches);
  const before = await gameOf(gm);
  await gm.evaluate(() => void Hooks.on("risingLegends.action", () => (window.heard = (window.heard ?? 0) + 1)));
  await act("Goblin", "harm", { amount: 2, type: "fire" });
  await act("Goblin", "give", { target: "Second", object: sword.id });
  await act("Second", "drop", { object: sword.id });
  await act("Goblin", "pickUp", { target: sword.name });
  expect(states(world)).toEqual(Array(4).fill("applied"));
  expect((await stateOf(gm, "Goblin")).gear).toContain(sword.name);
  await expect.poll(() => gm.evaluate(() => window.heard)).toBe(4);
  const played = await gameOf(gm);
  await world.reload(gm);
  expect(await gameOf(gm)).toEqual(played);

  await gm.click("#sidebar-tabs [data-tab=chat]");
  await undoAll();
  expect(states(world)).toEqual(Array(4).fill("undone"));
  const comparable = switches.lostTokenItem ? withoutItemIds : (game) => game;
  expect(comparable(await gameOf(gm))).toEqual(comparable(before));
});

test("gear is in one place only, though the GM left after it had arrived and before it had gone", async () => {
  const { world, gm, sword, undoAll } = await playUnder({});
  const before = await gameOf(gm);
  await withActor(
    gm,
    "Goblin",
    (actor, object) => {
      // This tab never gets further than the first step.
      const { modifyBatch } = foundry.documents;
      foundry.documents.modifyBatch = (batch) => modifyBatch(batch).then(() => new Promise(() => undefined));
      void game.risingLegends.use(actor, "drop", { object });
    },
    sword.id,
  );
  await expect.poll(() => holdersOf(gm, sword.name)).toEqual(["Goblin 1", "Second 1", `${sword.name} 1`]);
  await world.reload(gm);
  await expect.poll(() => holdersOf(gm, sword.name)).toEqual(["Second 1", `${sword.name} 1`]);
  await world.settled();
  await gm.click("#sidebar-tabs [data-tab=chat]");
  await undoAll();
  expect(await gameOf(gm)).toEqual(before);
});

test.each([{ partState: "copied" }, { partState: "neverSynced", partsDrawn: "asConfigured" }])(
  "a sheet follows the game and saves what is typed, with %j",
  async (switches) => {
    const { world, gm } = await playUnder(switches);
    const sheet = await openSheet(world, gm, "Knight", "notes");
    await sheet.locator("prose-mirror").first().hover();
    await sheet.locator("prose-mirror button.toggle").first().click();
    const name = sheet.getByLabel("Name", { exact: true });
    for (const given of ["Dame", "Squire"]) {
      await gm.evaluate((to) => game.actors.find(({ type }) => type === "character").update({ name: to }), given);
      await expect.poll(() => name.inputValue()).toBe(given);
    }
    await name.fill("Page");
    await name.press("Enter");
    await world.settled();
    expect(world.dump().actors.map((actor) => actor.name)).toContain("Page");
  },
);

test("bars, a walk, an attack and a Wait come out the same, whichever way core takes them", async () => {
  async function outcomeUnder(switches) {
    const { world, gm, act } = await playUnder(switches, fight);
    await edit(gm, "Knight", { "system.spent.grit": 5 });
    await act("Knight", "melee", { target: "Goblin", ...HIT });
    await dragToken(gm, "Knight", { i: 2, j: 1 }, { i: 4, j: 1 });
    await world.settled();
    await act("Knight", "wait", { target: "Goblin" });
    const bar = await gm.evaluate(() => canvas.scene.tokens.getName("Knight").getBarAttribute("bar1"));
    return { bar, states: states(world), game: await gameOf(gm) };
  }
  const start = await gameOf(table.gm);
  const usual = await outcomeUnder({});
  expect(usual.bar).toMatchObject({ value: usual.bar.max - 5, editable: true });
  const knightIn = ({ tokens }) => tokens.find(({ name }) => name === "Knight");
  expect(knightIn(usual.game)).not.toEqual(knightIn(start));
  expect(usual.states).not.toContain("refused");
  expect(usual.game.turns).not.toEqual(start.turns);
  const others = { unpersistedBars: "missing", combatTurnOption: "overwritten" };
  expect(await outcomeUnder({ ...others, movesSplit: "atEveryWaypoint", tokenCoordinates: "lagging" })).toEqual(usual);
});

test("a visibility mode that a module has added stops no attack, and its card is private", async () => {
  const { world, gm, act } = await playUnder({});
  await gm.evaluate(() => game.settings.set("core", "messageMode", "party").then(() => {}));
  await act("Knight", "melee", { target: "Goblin", ...HIT });
  expect(cardsIn(world).map(({ system }) => [system.state, system.mode])).toEqual([["applied", "gm"]]);
});
