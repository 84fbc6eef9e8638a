import { expect, test } from "vitest";
import { dragToken, screenPoint, targetToken, tokenPoint, useHarness } from "../browser/harness.js";
import { buildFixture, FIELD, id } from "./fixture.js";

const { openWorld } = useHarness({ systemFolder: await buildFixture() });

async function seat(name) {
  const world = await openWorld({ data: FIELD });
  return { world, page: await world.join(name) };
}

async function clickToken(page, name, options) {
  const { x, y } = await tokenPoint(page, name);
  await page.mouse.click(x, y, options);
}

test("a drag is a movement that a hook can refuse and a wall cuts short", async () => {
  const { world, page } = await seat("Player");
  const position = () => world.settled().then(() => world.dump().scenes[0].tokens[0]);
  await page.evaluate(() => {
    Hooks.once("preMoveToken", (token, { method, passed, pending }) => {
      globalThis.seen = [method, ...[passed, pending].map(({ waypoints }) => waypoints.map(({ x, y }) => [x, y]))];
      return false;
    });
  });
  await dragToken(page, "Hero", { i: 2, j: 2 }, { i: 2, j: 4 });
  expect(await position()).toMatchObject({ x: 200, y: 300 });
  expect(await page.evaluate(() => globalThis.seen)).toEqual(["dragging", [[200, 200]], [[400, 200]]]);
  await dragToken(page, "Hero", { i: 6, j: 2 });
  expect(await position()).toMatchObject({ x: 200, y: 500 });
  await page.evaluate(
    () => void canvas.scene.tokens.getName("Hero").update({ y: 700 }, { constrainOptions: { ignoreWalls: true } }),
  );
  expect(await position()).toMatchObject({ x: 200, y: 700 });
});

test("targets are shared, and a hidden token is not drawn for a player", async () => {
  const { world, page } = await seat("Player");
  const gm = await world.join("GM");
  await targetToken(page, "Grey");
  await gm.evaluate(() => void canvas.scene.tokens.getName("Black").update({ hidden: true }));
  await world.settled();
  expect(await gm.evaluate(() => game.users.getName("Player").targets.ids)).toEqual([id("Grey")]);
  expect(await page.locator(".token text").allTextContents()).toEqual(["Hero", "Grey"]);
});

test("a sheet opens on a double click, submits, keeps the focus, acts and takes drops", async () => {
  const { world, page } = await seat("GM");
  await clickToken(page, "Grey", { clickCount: 2 });
  await page.getByLabel("Health").fill("6");
  await page.getByLabel("Health").dispatchEvent("change");
  await world.settled();
  expect(await page.evaluate(() => document.activeElement.name)).toBe("system.health.value");
  await page.getByText("Hurt Wolf").click();
  await page.evaluate(() => void Item.create({ name: "Bone", type: "gear" }));
  await page.click("#sidebar-tabs [data-tab=items]");
  await page.dragAndDrop("#items .directory-item", ".sheet .window-content");
  await world.settled();
  expect(await page.locator(".sheet .draggable").allTextContents()).toEqual(["Fang", "Bone"]);
  expect(world.dump().scenes[0].tokens[1].delta.system).toEqual({ health: { value: 5 } });
});

test("the HUD toggles a status, which shows on the token", async () => {
  const { world, page } = await seat("Player");
  await clickToken(page, "Hero", { button: "right" });
  await page.click("#token-hud [data-action=togglePalette]");
  await page.click("#token-hud [data-status-id=prone]");
  await world.settled();
  expect(await page.locator(".token .status").allTextContents()).toEqual(["Prone"]);
  expect(await page.locator(".effect-control.active").isVisible()).toBe(true);
});

test("a region is placed by a click, and Escape cancels", async () => {
  const { page } = await seat("Player");
  const place = () => {
    const data = { name: "Spot", shapes: [{ type: "circle", x: 0, y: 0, radius: 10 }] };
    const offset = (region) => region && canvas.grid.getOffset(region.shapes[0]);
    globalThis.placed = canvas.regions.placeRegion(data, { create: false }).then(offset);
  };
  await page.evaluate(place);
  await clickToken(page, "Hero");
  expect(await page.evaluate(async () => [await globalThis.placed, canvas.tokens.controlled])).toEqual([
    { i: 3, j: 2 },
    [],
  ]);
  await page.evaluate(place);
  await page.keyboard.press("Escape");
  expect(await page.evaluate(() => globalThis.placed)).toBeNull();
});

test("an actor dragged from a pack lands on the map", async () => {
  const { world, page } = await seat("GM");
  await page.click("#sidebar-tabs [data-tab=compendium]");
  await page.click("[data-pack='fixture.heroes'] button");
  const targetPosition = await screenPoint(page, { i: 1, j: 6 });
  await page.dragAndDrop(".compendium-directory .directory-item", "#board", { targetPosition });
  await world.settled();
  expect(world.dump().scenes[0].tokens.at(-1)).toMatchObject({ name: "Packed hero", x: 600, y: 100 });
});

test("a dialog gives its form's data, or null when dismissed", async () => {
  const { page } = await seat("GM");
  const ask = () => foundry.applications.api.DialogV2.input({ content: '<input type="number" name="a.b" value="2">' });
  const [answer] = await Promise.all([page.evaluate(ask), page.click(".dialog [data-action=ok]")]);
  expect(answer).toEqual({ "a.b": 2 });
  const [dismissed] = await Promise.all([page.evaluate(ask), page.click(".dialog [data-action=close]")]);
  expect(dismissed).toBeNull();
});

test("a content link opens its journal page", async () => {
  const { page } = await seat("GM");
  await page.evaluate(async () => {
    const journal = await JournalEntry.create({ name: "Rules", pages: [{ name: "First" }, { name: "Second" }] });
    const link = `See @UUID[${journal.pages.getName("Second").uuid}]{this page}.`;
    await ChatMessage.create({ content: await foundry.applications.ux.TextEditor.implementation.enrichHTML(link) });
  });
  await page.getByText("this page").click();
  expect(await page.locator(".journal-entry-page h2").textContent()).toBe("Second");
});

test("a partial render keeps the other parts and the scroll position", async () => {
  const { page } = await seat("GM");
  await page.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    class Parted extends HandlebarsApplicationMixin(ApplicationV2) {
      static PARTS = {
        links: { template: "systems/fixture/templates/long.hbs" },
        body: { template: "systems/fixture/templates/long.hbs", scrollable: [""] },
      };
    }
    await new Parted({ id: "parted" }).render({ force: true });
  });
  await page.hover("#parted [data-application-part=body] span");
  expect(await page.locator("#tooltip").textContent()).toBe("<b>two</b>");
  const kept = await page.evaluate(async () => {
    const application = foundry.applications.instances.get("parted");
    const { links, body } = application.parts;
    body.scrollTop = 40;
    await application.render({ parts: ["body"] });
    const now = application.parts.body;
    return [links.isConnected, body.isConnected, now.scrollTop];
  });
  expect(kept).toEqual([true, false, 40]);
});

test("a drop on the hotbar can become a macro, which its number key runs", async () => {
  const { world, page } = await seat("Player");
  await page.evaluate(() => {
    Hooks.on("hotbarDrop", (_hotbar, { uuid }, slot) => {
      const command = `await ChatMessage.create({ content: (await fromUuid("${uuid}")).name });`;
      Macro.create({ name: "Greet", type: "script", command }).then((macro) =>
        game.user.assignHotbarMacro(macro, slot),
      );
      return false;
    });
  });
  await page.click("#sidebar-tabs [data-tab=actors]");
  await page.dragAndDrop("#actors .directory-item", "#hotbar [data-slot='3']");
  await world.settled();
  await page.keyboard.press("3");
  await world.settled();
  expect(world.dump().messages.map(({ content }) => content)).toEqual(["Hero"]);
});

test("the HUD grows and shrinks with the map, and stays on its token", async () => {
  const { page } = await seat("Player");
  await clickToken(page, "Hero", { button: "right" });
  const boxes = async () => ({
    token: await page.evaluate(() => globalThis.standIn.screenBox({ x: 200, y: 300, width: 100, height: 100 })),
    hud: await page.locator("#token-hud").boundingBox(),
    button: await page.locator("#token-hud [data-action=target]").boundingBox(),
  });
  const near = await boxes();
  await page.mouse.wheel(0, 400);
  await expect.poll(async () => (await boxes()).token.width).toBeLessThan(near.token.width);
  const far = await boxes();
  expect(far.button.height / near.button.height).toBeCloseTo(far.token.width / near.token.width);
  expect(far.hud.x).toBeCloseTo(far.token.left, 1);
  expect(far.hud.y).toBeCloseTo(far.token.top, 1);
});

/** Takes over the page's long timers, and gives a function that lets time pass for them. */
async function stopClock(page) {
  await page.evaluate(() => {
    const { setTimeout: real } = globalThis;
    const clock = (globalThis.clock = { now: 0, timers: new Set() });
    globalThis.setTimeout = (run, delay, ...given) =>
      delay >= 500 ? void clock.timers.add({ at: clock.now + delay, run, given }) : real(run, delay, ...given);
  });
  return (milliseconds) =>
    page.evaluate((passed) => {
      const { timers } = globalThis.clock;
      const now = (globalThis.clock.now += passed);
      for (const timer of timers) if (timer.at <= now && timers.delete(timer)) timer.run(...timer.given);
    }, milliseconds);
}

test("off the Chat tab a new message pops up for five seconds, but not an update, nor for a user of the pip", async () => {
  const { world, page } = await seat("Player");
  const pass = await stopClock(page);
  const popups = () => world.settled().then(() => page.locator("#chat-notifications .message-content").allInnerTexts());
  const say = (content) => page.evaluate((text) => void ChatMessage.create({ content: text }), content);
  const amend = (content) => page.evaluate((text) => void game.messages.contents[1].update({ content: text }), content);
  await say("Read in the log");
  expect(await popups()).toEqual([]);
  await page.click("#sidebar-tabs [data-tab=combat]");
  await say("Offer");
  expect(await popups()).toEqual(["Offer"]);
  await pass(4999);
  await amend("Answered");
  expect(await popups()).toEqual(["Answered"]);
  await pass(1);
  await amend("Result");
  expect(await popups()).toEqual([]);
  await page.evaluate(() => ui.chat.notify(game.messages.contents[1]));
  expect(await popups()).toEqual(["Result"]);
  await page.evaluate(() => game.settings.set("core", "uiConfig", { chatNotifications: "pip" }));
  await say("Unseen");
  expect(await popups()).toEqual(["Result"]);
});

test("five notifications show at once, and one with a progress bar stays until it is complete", async () => {
  const { page } = await seat("GM");
  const pass = await stopClock(page);
  const shown = () => page.locator(".notification").allTextContents();
  await page.evaluate(() => {
    globalThis.progress = ui.notifications.info("Starting", { progress: true });
    for (const text of "abcde") ui.notifications.warn(text);
  });
  expect(await shown()).toEqual(["Starting", "a", "b", "c", "d"]);
  await pass(5000);
  await page.evaluate(() => globalThis.progress.update({ pct: 0.5, message: "Half" }));
  expect(await shown()).toEqual(["Half", "e"]);
  expect(await page.locator("progress").getAttribute("value")).toBe("0.5");
  await page.evaluate(() => globalThis.progress.update({ pct: 1 }));
  await pass(500);
  expect(await shown()).toEqual(["e"]);
});
