import { beforeAll, expect, test } from "vitest";
import { expectAccessible } from "./axe.js";
import { cardsIn, PLAYING, stage, stateOf, use, withActor } from "./fight.js";
import { useHarness } from "./harness.js";
import { click, type } from "./sheet-tools.js";

const { openWorld } = useHarness();
let world, gm, player;

async function openHud(page, ...names) {
  await page.bringToFront();
  await page.evaluate(async (all) => {
    const tokens = all.map((name) => canvas.scene.tokens.getName(name).object);
    await canvas.tokens.hud.close();
    tokens.forEach((token, index) => token.control({ releaseOthers: index === 0 }));
    await canvas.tokens.hud.bind(tokens[0]);
  }, names);
  await world.settled();
  return page.locator("#token-hud");
}

beforeAll(async () => {
  world = await openWorld({ settings: PLAYING });
  gm = await world.join("GM");
  player = await world.join("Player", { theme: "light" });
  const habits = Object.fromEntries(["hinderAttack", "guard"].map((reaction) => [`habits.${reaction}`, "never"]));
  const cast = [
    { name: "Brawler", slug: "brawler", at: [3, 4], owner: "Player", system: habits },
    { name: "First", slug: "goblin", at: [3, 5] },
    { name: "Second", slug: "goblin", at: [3, 3] },
    { name: "Rat", slug: "rat", at: [3, 4] },
    { name: "Lurking", slug: "rat", at: [3, 4], token: { hidden: true } },
    { name: "Barrel", slug: "barrel", at: [7, 9] },
  ];
  await stage(world, gm, cast, { encounter: false });
});

test("attacks with all selected tokens in one click, on one card", async () => {
  await gm.evaluate(() => canvas.scene.tokens.getName("Brawler").object.setTarget(true));
  const hud = await openHud(gm, "First", "Second");
  const melee = hud.locator('[data-action="use"][data-use="melee"]');
  expect(await melee.innerText()).toMatch(/\d+%/);
  expect(await hud.locator('[data-action="use"][data-use="release"]').count()).toBe(0);
  await expectAccessible(gm, ".rl-hud");
  await click(world, melee);
  expect(cardsIn(world).map(({ system }) => system.entries.length)).toEqual([2]);
});

test("raises and lowers Tiers by mouse and by keyboard", async () => {
  const hud = await openHud(gm, "First");
  await hud.locator('[data-action="togglePalette"]').click();
  const slow = hud.locator('[data-status-id="slow"]');
  const markers = async () => (await stateOf(gm, "First")).markers;
  await click(world, slow);
  for (const key of ["Enter", "Enter", "Shift+Enter"]) {
    await gm.keyboard.press(key);
    await world.settled();
    expect(await slow.evaluate((button) => button.matches(":focus"))).toBe(true);
  }
  expect(await markers()).toEqual(["Slow 2"]);
  await expectAccessible(gm, ".rl-hud-statuses");
  await click(world, slow, { button: "right" });
  expect(await markers()).toEqual(["Slow 1"]);
});

test("lists who and what shares the space, but nobody hidden", async () => {
  const object = await withActor(player, "Brawler", ({ items }) => items.getName("Battleaxe").id);
  await use(player, "Brawler", "drop", { object });
  const hud = await openHud(player, "Brawler");
  expect(await hud.locator(".rl-neighbours li").count()).toBe(2);
  await expectAccessible(player, ".rl-hud");
  await click(world, hud.getByLabel("Target: Rat"));
  expect(await player.evaluate(() => [...game.user.targets].map(({ document }) => document.name))).toEqual(["Rat"]);
  await click(world, hud.locator('.rl-neighbours [data-use="pickUp"]'));
  expect((await stateOf(gm, "Brawler")).gear).toContain("Battleaxe");
  expect(await hud.locator(".rl-neighbours li").count()).toBe(1);
});

test("an edit of the Grit bar knocks out and wakes, and damages an object", async () => {
  const bar = (await openHud(gm, "Second")).locator('[name="bar1"]');
  await type(world, bar, "0");
  expect((await stateOf(gm, "Second")).markers).toContain("Unconscious");
  await type(world, bar, "+2");
  expect(await stateOf(gm, "Second")).toMatchObject({ grit: 2, markers: expect.not.arrayContaining(["Unconscious"]) });
  const { grit } = await stateOf(gm, "Barrel");
  await openHud(gm, "Barrel");
  await type(world, bar, "-1");
  expect((await stateOf(gm, "Barrel")).grit).toBe(grit - 1);
});

test("placed tokens follow their creature's size", async () => {
  const widths = () => gm.evaluate(() => ["First", "Second"].map((name) => canvas.scene.tokens.getName(name).width));
  await withActor(gm, "First", (actor) => actor.update({ "system.size": 3 }).then(() => {}));
  await world.settled();
  expect(await widths()).toEqual([3, 1]);
  await withActor(gm, "First", ({ id }) =>
    game.actors
      .get(id)
      .update({ "system.size": 2 })
      .then(() => {}),
  );
  await world.settled();
  expect(await widths()).toEqual([3, 2]);
});

test("a token that was sized by hand keeps its size", async () => {
  const resize = async (size) => {
    await withActor(gm, "Brawler", (actor, to) => actor.update({ "system.size": to }).then(() => {}), size);
    await world.settled();
    return gm.evaluate(() => canvas.scene.tokens.getName("Brawler").width);
  };
  expect(await resize(2)).toBe(2);
  await gm.evaluate(async () => void (await canvas.scene.tokens.getName("Brawler").update({ width: 4, height: 4 })));
  expect([await resize(3), await resize(0)]).toEqual([4, 4]);
});
