import { beforeAll, describe, expect, test } from "vitest";
import { useHarness } from "../browser/harness.js";
import { buildFixture, id } from "./fixture.js";

/* global _del, _replace */

const { openWorld } = useHarness({ systemFolder: await buildFixture() });

const spell = (name, system) => ({ _id: id(name), name, type: "spell", system });

describe("a data model", () => {
  let gm;
  beforeAll(async () => {
    gm = await (await openWorld()).join("GM", { canvas: false });
  });
  const make = (system) => gm.evaluate((data) => new Item(data).toObject().system, spell("Spark", system));

  test("fills in, casts, rounds, clamps and trims", async () => {
    expect(await make({ range: { near: "2.4", far: 500 }, tags: [" fire "], runes: { a: {}, bad: {} } })).toEqual({
      range: { near: 2, far: 99 },
      tags: ["fire"],
      runes: { a: { power: 1 } },
      notes: {},
    });
  });

  test.each([
    [{ range: { near: "soon" } }, "system.range.near must be a finite number"],
    [{ range: { near: null } }, "system.range.near may not be null"],
    [{ tags: ["fire", "jam"] }, 'system.tags.1 "jam" is not a valid choice'],
    [{ runes: { a: { glow: 1 } } }, "system.runes.a.glow is not in the schema"],
    [{ range: { near: 9, far: 3 } }, "near is beyond far"],
  ])("refuses %j", (system, message) => expect(make(system)).rejects.toThrow(message));

  test("migrates an update by itself, and validates it together with the rest", async () => {
    const result = await gm.evaluate(async () => {
      const item = await Item.create({ name: "Bolt", type: "spell", system: { tags: ["ice"] } });
      CONFIG.Item.dataModels.spell.migrated.length = 0;
      await item.update({ "system.reach": 7 });
      const [first] = CONFIG.Item.dataModels.spell.migrated;
      const refusal = await item.update({ "system.range.near": 8 }).catch(({ message }) => message);
      return [first, item.system.range, item.system.tags.has("ice"), refusal];
    });
    expect(result).toEqual([
      { keys: ["reach"], partial: true },
      { near: 1, far: 7 },
      true,
      expect.stringContaining("near is beyond far"),
    ]);
  });

  test("merges a typed object by key, and obeys _del and _replace", async () => {
    const steps = await gm.evaluate(async () => {
      const item = await Item.create({ name: "Ward", type: "spell", system: { runes: { a: { power: 3 } } } });
      const seen = [];
      for (const runes of [{ b: {} }, { a: _del }, _replace({ c: { power: 2 } })]) {
        seen.push((await item.update({ system: { runes } })).system.runes);
      }
      return seen;
    });
    expect(steps).toEqual([{ a: { power: 3 }, b: { power: 1 } }, { b: { power: 1 } }, { c: { power: 2 } }]);
  });
});

test("a migration on reading is stored only by a write that does not diff", async () => {
  const world = await openWorld({ data: { items: [spell("Old", { reach: 4 })] } });
  const gm = await world.join("GM", { canvas: false });
  const save = (options) =>
    game.items.contents[0].update({ system: game.items.contents[0].toObject().system }, options);
  await gm.evaluate(save, {});
  expect(world.dump().items[0].system).toEqual({ reach: 4 });
  await gm.evaluate(save, { diff: false, recursive: false });
  expect(world.dump().items[0].system).toEqual({ range: { near: 1, far: 4 }, tags: [], runes: {}, notes: {} });
});

test("an invalid document, owned or not, is reached by getInvalid and can be mended", async () => {
  const junk = spell("Junk", { range: { near: "soon" } });
  const world = await openWorld({
    data: { items: [junk], actors: [{ name: "Mage", type: "character", items: [junk] }] },
  });
  const gm = await world.join("GM", { canvas: false });
  const result = await gm.evaluate(async (junkId) => {
    const collections = [game.items, game.actors.getName("Mage").items];
    const state = () => collections.map((items) => [items.size, items.invalidDocumentIds.size]);
    const before = [state(), game.items.getInvalid(junkId).system.range.near, game.data.items[0].system.range.near];
    for (const items of collections) await items.getInvalid(junkId).update({ "system.range.near": 2 });
    return [...before, state()];
  }, junk._id);
  expect(result.map(String)).toEqual(["0,1,0,1", "1", "soon", "1,0,1,0"]);
});

test("a world's compendium takes a GM's writes while it is unlocked", async () => {
  const documents = [{ _id: id("mage"), name: "Mage", type: "character", items: [spell("Spark", {})] }];
  const world = await openWorld({ packs: [{ name: "cast", type: "Actor", documents, locked: true }] });
  const [gm, player] = [await world.join("GM"), await world.join("Player")];
  const rename = async () => {
    const [mage] = await game.packs.get("world.cast").getDocuments();
    await mage.update({ name: "Sage" });
    await mage.items.contents[0].update({ name: "Flame" });
    await Actor.create({ name: "Imp", type: "character" }, { pack: "world.cast" });
    return mage.items.contents[0].name;
  };
  await expect(gm.evaluate(rename)).rejects.toThrow("is locked");
  await gm.evaluate(() => game.packs.get("world.cast").configure({ locked: false }));
  await world.settled();
  await expect(player.evaluate(rename)).rejects.toThrow("lacks permission");
  expect(await gm.evaluate(rename)).toBe("Flame");
  await world.settled();
  expect(world.dumpPack("world.cast")).toMatchObject([{ name: "Sage", items: [{ name: "Flame" }] }, { name: "Imp" }]);
  expect(await player.evaluate(() => game.packs.get("world.cast").index.map(({ name }) => name))).toEqual([
    "Sage",
    "Imp",
  ]);
  expect(world.dump().actors).toEqual([]);
});
