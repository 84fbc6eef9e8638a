import { describe, expect, test } from "vitest";
import { cardsIn, nextTurn, press, stateOf, uuidOf, withActor } from "../fight.js";
import { bandit, brawler, edit, gameOf, goblin, HIT, horse, knight, newestCard, useTable, withToken } from "./table.js";

const table = useTable(["GM", "Bob"]);
const markersOf = async (name) => (await stateOf(table.bob, name)).markers.join();

const act = table.actAsGM;

async function asGM(work, argument) {
  await table.gm.evaluate(`(async () => void (await (${work})(${JSON.stringify(argument)})))()`);
  await table.world.settled();
}

async function deleteToken(name) {
  await withToken(table.gm, name, (token) => token.delete());
  await table.world.settled();
}

describe("Holds and rides", () => {
  const grab = (name, target) => act(name, "grab", { target, ...HIT });

  test("of three copies, one is wounded and one is Held, and the third and their actor do not change", async () => {
    const { world } = table;
    const copies = [
      [2, 1],
      [2, 3],
      [1, 2],
    ].map((at, index) => goblin(at, { name: `Goblin ${index}` }));
    await table.fight([brawler([2, 2]), ...copies], { encounter: false });
    const untouched = () => [
      world.dump().scenes[0].tokens[3],
      world.dump().actors.find(({ name }) => name === "Goblin"),
    ];
    const before = untouched();
    await act("Brawler", "melee", { target: "Goblin 0", ...HIT });
    await grab("Brawler", "Goblin 1");
    const [wounded, held] = [await stateOf(table.bob, "Goblin 0"), await stateOf(table.bob, "Goblin 1")];
    expect([wounded.grit < 60, held.grit]).toEqual([true, 60]);
    expect([wounded, held].map(({ markers }) => /Held/.test(markers))).toEqual([false, true]);
    expect(untouched()).toEqual(before);
  });

  test("both sides agree after each Grab, Grapple, Release and Undo", async () => {
    const { world, gm } = table;
    await table.fight([brawler([2, 2]), goblin([2, 3])], { encounter: false });
    const expectTier = async (tier) => {
      const [holder, held] = [await stateOf(table.bob, "Brawler"), await markersOf("Goblin")];
      expect(holder.grabs).toEqual(tier ? [tier] : []);
      expect([/Holder/.test(holder.markers), held]).toEqual([tier > 0, tier ? `Encumbered ${tier},Held` : ""]);
    };
    await grab("Brawler", "Goblin");
    const [first] = (await stateOf(gm, "Brawler")).grabs;
    await act("Brawler", "grapple", HIT);
    await expectTier(first + 1);
    await act("Goblin", "release", { target: "Brawler", free: 12 });
    await expectTier(Math.max(0, first - 1));
    for (const tier of [first + 1, first, 0]) {
      await press(world, gm, "undo", gm.locator(".rl-card:has([data-control=undo])").last());
      await expectTier(tier);
    }
  });

  test.for([
    ["the Holder's token", () => deleteToken("Brawler"), "Goblin"],
    ["the Held token", () => deleteToken("Goblin"), "Brawler"],
    ["the Holder's actor", () => asGM(() => game.actors.getName("Brawler").delete()), "Goblin"],
    ["the Held creature's actor", () => asGM(() => game.actors.getName("Goblin").delete()), "Brawler"],
    ["the scene", () => asGM(() => canvas.scene.delete()), "Brawler"],
    [
      "the limb",
      () =>
        asGM(() =>
          game.actors.getName("Brawler").items.get(game.actors.getName("Brawler").creature.grabs[0].limb).delete(),
        ),
      "Goblin",
    ],
  ])("deleting %s frees the rest", async ([, remove, survivor]) => {
    await table.fight([brawler([2, 2]), goblin([2, 3])]);
    await grab("Brawler", "Goblin");
    expect(await markersOf(survivor)).toMatch(/Held|Holder/);
    await remove();
    expect(await stateOf(table.bob, survivor)).toMatchObject({ grabs: [], markers: [] });
  });

  test("an unlinked Holder lets go when a character's token is deleted, and its copy holds nobody", async () => {
    await table.fight([{ name: "Serpent", slug: "giantSerpent", at: [2, 3] }, brawler([2, 2])]);
    await grab("Serpent", "Brawler");
    await withToken(table.gm, "Serpent", (token) =>
      token.parent.createEmbeddedDocuments("Token", [{ ...token.toObject(), name: "Copy" }]),
    );
    await table.world.settled();
    expect(await stateOf(table.bob, "Copy")).toMatchObject({ grabs: [], markers: [] });
    expect(await markersOf("Serpent")).toContain("Holder");
    await deleteToken("Brawler");
    expect(await stateOf(table.bob, "Serpent")).toMatchObject({ grabs: [], markers: [] });
    expect(await markersOf("Brawler")).toBe("");
  });

  test("deleting a Gripped weapon frees its limb", async () => {
    const { gm } = table;
    await table.fight([knight([2, 2]), goblin([2, 3])]);
    const arm = await withActor(gm, "Knight", ({ items }) => items.getName("Longsword").system.grip[0]);
    const grabWithArm = () => act("Knight", "grab", { target: "Goblin", with: arm, ...HIT });
    await grabWithArm();
    expect((await stateOf(gm, "Knight")).grabs).toEqual([]);
    await asGM(() => game.actors.getName("Knight").items.getName("Longsword").delete());
    await grabWithArm();
    expect((await stateOf(gm, "Knight")).grabs).toHaveLength(1);
  });

  test.for([
    ["dismounting", () => act("Knight", "dismount", { space: [0, 2] })],
    ["a Trip", () => act("Goblin", "trip", { target: "Knight", free: 12 })],
    ["deleting the rider", () => deleteToken("Knight")],
    ["deleting the mount", () => deleteToken("Horse"), "neither"],
  ])("%s ends Mounted and Crowded", async ([, end, neither]) => {
    const mount = horse([2, 2], { token: { width: 1, height: 1 } });
    await table.fight([knight([2, 1]), brawler([1, 2]), mount, goblin([2, 3])], { encounter: false });
    for (const name of ["Knight", "Brawler"]) await act(name, "mount", { target: "Horse" });
    expect(await markersOf("Knight")).toMatch(/Crowded.*Mounted/);
    await end();
    expect(await markersOf("Knight")).not.toMatch(/Crowded|Mounted/);
    expect(await markersOf("Brawler")).toBe(neither ? "" : "Mounted");
  });
});

describe("turns", () => {
  const acting = () => table.bob.evaluate(() => game.combats.contents[0].combatant.name);
  const effectsOf = (name) => withActor(table.bob, name, ({ creature }) => creature.effects.map(({ kind }) => kind));
  const trip = (name, target) => act(name, "trip", { target, free: 1 });

  test("an effect lasts until its source's next turn, whether its victim acts before or after it, or is the source", async () => {
    const { world, gm } = table;
    await table.fight([goblin([2, 1]), brawler([2, 2]), bandit([2, 3])]);
    await nextTurn(world, gm);
    await act("Brawler", "dash");
    for (const target of ["Goblin", "Bandit"]) {
      await edit(gm, "Brawler", { "system.spent.major": 0 });
      await trip("Brawler", target);
    }
    const all = () => Promise.all(["Goblin", "Brawler", "Bandit"].map(effectsOf));
    await nextTurn(world, gm, 2);
    expect(await all()).toEqual([["trip"], ["dash"], ["trip"]]);
    const cards = cardsIn(world).length;
    await nextTurn(world, gm);
    expect(await all()).toEqual([[], [], []]);
    expect(cardsIn(world)).toHaveLength(cards + 1);
  });

  test("an effect caused outside its source's turn ends when that turn starts", async () => {
    const { world, gm } = table;
    await table.fight([goblin([2, 1]), bandit([2, 3]), brawler([2, 2])]);
    await act("Brawler", "condition", { condition: "deaf", amount: 1, rounds: 1 });
    await nextTurn(world, gm);
    expect(await markersOf("Brawler")).toBe("Deaf 1");
    await nextTurn(world, gm);
    expect(await markersOf("Brawler")).toBe("");
  });

  test("with no encounter an effect ends at its source's next Major Action, or its first turn in a new one", async () => {
    const { world, gm } = table;
    await table.fight([brawler([2, 2]), goblin([2, 3])], { encounter: false });
    await trip("Brawler", "Goblin");
    expect(await effectsOf("Goblin")).toEqual(["trip"]);
    await act("Brawler", "melee", { target: "Goblin", free: -12 });
    expect(await effectsOf("Goblin")).toEqual([]);
    await trip("Brawler", "Goblin");
    await asGM(async () => {
      const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({ tokenId: id, actorId }));
      await (await Combat.create({ scene: canvas.scene.id, active: true, combatants })).startCombat();
    });
    await nextTurn(world, gm);
    expect(await effectsOf("Goblin")).toEqual([]);
  });

  test("rewinding runs no turn twice, and an effect ends when its source leaves or the encounter is deleted", async () => {
    const { world, gm } = table;
    await table.fight([brawler([2, 2]), goblin([2, 3]), bandit([2, 4])]);
    await trip("Brawler", "Goblin");
    await nextTurn(world, gm);
    await asGM(() => game.combat.previousTurn());
    expect([(await stateOf(gm, "Brawler")).major, await effectsOf("Goblin")]).toEqual([0, ["trip"]]);
    await asGM(() => game.combat.combatants.getName("Brawler").delete());
    await nextTurn(world, gm, 2);
    expect(await effectsOf("Goblin")).toEqual([]);
    await act("Goblin", "dash");
    await asGM(() => game.combat.delete());
    expect([(await stateOf(gm, "Goblin")).major, await effectsOf("Goblin")]).toEqual([1, []]);
  });

  test("waiting passes the turn on and refills nothing, and Undo hands the turn back", async () => {
    const { world, gm } = table;
    await table.fight([brawler([2, 2]), goblin([2, 3]), bandit([2, 4]), knight([5, 5])]);
    const order = () => table.bob.evaluate(() => game.combats.contents[0].turns.map(({ name }) => name).join());
    const undo = () => press(world, gm, "undo", gm.locator(".rl-card", { hasText: "waits" }).last());
    await act("Brawler", "melee", { target: "Goblin" });
    await act("Brawler", "wait", { target: "Bandit" });
    expect([await order(), await acting()]).toEqual(["Goblin,Bandit,Brawler,Knight", "Goblin"]);
    await undo();
    expect([await order(), await acting()]).toEqual(["Brawler,Goblin,Bandit,Knight", "Brawler"]);

    await act("Brawler", "wait", { target: "Goblin" });
    await nextTurn(world, gm);
    expect([await acting(), (await stateOf(gm, "Brawler")).major]).toEqual(["Brawler", 0]);
    // Undone later, it takes the turn from nobody.
    await nextTurn(world, gm);
    await undo();
    expect([await order(), await acting()]).toEqual(["Brawler,Goblin,Bandit,Knight", "Bandit"]);
  });

  test("like creatures share a turn, and the fallen are passed over", async () => {
    const { world, gm, bob } = table;
    await table.fight([brawler([2, 2]), goblin([2, 1]), goblin([2, 3], { name: "Goblin 2" }), bandit([5, 5])]);
    await asGM(() => game.combat.combatants.getName("Goblin 2").update({ initiative: 49 }));
    await act("Bandit", "harm", { amount: 60 });
    await nextTurn(world, bob);
    for (const name of ["Goblin", "Goblin 2"]) {
      await act(name, "melee", { target: "Brawler" });
      expect(newestCard(world).entries[0].intent.by).toBe(await uuidOf(gm, name));
    }
    await nextTurn(world, gm);
    expect([await acting(), (await gameOf(bob)).turns[0].round]).toEqual(["Brawler", 2]);
  });
});
