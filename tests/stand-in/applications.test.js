import { expect, test } from "vitest";
import { notifications, useHarness } from "../browser/harness.js";
import { buildFixture, FIELD, id } from "./fixture.js";

/* global tabbed, hero */

const { openWorld } = useHarness({ systemFolder: await buildFixture() });

const NOTES = '<p>Known</p><section class="secret" id="secret-a"><p>Unknown</p></section>';

/** Opens a form with two tabs, as the global `tabbed`. It keeps what it submits, and refuses the text "bad". */
async function openTabbed() {
  const page = await (await openWorld()).join("GM", { canvas: false });
  await page.evaluate(async () => {
    const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
    const tab = { template: "systems/fixture/templates/tab.hbs" };
    class Tabbed extends HandlebarsApplicationMixin(ApplicationV2) {
      static TABS = { main: { tabs: [{ id: "one" }, { id: "two" }], initial: "one", labelPrefix: "Tab" } };
      static PARTS = { tabs: { template: "templates/generic/tab-navigation.hbs" }, one: tab, two: tab };
      static DEFAULT_OPTIONS = {
        ...{ id: "tabbed", tag: "form", position: { width: 400, height: 300 }, window: { title: "Tabbed" } },
        form: {
          submitOnChange: true,
          handler(_event, _form, { object }) {
            if (object.one === "bad") throw new Error("Not that.");
            this.submitted = object;
          },
        },
      };

      started = 0;

      _canRender() {
        this.started += 1;
      }

      async _preparePartContext(partId, context) {
        this.wasRendered = this.rendered;
        return { ...context, tab: context.tabs[partId] };
      }
    }
    globalThis.tabbed = await new Tabbed().render({ force: true });
  });
  return page;
}

/** Opens the hero's sheet for the player, who has the given level of ownership. */
async function openHero(level = 3) {
  const items = ["Axe", "Bow"].map((name) => ({ _id: id(name), name, type: "gear" }));
  const actor = { ...FIELD.actors[0], ownership: { default: level }, system: { notes: NOTES }, items };
  const world = await openWorld({ data: { actors: [actor] } });
  const page = await world.join("Player", { canvas: false });
  await page.evaluate(async () => void (await (globalThis.hero = game.actors.contents[0]).sheet.render(true)));
  return { page, stored: () => world.settled().then(() => world.dump().actors[0]) };
}

test("an idle application starts its render inside the call, and a busy one after the render before it", async () => {
  const page = await openTabbed();
  const started = await page.evaluate(async () => {
    tabbed.started = 0;
    const counts = [1, 2].map(() => [tabbed.render(), tabbed.started]);
    await counts[1][0];
    return [...counts.map(([, count]) => count), tabbed.started];
  });
  expect(started).toEqual([1, 1, 2]);
  expect(await page.evaluate(() => [tabbed.wasRendered, tabbed.rendered])).toEqual([false, true]);
});

test("a tab changes without a render, outlasts one, and can be a render option", async () => {
  const page = await openTabbed();
  const open = () => page.locator("#tabbed .active").evaluateAll((nodes) => nodes.map(({ dataset }) => dataset.tab));
  await page.getByText("Second").click();
  expect([await open(), await page.evaluate(() => tabbed.started)]).toEqual([["two", "two"], 1]);
  await page.evaluate(async () => void (await tabbed.render()));
  expect(await open()).toEqual(["two", "two"]);
  await page.evaluate(async () => void (await tabbed.render({ tab: "one" })));
  expect(await open()).toEqual(["one", "one"]);
  await expect(page.evaluate(() => tabbed.changeTab("three", "main"))).rejects.toThrow('"three"');
});

test("a change submits the whole form, a refusal is shown, and a render restores only the focus", async () => {
  const page = await openTabbed();
  const input = page.getByLabel("one", { exact: true });
  await page.evaluate(() => void (console.error = () => {}));
  await page.locator("#tabbed .active summary").click();
  for (const text of ["good", "bad"]) {
    await input.fill(text);
    await input.dispatchEvent("change");
  }
  expect(await page.evaluate(() => tabbed.submitted)).toEqual({ one: "good", two: "stored" });
  expect(await notifications(page)).toEqual([{ type: "error", message: "Not that." }]);
  const state = await page.evaluate(async () => {
    await tabbed.render();
    return [document.activeElement.name, document.activeElement.value, tabbed.element.querySelector("details").open];
  });
  expect(state).toEqual(["one", "stored", false]);
});

test("a position and a detached window are render options", async () => {
  const page = await openTabbed();
  await page.evaluate(async () => void (await tabbed.render({ position: { left: 30, top: 40 } })));
  expect(await page.locator("#tabbed").boundingBox()).toEqual({ x: 30, y: 40, width: 400, height: 300 });
  await page.getByLabel("Window menu").click();
  const [popup] = await Promise.all([page.waitForEvent("popup"), page.getByText("Detach").click()]);
  await popup.getByText("Second").click();
  expect(await popup.getByLabel("one", { exact: true }).isVisible()).toBe(false);
  expect(await page.locator("#tabbed").count()).toBe(0);
  await Promise.all([popup.waitForEvent("close"), page.evaluate(async () => void (await tabbed.attachWindow()))]);
  expect(await page.getByLabel("two").isVisible()).toBe(true);
});

test("a system's plainest rule beats core's, so its minimum size stops a window minimising", async () => {
  const page = await openTabbed();
  const height = async () => (await page.locator("#tabbed").boundingBox()).height;
  await page.dblclick("#tabbed .window-title");
  expect(await height()).toBe(38);
  await page.addStyleTag({ content: "@layer system { form { min-height: 250px } button { font-size: 7px } }" });
  expect(await height()).toBe(250);
  expect(await page.getByLabel("Close").evaluate((button) => getComputedStyle(button).fontSize)).toBe("7px");
});

test("a window can have the other theme than the page's, and its variables follow it", async () => {
  const page = await openTabbed();
  const colors = () => {
    const names = ["--color-text-primary", "--color-text-secondary", "--color-fieldset-border"];
    return names.map((name) => getComputedStyle(tabbed.element).getPropertyValue(name));
  };
  const dark = await page.evaluate(colors);
  await page.evaluate(() => tabbed.element.classList.add("themed", "theme-light"));
  expect(new Set([...dark, ...(await page.evaluate(colors))].filter(Boolean)).size).toBe(6);
});

test("an editor reads its markup once, so that a clone is empty, and saves from its toolbar", async () => {
  const { page, stored } = await openHero();
  const editor = page.locator("prose-mirror");
  const values = await editor.evaluate((node) => [node.value, node.getAttribute("value"), node.cloneNode(true).value]);
  expect(values).toEqual([NOTES, null, ""]);
  await editor.locator("button.toggle").click();
  await editor.getByRole("textbox").evaluate((text) => void (text.innerHTML = "New"));
  await page.keyboard.press("Control+A");
  await editor.locator("menu").getByText("Bold").click();
  await editor.locator("menu").getByText("Save").click();
  expect((await stored()).system.notes).toBe("<strong>New</strong>");
});

test("a secret is revealed through the sheet's form handler, and not by a sheet that swallows the change", async () => {
  const { page, stored } = await openHero();
  await page.getByRole("button", { name: "Reveal" }).click();
  const { notes } = (await stored()).system;
  expect(notes).toBe(NOTES.replace('"secret"', '"secret revealed"'));
  await page.evaluate(() => void (hero.sheet._onChangeForm = () => {}));
  await page.getByRole("button", { name: "Hide" }).click();
  expect((await stored()).system.notes).toBe(notes);
});

test("an item dragged within its own sheet is sorted, not copied", async () => {
  const { page, stored } = await openHero();
  await page.getByText("Bow").dragTo(page.getByText("Axe"));
  const { items } = await stored();
  expect(items.toSorted((a, b) => a.sort - b.sort).map(({ name }) => name)).toEqual(["Bow", "Axe"]);
});

test("an observer can press nothing, drag nothing and read no secret", async () => {
  const { page } = await openHero(2);
  const content = page.locator(".sheet .window-content");
  expect(await content.locator(":enabled, [draggable=true]").count()).toBe(0);
  expect(await content.locator(".editor-content").textContent()).toBe("Known");
  expect(await page.getByLabel("Close").isEnabled()).toBe(true);
});
