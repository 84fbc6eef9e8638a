/** A world that a release saved has to open whole in every later one. The saved files never change. */
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { cardsIn, press, stateOf } from "./fight.js";
import { notifications, useHarness } from "./harness.js";

const { openWorld } = useHarness();
const saved = JSON.parse(readFileSync(new URL("worlds/format-1.json", import.meta.url), "utf8"));

test("a world of format 1 opens whole, and play goes on in it", async () => {
  const world = await openWorld({ data: structuredClone(saved) });
  const player = await world.join("Player");
  const found = await player.evaluate(() => {
    const actors = [...game.actors, ...canvas.scene.tokens.map(({ actor }) => actor)];
    const types = (documents) => [...new Set(documents.map(({ type }) => type))].sort().join(" ");
    return {
      types: [types(actors), types(game.items.contents), types(game.messages.contents)],
      items: game.actors.map(({ items }) => items.size),
      faults: [...actors, ...game.items].flatMap(({ faults }) => faults),
    };
  });
  expect(found).toEqual({
    types: ["character creature object", "armor feature gear part species weapon", "exchange proposal request"],
    items: saved.actors.map(({ items }) => items.length),
    faults: [],
  });
  expect(await stateOf(player, "Troll")).toMatchObject({ grabs: [2], gripped: ["Battleaxe"], major: 0 });
  expect((await stateOf(player, "Goblin 1")).markers).toEqual(["Encumbered 2", "Held"]);
  expect((await stateOf(player, "Goblin 2")).markers).toEqual([]);

  // The GM's return serves the waiting request, and checks every Hold and ride.
  const gm = await world.join("GM");
  await expect.poll(async () => (await stateOf(gm, "Troll")).gear).not.toContain("Javelin");
  expect((await stateOf(gm, "Mage")).markers).toEqual(["Mounted"]);
  const pending = cardsIn(world).find(({ system }) => system.state === "offering");
  await press(world, player, "pass", player.locator(`[data-message-id="${pending._id}"]`));
  expect(cardsIn(world).find(({ _id }) => _id === pending._id).system.state).toBe("applied");

  const mounting = cardsIn(world).find(({ system }) => system.entries[0].intent.action === "mount");
  await press(world, gm, "undo", gm.locator(`[data-message-id="${mounting._id}"]`));
  expect((await stateOf(gm, "Mage")).markers).toEqual([]);
  const drawn = await gm.evaluate(async () => {
    const documents = [...game.actors, ...game.items];
    for (const { sheet } of documents) await sheet.render({ force: true });
    return documents.every(({ sheet }) => sheet.rendered);
  });
  expect([drawn, await notifications(gm), await notifications(player)]).toEqual([true, [], []]);
});
