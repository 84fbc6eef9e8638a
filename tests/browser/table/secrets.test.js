import { describe, expect, test } from "vitest";
import { cardsIn, lastCard, nextTurn, press, stateOf, use, uuidOf, withActor } from "../fight.js";
import { expectKeptFrom } from "../secrets.js";
import { openSheet } from "../sheet-tools.js";
import {
  bandit,
  brawler,
  chatOf,
  configure,
  edit,
  gameOf,
  gearId,
  goblin,
  HIT,
  horse,
  knight,
  lastWarning,
  MISS,
  newestCard,
  post,
  useTable,
  withToken,
} from "./table.js";

const table = useTable();
const setMode = (page, mode) =>
  page.evaluate((value) => game.settings.set("core", "messageMode", value).then(() => {}), mode);
const asking = (...intents) => ({ kind: "act", intents, mode: "public", scene: "" });
const chatText = (page) => page.locator("#chat .chat-log").innerText();
const orderFor = (page) => page.locator("#combat .combatant .name").allTextContents();
const HIDDEN = { name: "Lurking", token: { hidden: true } };

async function asGM(work, argument) {
  await table.gm.evaluate(`(${work})(${JSON.stringify(argument)}).then(() => {})`);
  await table.world.settled();
}

async function act(name, ...given) {
  await use(table.gm, name, ...given);
  await table.world.settled();
}

async function changeToken(name, changes) {
  await withToken(table.gm, name, (token, given) => token.update(given), changes);
  await table.world.settled();
}

async function closeWindows(page) {
  const buttons = page.locator(".application.rl [data-action=close]");
  for (const button of await buttons.elementHandles()) await button.dispatchEvent("click");
  await expect.poll(() => buttons.count()).toBe(0);
}

const expectKept = (secrets, options) =>
  Promise.all([table.ann, table.bob].map((page) => expectKeptFrom(page, secrets, options)));

describe("what a player may ask for", () => {
  async function expectRefusal(request, reason, page = table.ann) {
    const { world, gm } = table;
    const before = await gameOf(gm);
    await post(world, page, request);
    expect(await lastCard(page).innerText()).toContain(reason);
    expect(newestCard(world).state).toBe("refused");
    expect(await gameOf(gm)).toEqual(before);
  }

  test("nothing as another's creature, nothing that is the GM's, and nothing malformed", async () => {
    const { ann } = table;
    await table.fight([knight([2, 2]), brawler([2, 4]), goblin([2, 3])]);
    const [by, other, target] = await Promise.all(["Knight", "Brawler", "Goblin"].map((name) => uuidOf(ann, name)));
    const melee = { action: "melee", by, target };
    await expectRefusal(asking({ ...melee, by: other }), "not yours");
    await expectRefusal(asking(melee, { action: "harm", by: target, amount: 9 }), "not yours");
    await expectRefusal(asking({ action: "priority", by, targets: [target] }), "not yours");
    for (const choice of [{ overrule: true }, { off: ["defense:size"] }, { action: "reposition", full: true }, { action: "startTurn" }]) {
      await expectRefusal(asking({ ...melee, ...choice }), "Only the GM");
    }
    await expectRefusal({ ...asking(melee), called: true }, "Only the GM");
    await expectRefusal(asking({ ...melee, free: 99 }), "intents.0.free");
    await expectRefusal(asking({ ...melee, dice: [12, 12] }), "intents.0.dice");
    await expectRefusal({ kind: "everything" }, "cannot be read");
    await expectRefusal({ kind: "roll", card: "none", entry: 0 }, "That card is gone");
  });

  test("no escape from the map or the turn by acting together with a creature from elsewhere", async () => {
    const { world, gm, ann } = table;
    await table.fight([goblin([2, 9]), knight([2, 2])]);
    const ownership = { [world.userId("Ann")]: 3 };
    const pet = await gm.evaluate(async (data) => (await Actor.create(data)).uuid, {
      name: "Pet",
      type: "creature",
      ownership,
    });
    await world.settled();
    const dash = { action: "dash", by: await uuidOf(ann, "Knight") };
    await expectRefusal(asking({ action: "skill", by: pet, skill: "observe" }, dash), "different places");
  });

  test("no answer for someone else, and none of the GM's controls", async () => {
    const { world, gm, bob } = table;
    await table.fight([goblin([2, 3]), knight([2, 2], { habits: { guard: "ask" } })]);
    await use(gm, "Goblin", "melee", { target: "Knight", ...HIT });
    await world.settled();
    const [{ _id: card }] = cardsIn(world);
    await expectRefusal({ kind: "answer", card, offers: [{ entry: 0, offer: 0 }], take: true }, "not yours", bob);
    await press(world, gm, "skip");
    await expectRefusal({ kind: "undo", card, revision: 1 }, "Only the GM");
    await expectRefusal({ kind: "edit", card, revision: 1, entry: 0, edits: [{ kind: "reroll" }] }, "Only the GM");
  });

  test("a request's id cannot make it overwrite a card", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([2, 2])]);
    await use(gm, "Knight", "skill", { skill: "zeal" });
    const [first] = cardsIn(world);
    const request = asking({ action: "skill", by: await uuidOf(ann, "Knight"), skill: "observe" });
    await post(world, ann, request, { _id: [...first._id].reverse().join("") });
    expect(cardsIn(world)).toEqual([first, expect.anything()]);
  });

  test("a card that a player wrote changes nothing, and has no button that would", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([2, 2]), goblin([2, 3])]);
    await use(ann, "Knight", "melee", { target: "Goblin", ...HIT });
    await world.settled();
    const [card, before] = [newestCard(world), await gameOf(gm)];
    const forge = (system) => post(world, ann, undefined, { type: "exchange", system });
    await forge(card);
    await forge({ ...card, entries: [] });
    expect(await gm.locator(".rl-card").count()).toBe(1);
    await expectRefusal({ kind: "undo", card: cardsIn(world)[1]._id, revision: 0 }, "That card is gone", gm);

    const [entry] = card.entries;
    const bait = {
      type: "prompt",
      label: { key: "RL.Card.accept" },
      intent: { action: "harm", by: entry.intent.target, amount: 9 },
    };
    await forge({
      ...card,
      entries: [{ ...entry, intent: { action: "skill", by: entry.intent.by }, events: [...entry.events, bait] }],
    });
    expect(await lastCard(gm).innerText()).toContain("Made by the player");
    expect(await lastCard(gm).locator("[data-control]:not([data-control=rule])").count()).toBe(0);
    expect(await gameOf(gm)).toEqual(before);
  });

  test("a free modifier and a judgement are marked with who set them", async () => {
    await table.fight([knight([2, 2]), goblin([2, 3])]);
    await use(table.ann, "Knight", "melee", { target: "Goblin", free: 2, aware: false });
    await table.world.settled();
    expect(await lastCard(table.bob).innerText()).toContain("Set by Ann: free modifier +2; the target is not Aware.");
  });
});

test("names with markup stay text on cards, offers and warnings", async () => {
  const { world, gm, ann } = table;
  const name = `<b id="injected">Gob</b> & "co"`;
  await table.fight([goblin([2, 3], { name }), knight([2, 2], { habits: { guard: "ask" } })]);
  await withActor(
    gm,
    name,
    ({ items }, text) =>
      items
        .getName("Shortsword")
        .update({ name: text })
        .then(() => {}),
    name,
  );
  await use(gm, name, "melee", { target: "Knight", ...HIT });
  await world.settled();
  expect(await lastCard(ann).locator(".rl-offer").innerText()).toContain(name);
  await press(world, ann, "take");
  await nextTurn(world, gm);
  await use(gm, name, "melee", { target: "Knight" });
  expect(await gm.locator("#notifications").innerText()).toContain(name);
  expect(await lastCard(ann).innerText()).toContain(name);
  for (const page of [gm, ann]) expect(await page.locator("#injected").count()).toBe(0);
});

describe("chat visibility", () => {
  test("each mode is the requester's, whatever the GM's own is", async () => {
    const { world, gm, ann, bob } = table;
    const readers = {
      public: [true, true, true],
      ic: [true, true, true],
      gm: [true, true, false],
      blind: [true, false, false],
      self: [false, true, false],
    };
    await table.fight([knight([2, 2])]);
    await setMode(gm, "self");
    for (const [mode, expected] of Object.entries(readers)) {
      await setMode(ann, mode);
      await use(ann, "Knight", "skill", { skill: "observe" });
      await world.settled();
      const dice = `[data-message-id="${cardsIn(world).at(-1)._id}"] .rl-die`;
      const seen = await Promise.all([gm, ann, bob].map(async (page) => (await page.locator(dice).count()) > 0));
      expect([mode, seen]).toEqual([mode, expected]);
    }
    await Promise.all([gm, ann].map((page) => setMode(page, "public")));
  });

  test("an offer reaches its owner on a card that they may not read, and nothing else of the card does", async () => {
    const { world, gm, ann, bob } = table;
    await table.fight([goblin([2, 3]), knight([2, 2], { habits: { guard: "ask" } })]);
    await setMode(gm, "blind");
    await use(gm, "Goblin", "melee", { target: "Knight", ...HIT });
    await setMode(gm, "public");
    await world.settled();
    expect(await chatOf(ann)).not.toContain("Shortsword");
    expect(await chatOf(bob)).toBe("");
    await press(world, ann, "take");
    expect(newestCard(world).state).toBe("applied");
    expect(await ann.locator(".rl-die").count()).toBe(0);
  });
});

describe("numbers", () => {
  const oddsAgainst = (name) =>
    withActor(
      table.ann,
      "Knight",
      (actor, target) => game.risingLegends.preview(actor, "melee", { target: canvas.scene.tokens.getName(target) }),
      name,
    );

  test("an NPC's defense stays out of the card, the odds and the message's rolls, until the world opens it up", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([2, 2]), bandit([2, 3]), bandit([2, 1], { name: "Master" })], { encounter: false });
    await edit(gm, "Master", { "system.skills.elude": 7, "system.skills.martial": 7 });
    await world.settled();
    expect(await oddsAgainst("Master")).toEqual({ ...(await oddsAgainst("Bandit")), assumed: true });
    await use(ann, "Knight", "melee", { target: "Master", ...HIT });
    await world.settled();
    const secrets = /7d12|margin|Reduction|Threshold/;
    expect(await chatOf(gm)).toMatch(secrets);
    expect(await chatOf(ann)).not.toMatch(secrets);
    const [attack, damage] = newestCard(world).entries[0].events;
    const kept = () =>
      cardsIn(world)
        .at(-1)
        .rolls.map((roll) => JSON.parse(roll).terms[0].results.map(({ result }) => result));
    expect(kept()).toEqual([attack.roll.faces, damage.faces]);
    await press(world, gm, "undo");
    expect(await chatOf(ann)).not.toMatch(secrets);

    await configure(gm, { openDetails: true });
    await world.settled();
    expect((await oddsAgainst("Master")).odds.success).toBeLessThan((await oddsAgainst("Bandit")).odds.success);
    await use(ann, "Knight", "melee", { target: "Master", ...HIT });
    await world.settled();
    expect(await lastCard(ann).innerText()).toMatch(/7d12/);
    expect(kept()).toEqual([attack.roll.faces, attack.defense.faces, damage.faces]);
  });

  test("why one of a group could not act is told to the GM alone", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([2, 2]), goblin([2, 3]), goblin([2, 8], { name: "Laggard" })], { encounter: false });
    await gm.evaluate(() => {
      const [target, ...goblins] = canvas.scene.tokens.contents;
      return game.risingLegends.use(goblins, "melee", { target });
    });
    await world.settled();
    expect(await chatOf(gm)).toContain("Out of Reach");
    expect(await chatOf(ann)).not.toContain("Out of Reach");
  });
});

describe("a hidden token", () => {
  const PORTRAIT = "icons/svg/skull.svg";
  const lurker = (at, given) =>
    bandit(at, { name: "Lurker", token: { hidden: true, texture: { src: PORTRAIT } }, ...given });

  async function expectHidden() {
    const id = await withActor(table.gm, "Lurker", (actor) => actor.id);
    await expectKept(["Lurker"]);
    for (const page of [table.ann, table.bob]) {
      const html = (await chatOf(page)) + (await page.locator(".rl-announcer").innerText());
      for (const secret of ["Lurker", PORTRAIT, "Shortsword", id]) expect(html).not.toContain(secret);
    }
  }

  test("attacks as Someone in every mode, for its victim alone, and gives nobody an offer", async () => {
    const { world, gm, ann, bob } = table;
    const eager = { habits: { hinderAttack: "ask", guard: "ask" } };
    await table.fight([lurker([2, 3]), knight([2, 2], eager), brawler([2, 4], eager)], { encounter: false });
    for (const mode of ["gm", "blind", "self", "ic", "public"]) {
      await setMode(gm, mode);
      await use(gm, "Lurker", "melee", { target: "Knight", ...HIT });
      await world.settled();
      expect(newestCard(world)).toMatchObject({ state: "applied", entries: [{ offers: [] }] });
    }
    expect(await lastCard(ann).innerText()).toContain("Someone → Knight");
    expect(await chatOf(bob)).toBe("");
    await expectHidden();
  });

  test("cannot be aimed at, and holds up nobody's action", async () => {
    const { world, ann } = table;
    await table.fight([knight([2, 2]), goblin([2, 1]), lurker([2, 3], { habits: { hinderAttack: "ask" } })]);
    await post(
      world,
      ann,
      asking({ action: "melee", by: await uuidOf(ann, "Knight"), target: await uuidOf(ann, "Lurker") }),
    );
    expect(await lastCard(ann).innerText()).toContain("Choose a target");
    await use(ann, "Knight", "melee", { target: "Goblin" });
    await world.settled();
    expect(newestCard(world).state).toBe("applied");
    await expectHidden();
  });

  test("is not named by a refusal that it causes", async () => {
    const { world, gm, ann } = table;
    await table.fight([lurker([2, 3], { slug: "brawler" }), knight([2, 2])], { encounter: false });
    await use(gm, "Lurker", "grab", { target: "Knight", ...HIT });
    await world.settled();
    const path = [3, 4, 5].map((q) => [q, 2]);
    await post(world, ann, asking({ action: "advance", by: await uuidOf(ann, "Knight"), path }));
    expect(await lastCard(ann).innerText()).toContain("Held by Someone");
    await expectHidden();
  });

  test("that Attacking Blind misses looks just like an empty space", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([2, 2]), lurker([2, 3])], { encounter: false });
    const attack = async (space, choices) => {
      await post(
        world,
        ann,
        asking({ action: "attackBlind", by: await uuidOf(ann, "Knight"), via: "melee", space, ...choices }),
      );
      return [await lastCard(ann).locator(".rl-card").innerHTML(), cardsIn(world).at(-1).rolls];
    };
    const [occupied, empty] = [
      [2, 2],
      [0, 2],
    ];
    const missed = await attack(occupied, MISS);
    expect(await lastCard(gm).innerText()).toContain("Lurker");
    const withoutIndexes = ([html, rolls]) => [html.replace(/data-index="\d+"/g, ""), rolls];
    expect(withoutIndexes(missed)).toEqual(withoutIndexes(await attack(empty, MISS)));
    await attack(occupied, HIT);
    expect((await stateOf(gm, "Lurker")).grit).toBeLessThan(60);
    await expectHidden();
  });

  test("stays off the players' turn cards", async () => {
    const { world, gm, ann } = table;
    await table.fight([lurker([2, 8]), knight([2, 2])]);
    await edit(gm, "Lurker", { "system.conditions.weak": 5 });
    await nextTurn(world, gm);
    expect(await chatOf(gm)).toContain("Lurker");
    expect(await chatOf(ann)).toBe("");
    await edit(gm, "Knight", { "system.conditions.fear": 9 });
    await nextTurn(world, gm, 2);
    expect(await lastCard(gm).innerText()).toMatch(/Lurker[^]*Knight/);
    expect(await lastCard(ann).innerText()).toMatch(/^(?![^]*Someone)[^]*Knight/);
    await expectHidden();
  });

  test("that Holds a character is felt, and a failed Release shows its maker the dice", async () => {
    const { world, ann } = table;
    await table.fight([lurker([2, 3], { slug: "brawler" }), knight([2, 2])], { encounter: false });
    await act("Lurker", "grab", { target: "Knight", ...HIT });
    expect(await lastCard(ann).locator(".rl-note").first().innerText()).toMatch(/Someone.*Knight/);
    expect(await ann.locator(".rl-announcer").innerText()).toContain("Someone: Grab → Knight");
    await act("Knight", "stow", { object: await gearId(ann, "Knight", "Longsword") });
    const sheet = await openSheet(world, ann, "Knight");
    expect(await sheet.textContent()).toContain("Held by Someone");
    await use(ann, "Knight", "release", MISS);
    await world.settled();
    expect(await lastCard(ann).innerText()).toMatch(/Release[^]*Miss/);
    expect(await lastCard(ann).locator(".rl-die").count()).toBeGreaterThan(0);
    expect(await lastCard(ann).locator("[data-control=luckReroll]").count()).toBe(1);
    await expectHidden();
    await closeWindows(ann);
  });

  test("is on no list of targets, and is not named while a sheet waits for its turn to end", async () => {
    const { world, ann } = table;
    await table.fight([lurker([2, 3]), knight([2, 2]), goblin([2, 1])], { settings: { openDetails: true } });
    await openSheet(world, ann, "Knight");
    for (const action of ["melee", "wait", "diversion", "give"]) await use(ann, "Knight", action, {}, { dialog: true });
    await use(ann, "Knight", "dash");
    await world.settled();
    expect(await ann.locator("option", { hasText: "Goblin" }).count()).toBeGreaterThan(0);
    await expectHidden();
    await closeWindows(ann);
  });

  test("in a horde is left out of the card, for all but its victim", async () => {
    const { world, gm, ann, bob } = table;
    await table.fight([knight([2, 2]), goblin([2, 3]), goblin([2, 1], HIDDEN)], { encounter: false });
    await asGM(() => {
      const [target, ...goblins] = canvas.scene.tokens.contents;
      return game.risingLegends.use(goblins, "melee", { target, free: 4 });
    });
    expect(await chatText(ann)).toContain("Someone → Knight");
    expect(await chatText(bob)).toContain("Goblin → Knight");
    expect(await chatText(bob)).not.toContain("Someone");
    await press(world, gm, "undo");
    await asGM(() => game.risingLegends.use(canvas.scene.tokens.contents, "rest", { long: false }));
    expect(newestCard(world).entries).toHaveLength(3);
    expect(await lastCard(ann).innerText()).not.toContain("Someone");
    await expectKept(["Lurking"]);
  });

  test("that rides a mount in plain sight stays unnamed when the mount is Tripped", async () => {
    const steed = horse([2, 3], { owner: [], token: { width: 1, height: 1 } });
    await table.fight([knight([2, 2]), steed, lurker([2, 4])], { encounter: false });
    await act("Lurker", "mount", { target: "Horse" });
    await table.showOnly(1);
    await act("Knight", "trip", { target: "Horse", free: 12, overrule: true });
    expect(await chatText(table.gm)).toMatch(/Trip[^]*Lurker/);
    expect(await chatText(table.bob)).not.toContain("Someone");
    await expectHidden();
  });

  test("does not mark its place on the players' map by what it drops", async () => {
    const { gm, ann, world } = table;
    const seen = () =>
      ann.evaluate(() => canvas.scene.tokens.filter(({ hidden }) => !hidden).map(({ name, x, y }) => [name, x, y]));
    await table.fight([knight([2, 2]), goblin([6, 9], HIDDEN)], { encounter: false });
    const before = await seen();
    await withActor(gm, "Lurking", (actor) => actor.toggleStatusEffect("unconscious").then(() => {}));
    await world.settled();
    expect(await seen()).toEqual(before);
    await expectKept(["Lurking", "Shortsword"]);
  });

  test("that is a pile stays hidden through Gather", async () => {
    const { gm, ann } = table;
    await table.fight([knight([2, 2]), goblin([6, 9])], { encounter: false });
    await act("Knight", "drop", { object: await gearId(gm, "Knight", "Dagger") });
    await act("Goblin", "drop", { object: await gearId(gm, "Goblin", "Shortsword") });
    await changeToken("Shortsword", { hidden: true });
    await act("Knight", "gather");
    const inView = await ann.evaluate(() =>
      canvas.scene.tokens
        .filter(({ hidden, actor }) => !hidden && actor.system.pile)
        .flatMap(({ actor }) => actor.items.map(({ name }) => name)),
    );
    expect(inView).toEqual(["Dagger"]);
  });

  test("is not said to have moved, on a card from before it was hidden", async () => {
    const { world, gm, ann } = table;
    await table.fight([knight([2, 2]), goblin([2, 3])], { encounter: false });
    await act("Goblin", "shove", { path: [[3, 2]] });
    const { _id } = cardsIn(world).at(-1);
    await changeToken("Goblin", { hidden: true, x: 1200 });
    await press(world, gm, "undo", gm.locator(`#chat [data-message-id="${_id}"]`));
    expect(await chatText(gm)).toContain("Goblin has moved since");
    expect(await chatText(ann)).not.toContain("has moved since");
  });
});

describe("the turn order", () => {
  test("loses a token that is hidden and gains one that is revealed, through a rewind too", async () => {
    const { world, gm, ann } = table;
    const cast = [knight([2, 2]), goblin([2, 3]), bandit([6, 6], HIDDEN), bandit([6, 8], { name: "Sneak" })];
    await table.fight(cast, { settings: { openDetails: true } });
    await act("Knight", "melee", { target: "Goblin", ...MISS });
    expect(await orderFor(ann)).toEqual(["Knight", "Goblin", "Sneak"]);
    await changeToken("Sneak", { hidden: true });
    await expectKept(["Sneak", "Lurking"]);
    await changeToken("Lurking", { hidden: false });
    expect(await orderFor(ann)).toEqual(["Knight", "Goblin", "Lurking"]);

    await asGM(() => game.combat.combatants.getName("Sneak").delete());
    await lastCard(gm).locator("[data-control=rewind]").click();
    await gm.click("dialog [data-action=rewind]");
    await world.settled();
    expect(await orderFor(gm)).toContain("Sneak");
    await expectKept(["Sneak"]);
    await changeToken("Sneak", { hidden: false });
    expect(await orderFor(ann)).toContain("Sneak");
  });

  test("of an encounter that is made whole, as by a module, leaves out the unseen", async () => {
    await table.fight([knight([2, 2]), goblin([6, 13])], { encounter: false, walls: [[900, 0, 900, 1000]] });
    await asGM(async () => {
      const { id: sceneId, tokens } = await canvas.scene.update({ tokenVision: true });
      const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId }));
      await Combat.create({ active: true, combatants });
    });
    expect(await orderFor(table.ann)).toEqual(["Knight"]);
    await asGM(() => canvas.scene.walls.contents[0].delete());
    expect(await orderFor(table.ann)).toContain("Goblin");
  });

  test("keeps what the GM has set in the tracker", async () => {
    await table.fight([knight([2, 2]), goblin([2, 3]), bandit([6, 6], HIDDEN)]);
    await asGM(() => Promise.all(game.combat.turns.slice(1).map((one) => one.update({ hidden: !one.hidden }))));
    await changeToken("Goblin", { elevation: 5 });
    expect(await orderFor(table.ann)).toEqual(["Knight", "Lurking"]);
  });

  test("is not a player's to set, though they can Wait and end their turn", async () => {
    const { world, gm, ann, bob } = table;
    await table.fight([knight([2, 2]), goblin([2, 3]), brawler([5, 5])]);
    const before = (await gameOf(gm)).turns;
    const attempts = [
      [ann, () => game.combat.combatant.update({ initiative: 99 })],
      [ann, () => game.combat.combatant.update({ initiative: null })],
      [ann, () => game.combat.combatant.delete()],
      [ann, () => game.combat.update({ round: 7 })],
      [ann, () => game.combat.update({ turn: 2 })],
      [ann, () => game.combat.update({ combatants: [{ _id: game.combat.combatant.id, initiative: 99 }] })],
      [ann, () => game.combat.nextRound()],
      [bob, () => game.combat.nextTurn()],
    ];
    for (const [page, attempt] of attempts) {
      await page.evaluate(`standIn.notifications.length = 0, (${attempt})().then(() => {})`);
      await world.settled();
      expect(await lastWarning(page)).toContain("Only the GM can change the turn order");
      expect((await gameOf(gm)).turns).toEqual(before);
    }
    await use(ann, "Knight", "wait", { target: "Goblin" });
    await world.settled();
    expect(await orderFor(ann)).toEqual(["Goblin", "Knight", "Brawler"]);
    for (const page of [gm, ann, bob]) await nextTurn(world, page);
    expect(await gm.evaluate(() => [game.combat.round, game.combat.combatant.name])).toEqual([2, "Goblin"]);
  });
});

describe("what the GM prepares", () => {
  test("on another scene stays out of the players' chat and turn order, until that scene is shown", async () => {
    await table.fight([knight([2, 2]), goblin([6, 9])], { encounter: false });
    await asGM(async () => {
      const field = game.scenes.getName("Field");
      const next = await Scene.create({ ...field.toObject(), _id: null, name: "Next", active: false, tokens: [] });
      const { _id, ...data } = field.tokens.getName("Goblin").toObject();
      const [token] = await next.createEmbeddedDocuments("Token", [{ ...data, name: "Secret assassin" }]);
      await next.view();
      await token.actor.toggleStatusEffect("unconscious");
      await TokenDocument.createCombatants([token]);
      await game.combats.contents[0].rollAll();
    });
    expect(await chatText(table.gm)).toContain("Secret assassin");
    expect(await chatText(table.ann)).toBe("");
    await expectKept(["Secret assassin"]);
    await asGM(() => game.scenes.getName("Next").activate());
    expect(await orderFor(table.ann)).toEqual(["Secret assassin"]);
  });

  test("beside a character's token there offers its player nothing", async () => {
    const cast = [knight([2, 2], { habits: { hinderAttack: "ask" } }), goblin([2, 3]), goblin([2, 4], { name: "Rat" })];
    await table.fight(cast, { encounter: false });
    await asGM(async () => {
      const next = await Scene.create({ ...canvas.scene.toObject(), _id: null, name: "Next", active: false });
      const [, attacker, target] = next.tokens.contents;
      await game.risingLegends.use(attacker, "melee", { target });
    });
    expect(newestCard(table.world)).toMatchObject({ state: "applied", entries: [{ offers: [] }] });
    expect(await chatText(table.ann)).toBe("");
    await act("Goblin", "melee", { target: "Rat" });
    expect(await table.ann.locator("#chat .rl-offer").count()).toBe(1);
  });

  test("in the sidebar is named only to those who can see it there, or once it attacks", async () => {
    const { world, ann, bob } = table;
    await table.fight([knight(), bandit(undefined, { name: "The true villain" })], { map: false, encounter: false });
    const object = await gearId(ann, "The true villain", "Shortsword");
    await act("The true villain", "stow", { object });
    await expectKept(["The true villain"]);
    await edit(table.gm, "The true villain", { [`ownership.${world.userId("Bob")}`]: 1 });
    await act("The true villain", "grip", { object });
    expect(await chatText(bob)).toContain("The true villain");
    await expectKeptFrom(ann, ["The true villain"]);
    await act("The true villain", "melee", { target: "Knight", distance: 1 });
    expect(await chatText(ann)).toContain("The true villain → Knight");
  });
});

describe("a monster out of the players' sight", () => {
  const OGRE = "Ogre in the vault";
  const changeWall = (changes) => asGM((given) => canvas.scene.walls.contents[0].update(given), changes);

  async function vault() {
    const cast = [knight([2, 2]), goblin([2, 3]), { name: OGRE, slug: "ogre", at: [6, 13] }];
    await table.fight(cast, { encounter: false, walls: [[900, 0, 900, 1000]] });
    await asGM(() => canvas.scene.update({ tokenVision: true }));
  }

  async function isNamed() {
    await act(OGRE, "skill", { skill: "observe" });
    const { _id } = cardsIn(table.world).at(-1);
    return (await table.bob.locator(`#chat [data-message-id="${_id}"]`, { hasText: OGRE }).count()) > 0;
  }

  test("joins an encounter unnamed, comes in when its door opens, and stays in when it shuts", async () => {
    const { world, gm, ann } = table;
    await vault();
    await use(ann, "Knight", "melee", { target: "Goblin", ...MISS });
    await world.settled();
    await press(world, gm, "start");
    await expect.poll(() => gm.evaluate(() => game.combats.contents[0]?.started)).toBe(true);
    await world.settled();
    await nextTurn(world, gm, 3);
    expect(await orderFor(gm)).toContain(OGRE);
    expect((await orderFor(ann)).sort()).toEqual(["Goblin", "Knight"]);
    await expectKept([OGRE]);

    await changeWall({ door: 1, ds: 1 });
    expect(await orderFor(ann)).toContain(OGRE);
    expect(await chatText(ann)).not.toContain(OGRE);
    await changeWall({ ds: 0 });
    expect(await orderFor(ann)).toContain(OGRE);
    expect(await isNamed()).toBe(true);
  });

  test("is seen through what does not block sight, and not through a floor", async () => {
    await vault();
    const walls = [
      [{ move: 0 }, false],
      [{ move: 20, sight: 0 }, true],
      [{ sight: 10 }, true],
      [{ sight: 30, threshold: { sight: 10 } }, false],
      [{ threshold: { sight: 60 } }, true],
      [{ sight: 40 }, false],
      [{ sight: 0 }, true],
    ];
    for (const [wall, seen] of walls) {
      await changeWall(wall);
      expect([wall, await isNamed()]).toEqual([wall, seen]);
    }
    await asGM(async (name) => {
      const { scene } = canvas;
      const [{ id }] = await scene.createEmbeddedDocuments("Level", [
        { name: "Loft", elevation: { bottom: 20, top: 40 } },
      ]);
      await scene.tokens.getName(name).update({ level: id, elevation: 20 });
    }, OGRE);
    expect(await isNamed()).toBe(false);
  });

  test("keeps what lies in its room when the rest is gathered", async () => {
    const { world, gm } = table;
    await vault();
    await act("Knight", "drop", { object: await gearId(gm, "Knight", "Dagger") });
    await act("Goblin", "drop", { object: await gearId(gm, "Goblin", "Shortsword") });
    await act(OGRE, "condition", { condition: "unconscious", amount: 1 });
    await act("Knight", "melee", { target: "Goblin", ...MISS });
    await press(world, gm, "start");
    await expect.poll(() => gm.evaluate(() => game.combats.contents[0]?.started)).toBe(true);
    await world.settled();
    await asGM(() => game.combat.delete());
    await press(world, gm, "gather");
    const piles = await gm.evaluate(() =>
      canvas.scene.tokens.filter(({ actor }) => actor.system.pile).map(({ x, actor }) => [x > 900, actor.items.size]),
    );
    expect(piles.sort()).toEqual([
      [false, 2],
      [true, 1],
    ]);
    await expectKept([OGRE]);
  });
});

test("a writer that returns catches up with a token that was hidden meanwhile", async () => {
  const { world, gm, ann } = table;
  await table.fight([knight([2, 2]), goblin([5, 5])]);
  await gm.evaluate(() => game.user.setFlag("rising-legends", "seat", "another tab").then(() => {}));
  await withToken(gm, "Goblin", (token) => token.update({ hidden: true }));
  await world.leave(gm);
  expect(await orderFor(ann)).toContain("Goblin");
  table.gm = await table.join("GM");
  await world.settled();
  await expect.poll(() => orderFor(ann)).toEqual(["Knight"]);
});
