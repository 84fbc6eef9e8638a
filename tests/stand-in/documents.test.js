import { describe, expect, test } from "vitest";
import { useHarness } from "../browser/harness.js";
import { buildFixture, FIELD, id } from "./fixture.js";

const { openWorld } = useHarness({ systemFolder: await buildFixture() });

async function table(options) {
  const world = await openWorld({ data: FIELD, ...options });
  return { world, gm: await world.join("GM"), player: await world.join("Player") };
}

const wolves = (page) =>
  page.evaluate(() =>
    ["Grey", "Black"].map((name) => {
      const { system, items, statuses } = game.scenes.active.tokens.getName(name).actor;
      return [system.health.value, system.load, items.map((item) => item.name), [...statuses]];
    }),
  );

describe("writes", () => {
  test("reach every client, and settled waits for those that they cause", async () => {
    const { world, gm, player } = await table({ latency: 20 });
    await gm.evaluate(() => {
      Hooks.on("updateActor", (actor, changes) => void ChatMessage.create({ content: JSON.stringify(changes.system) }));
    });
    await player.evaluate(() => void game.actors.getName("Hero").update({ "system.health": { value: -3, max: 10 } }));
    await world.settled();
    expect(world.writes.map(({ userId }) => userId)).toEqual([id("Player"), id("GM")]);
    expect(await player.locator(".message-content").textContent()).toBe('{"health":{"value":0}}');
  });

  test("are refused without permission", async () => {
    const { world, gm, player } = await table();
    await gm.evaluate(() => Combat.create({ round: 1 }));
    await world.settled();
    const attempts = [
      () => game.actors.getName("Wolf").update({ name: "Mine" }),
      () => canvas.scene.tokens.getName("Grey").actor.toggleStatusEffect("prone"),
      () => canvas.scene.tokens.getName("Hero").delete(),
      () => ChatMessage.create({ author: game.users.activeGM.id }),
      () => game.combat.setFlag("fixture", "mine", true),
      () => game.settings.set("fixture", "welcomed", true),
    ];
    for (const attempt of attempts) await expect(player.evaluate(attempt)).rejects.toThrow("lacks permission");
    expect(world.writes).toHaveLength(1);
  });

  test("to a synthetic actor go into its token's delta, and the rest follows the base actor", async () => {
    const { world, gm, player } = await table();
    await gm.evaluate(async () => {
      const [grey, black] = ["Grey", "Black"].map((name) => canvas.scene.tokens.getName(name).actor);
      await grey.update({ "system.health.value": 4 });
      await grey.items.getName("Fang").update({ "system.bulk": 5 });
      await grey.toggleStatusEffect("prone");
      await black.items.getName("Fang").delete();
      await game.actors.getName("Wolf").update({ "system.health.value": 8 });
      await game.actors.getName("Wolf").createEmbeddedDocuments("Item", [{ name: "Collar", type: "gear" }]);
    });
    await world.settled();
    const expected = [
      [4, 6, ["Fang", "Collar"], ["prone"]],
      [8, 1, ["Collar"], []],
    ];
    expect(await wolves(gm)).toEqual(expected);
    expect(await wolves(player)).toEqual(expected);
    await world.load(world.dump());
    expect(await wolves(player)).toEqual(expected);
  });

  test("in a batch make one trip, and can be cut short", async () => {
    const { world, gm, player } = await table();
    const hurtBoth = (value) => {
      const hurt = (parent) => ({
        action: "update",
        documentName: "Actor",
        parent,
        updates: [{ _id: parent.actorId, "system.health.value": value }],
      });
      return foundry.documents
        .modifyBatch(canvas.scene.tokens.contents.slice(1).map(hurt))
        .then(({ length }) => length);
    };
    expect(await gm.evaluate(hurtBoth, 7)).toBe(2);
    world.cutNextBatch(1);
    expect(await gm.evaluate(hurtBoth, 2)).toBe(1);
    await world.settled();
    expect((await wolves(player)).map(([health]) => health)).toEqual([2, 7]);
    expect(world.writes).toHaveLength(2);
    await expect(gm.evaluate(hurtBoth, 2)).rejects.toThrow("changes nothing");
  });
});

test("it throws where Foundry would stay quiet", async () => {
  const world = await openWorld({ data: FIELD });
  const gm = await world.join("GM");
  const fails = (attempt, message) => expect(gm.evaluate(attempt)).rejects.toThrow(message);
  await fails(() => game.nonsense, "no game.nonsense");
  await fails(() => foundry.utils.duplicate({}), "no foundry.utils.duplicate");
  await fails(() => game.i18n.localize("FIXTURE.Absent"), "is missing");
  await fails(() => game.actors.getName("Hero").update({ "system.luck": 1 }), "system.luck is not in the schema");
  await fails(() => game.actors.getName("Hero").update({ "system.mood": "odd" }), "not a valid choice");
  await fails(() => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const Broken = HandlebarsApplicationMixin(ApplicationV2);
    Broken.PARTS = { body: { template: "systems/fixture/templates/two-roots.hbs" } };
    return new Broken().render({ force: true });
  }, "single HTML element");
  await gm.evaluate(() => void game.actors.getName("Hero").update({ "system.mood": "restless" }));
  await world.settled();
  expect(world.takeErrors()).toEqual([expect.stringContaining("during data preparation")]);
});

test("an invalid document is left out, and stays stored", async () => {
  const world = await openWorld({
    data: { actors: [{ _id: id("odd"), name: "Odd", type: "character", system: { mood: "odd" } }] },
  });
  const gm = await world.join("GM", { canvas: false });
  expect(await gm.evaluate(() => [game.actors.size, ...game.actors.invalidDocumentIds])).toEqual([0, id("odd")]);
  expect(world.dump().actors[0].system).toEqual({ mood: "odd" });
});

test("a compiled pack gives an index and documents, and an actor survives export and import", async () => {
  const gm = await (await openWorld({ data: FIELD })).join("GM");
  const result = await gm.evaluate(async () => {
    const [entry] = await game.packs.get("fixture.heroes").getIndex({ fields: ["system.mood"] });
    const wolf = await game.actors.getName("Wolf").importFromJSON(JSON.stringify(await fromUuid(entry.uuid)));
    return [entry.system.mood, wolf.name, wolf.items.map(({ name }) => name)];
  });
  expect(result).toEqual(["angry", "Packed hero", ["Rope"]]);
});

test("queued dice stay with a message, whose content a blind roll hides from its author", async () => {
  const { world, gm, player } = await table();
  await world.queueDice([12, 3]);
  await player.evaluate(async () => {
    await ChatMessage.create({ rolls: [await new Roll("2d12 - 1").evaluate()] }, { messageMode: "blind" });
  });
  await world.settled();
  expect(await gm.locator(".message-content").textContent()).toBe("2d12 - 1 = 14");
  expect(await player.locator(".message-content").textContent()).toBe("A private roll.");
});

test("the turn stays with its combatant when the order changes", async () => {
  const { world, gm, player } = await table();
  await gm.evaluate(async () => {
    const combatants = canvas.scene.tokens.map(({ id: tokenId }, index) => ({ tokenId, initiative: 9 - index }));
    const combat = await Combat.create({ scene: canvas.scene.id, active: true, combatants });
    await combat.startCombat();
    await combat.combatants.getName("Black").update({ initiative: 20 });
  });
  await world.settled();
  expect(await player.evaluate(() => [game.combat.turn, game.combat.combatant.name])).toEqual([1, "Hero"]);
  await player.click("#sidebar-tabs [data-tab=combat]");
  await player.click("#combat [data-action=nextTurn]");
  await world.settled();
  expect(await gm.locator("li.combatant.active .token-name").textContent()).toBe("Grey");
});

test("a user is active until their last tab leaves", async () => {
  const { world, gm, player } = await table();
  const second = await world.join("GM");
  const activeGM = () => world.settled().then(() => player.evaluate(() => game.users.activeGM?.name));
  await world.leave(gm);
  expect(await activeGM()).toBe("GM");
  await world.leave(second);
  expect(await activeGM()).toBeUndefined();
});

test("it lists its members, without its own or the system's", async () => {
  const gm = await (await openWorld()).join("GM");
  const members = await gm.evaluate(() => globalThis.standIn.members());
  expect(members).toEqual(expect.arrayContaining(["game.settings.get", "Actor#items", "DialogV2.wait", "{{eq}}"]));
  expect(members.filter((name) => /\$|risingLegends/.test(name))).toEqual([]);
});

test("a token is created with items in its delta, and a deleted one returns whole", async () => {
  const { world, gm, player } = await table();
  await gm.evaluate(async () => {
    const data = {
      name: "Grey",
      actorId: game.actors.getName("Wolf").id,
      delta: { items: [{ name: "Bone", type: "gear" }] },
    };
    await canvas.scene.tokens.getName("Grey").delete();
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [data]);
    await token.actor.items.getName("Bone").update({ "system.bulk": 3 });
    await token.actor.items.getName("Fang").delete();
    const whole = token.toObject();
    await token.delete();
    await canvas.scene.createEmbeddedDocuments("Token", [whole], { keepId: true });
  });
  await world.settled();
  expect((await wolves(player))[0]).toEqual([10, 3, ["Bone"], []]);
});

test("the same seed gives the same dice", async () => {
  const roll = async () => {
    const world = await openWorld();
    await world.seedDice(7);
    const gm = await world.join("GM", { canvas: false });
    return gm.evaluate(async () => (await new Roll("30d12").evaluate()).dice[0].results.map(({ result }) => result));
  };
  const faces = await roll();
  expect(new Set(faces).size).toBeGreaterThan(5);
  expect(await roll()).toEqual(faces);
});
