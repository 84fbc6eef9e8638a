import { expect, test } from "vitest";
import { HOUSE_RULE_CHOICES } from "../../src/rules/house-rules.ts";
import { expectAccessible } from "./axe.js";
import { stage, use } from "./fight.js";
import { useHarness } from "./harness.js";

const { openWorld } = useHarness();

const CAST = [
  { name: "Brawler", slug: "brawler", at: [2, 2], owner: "Player" },
  { name: "Bandit", slug: "bandit", at: [2, 3] },
];

async function openMenu(gm) {
  await gm.bringToFront();
  await gm.click("#sidebar-tabs [data-tab=settings]");
  await gm.click('[data-key="rising-legends.selfCheck"]');
  await gm.locator("#rl-self-check [data-action=run]").waitFor();
}

async function runCheck(world, gm) {
  if ((await gm.locator("#rl-self-check").count()) === 0) await openMenu(gm);
  await gm.dblclick("#rl-self-check [data-action=run]");
  await world.settled();
  const report = await gm.locator("#rl-self-check textarea").inputValue();
  await world.settled();
  const lines = report.split("\n").slice(4);
  return { report, lines, faults: lines.filter((line) => !line.startsWith("ok ")) };
}

async function quietWorld(options, joining) {
  const world = await openWorld(options);
  const gm = await world.join("GM", joining);
  await world.settled();
  return { world, gm, before: world.dump() };
}

test("it asks first, loads only when run, passes, and leaves a fight under way as it was", async () => {
  const world = await openWorld();
  const [gm] = [await world.join("GM"), await world.join("Player")];
  await stage(world, gm, CAST);
  await use(gm, "Bandit", "drop", { object: "shortsword000000" });
  await world.settled();
  const before = world.dump();
  const isLoaded = () =>
    gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /\/run-/.test(name)));
  await gm.evaluate(() => performance.setResourceTimingBufferSize(5000));
  world.writes.length = 0;
  await openMenu(gm);
  await expectAccessible(gm, "#rl-self-check");
  expect([world.writes, await isLoaded()]).toEqual([[], false]);

  const { report, lines, faults } = await runCheck(world, gm);
  expect([faults, lines.length, await isLoaded()]).toEqual([[], 19, true]);
  expect(world.dump()).toEqual(before);
  const written = world.writes.map(({ operations }) => operations.map((one) => `${one.action} ${one.documentName}`));
  expect(written.filter((batch) => batch.includes("create Scene"))).toHaveLength(1);
  expect(written).toContainEqual(expect.arrayContaining(["update ChatMessage", "update Actor", "update Token"]));
  expect(await gm.evaluate(() => canvas.scene.name)).toBe("Field");
  await expectAccessible(gm, "#rl-self-check");
  await gm.click("#rl-self-check [data-action=copy]");
  expect(await gm.evaluate(() => globalThis.standIn.clipboard)).toBe(report);
});

test("it passes whatever the dice and the settings, with no canvas", async () => {
  const lastChoices = Object.entries(HOUSE_RULE_CHOICES).map(([rule, choices]) => [rule, choices.at(-1)]);
  const settings = {
    "rising-legends.houseRules": Object.fromEntries(lastChoices),
    "rising-legends.confirmResults": true,
    "rising-legends.offerSeconds": 1,
    "core.messageMode": "blind",
  };
  const { world, gm, before } = await quietWorld({ settings }, { canvas: false });
  for (const faces of [[], [1], [12], [1, 1, 12, 12, 12]]) {
    await world.queueDice(Array.from({ length: 100 }, () => faces).flat());
    expect([faces, (await runCheck(world, gm)).faults]).toEqual([faces, []]);
    expect(world.dump()).toEqual(before);
    await world.seedDice(faces.length + 1);
  }
});

test("a failing step is reported without private data, and only the check's own documents go", async () => {
  const users = [{ name: "Secret Name", role: "GAMEMASTER" }, "Player"];
  const world = await openWorld({ users });
  const [gm, player] = [await world.join("Secret Name"), await world.join("Player")];
  await world.settled();
  const before = world.dump();
  await player.evaluate(() => Hooks.once("createScene", () => ChatMessage.create({ content: "Hello" })));
  await gm.evaluate(() => {
    Hooks.once("createCombat", () => ChatMessage.create({ content: "Wait" }));
    CONFIG.Combat.documentClass.prototype.nextTurn = () => {
      throw new Error(`Secret Name may not reach ${location.host}`);
    };
  });
  const { report, faults } = await runCheck(world, gm);
  expect(faults).toEqual([expect.stringMatching(/^FAILED {2}Next turn: \(user\) may not reach/)]);
  expect(report).not.toMatch(/Secret|127\.0\.0\.1|localhost/);
  const after = world.dump();
  expect(after.messages.map(({ content }) => content)).toEqual(["Hello", "Wait"]);
  expect({ ...after, messages: [] }).toEqual(before);
});

test("when its documents cannot all be made, it runs nothing and removes the rest", async () => {
  const { world, gm, before } = await quietWorld();
  await gm.evaluate(() => Hooks.once("createScene", () => void (Actor.prototype.getTokenDocument = undefined)));
  const { lines } = await runCheck(world, gm);
  expect(lines.map((line) => line.slice(0, 7).trim())).toEqual(["FAILED", ...Array(17).fill("not run"), "ok"]);
  expect(world.dump()).toEqual(before);
});

test("it notices a Foundry that drops a move from a batch", async () => {
  const { world, gm, before } = await quietWorld();
  await gm.evaluate(() => Hooks.on("preMoveToken", () => false));
  const { faults } = await runCheck(world, gm);
  expect(faults).toContainEqual(expect.stringMatching(/^FAILED {2}Two unlinked tokens/));
  expect(world.dump()).toEqual(before);
});

test("a GM who is not the active one cannot start it", async () => {
  const world = await openWorld({
    users: [
      { name: "GM", role: "GAMEMASTER" },
      { name: "Assistant", role: "ASSISTANT" },
    ],
  });
  const [, assistant] = [await world.join("GM"), await world.join("Assistant")];
  await assistant.evaluate(() =>
    new (game.settings.menus.get("rising-legends.selfCheck").type)().render({ force: true }).then(() => {}),
  );
  expect(await assistant.locator("#rl-self-check [data-action=run]").isDisabled()).toBe(true);
});
