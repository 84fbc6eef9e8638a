import { beforeAll, beforeEach, expect, test } from "vitest";
import { expectAccessible } from "./axe.js";
import { notifications, useHarness } from "./harness.js";
import { closeWindows, drop, expectUnclipped, inBothThemes, typeByHand } from "./windows.js";

/* global item */

const { openWorld } = useHarness();
let world, gm, sheet;

beforeAll(async () => {
  world = await openWorld();
  gm = await world.join("GM", { canvas: false });
  sheet = gm.locator(".rl-item");
});
beforeEach(() => closeWindows(gm));

/** Creates an item, keeps it in the page as `item`, and opens its sheet. */
const open = (data) =>
  gm.evaluate(async (more) => {
    window.item = await Item.create({ name: "Thing", ...more });
    await item.sheet.render({ force: true });
  }, data);

const stored = () => gm.evaluate(() => item.toObject().system);
const field = (label) => sheet.getByLabel(label, { exact: true }).last();
const button = (name) => sheet.getByRole("button", { name, exact: true }).last();
const settle = (input) => input.then(() => world.settled());
const type = (label, text) =>
  field(label)
    .fill(text)
    .then(() => settle(field(label).press("Tab")));
const pick = (label, option) => settle(field(label).selectOption({ label: option }));
const press = (name) => settle(button(name).click());
const lastMessage = async () => (await notifications(gm)).at(-1).message;

test("a weapon takes numbers as people type them, and keeps its value when it cannot", async () => {
  await open({ type: "weapon" });
  expect(await gm.evaluate(() => item.img)).toBe("systems/rising-legends/assets/types/weapon.svg");
  await type("Name", "<b>Fang</b>");
  await type("Name", " ");
  expect(await lastMessage()).toContain("Name cannot be blank");
  await type("Bulk", "1,5");
  await pick("Damage type", "Fire");
  await pick("Ailment", "Weak");
  await type("Ailment damage", "2");
  await settle(field("Accurate").check());
  await type("Size", "-2");
  await type("Size", "");
  await type("Bulk", "heavy");
  expect(await lastMessage()).toMatch(/Bulk.*heavy|heavy.*Bulk/);
  await type("Limbs", "0");
  expect(await lastMessage()).toContain("Limbs must be a whole number from 1");
  expect([await field("Bulk").inputValue(), await field("Limbs").inputValue()]).toEqual(["1.5", "1"]);
  const weapon = { damageType: "fire", ailment: "weak", ailmentDamage: 2, traits: ["accurate"], limbs: 1 };
  expect(await stored()).toMatchObject({ bulk: 1.5, size: null, weapon });
  expect(await gm.evaluate(() => item.name)).toBe("<b>Fang</b>");
  expect(await sheet.locator("b").count()).toBe(0);
});

test("bonuses are added, narrowed and removed, once for a double click", async () => {
  await open({ type: "feature" });
  await press("Details");
  await settle(button("Add a bonus").dblclick());
  await pick("Adds to", "Defense roll");
  await pick("Only for", "Grab");
  await type("Value", "+3");
  await type("Label", "Slippery");
  await press("Add a bonus");
  await pick("Only for", "Guile");
  await pick("Adds to", "Movement");
  const movement = { label: "", to: "movement", only: "", value: 1 };
  expect((await stored()).bonuses).toEqual([{ label: "Slippery", to: "defense", only: "grab", value: 3 }, movement]);
  await settle(sheet.getByLabel("Remove this bonus").first().dblclick());
  expect((await stored()).bonuses).toEqual([movement]);
});

test("the description and the image can be changed from the keyboard", async () => {
  await open({ type: "gear" });
  await button("Edit").press("Enter");
  await field("Text").pressSequentially("Smells of tar.");
  await settle(button("Save").press("Enter"));
  await button("Change the image").press("Enter");
  await gm.getByLabel("Image path").fill("icons/svg/chest.svg");
  await settle(gm.keyboard.press("Enter"));
  const saved = await gm.evaluate(() => [item.system.description, item.img]);
  expect(saved).toEqual(["Smells of tar.", "icons/svg/chest.svg"]);
});

test("quick edits to one list all arrive over a slow connection", async () => {
  await open({ type: "armor" });
  world.latency = 80;
  for (const part of ["Head", "Neck", "Arm"]) await field(part).click();
  await world.settled();
  world.latency = 0;
  expect((await stored()).armor.covers).toEqual(["torso", "stomach", "neck", "head", "arm"]);
});

test("what is being typed outlasts another update", async () => {
  await open({ type: "gear" });
  await field("Kind of ammunition").pressSequentially("arow");
  await gm.keyboard.press("ArrowLeft");
  await gm.keyboard.press("ArrowLeft");
  await settle(gm.evaluate(() => void item.update({ "system.price": 7 })));
  await gm.keyboard.type("r");
  await settle(gm.keyboard.press("Tab"));
  expect(await stored()).toMatchObject({ ammunition: "arrow", price: 7 });
  expect(await field("Price (Shards)").inputValue()).toBe("7");
  await type("Quantity", "3");
  await gm.keyboard.type("4");
  await settle(gm.keyboard.press("Tab"));
  expect(await stored()).toMatchObject({ quantity: 3, bulk: 4 });
});

test("tabbing through fields and rows at typing speed loses nothing over a slow connection", async () => {
  const bonuses = ["First", "Second", "Third"].map((label) => ({ label, to: "movement", value: 1 }));
  await open({ type: "gear", system: { quantity: 3, bonuses } });
  world.latency = 300;
  await field("Quantity").click();
  await typeByHand(gm, "+1\t2,5\t30\t-2\t7\t12\t");
  await sheet.getByLabel("Remove this bonus").first().click({ delay: 120 });
  await sheet.getByLabel("Value").nth(2).waitFor({ state: "detached" });
  await field("Value").click({ clickCount: 3 });
  await typeByHand(gm, "4\t");
  await sheet.getByLabel("Remove this bonus").first().click({ delay: 120 });
  await world.settled();
  world.latency = 0;
  const numbers = { quantity: 4, bulk: 2.5, price: 30, size: -2, hardness: 7, grit: 12 };
  expect(await stored()).toMatchObject({ ...numbers, bonuses: [{ label: "Third", value: 4 }] });
  expect(await field("Quantity").inputValue()).toBe("4");
});

test("the same change entered twice counts twice, and closing saves what is being typed", async () => {
  await open({ type: "gear", system: { quantity: 9 } });
  world.latency = 300;
  await field("Quantity").click({ clickCount: 3 });
  await typeByHand(gm, "-2\n-2\n");
  await world.settled();
  world.latency = 0;
  expect([(await stored()).quantity, await field("Quantity").inputValue()]).toEqual([5, "5"]);
  await gm.keyboard.type("8");
  await settle(closeWindows(gm));
  expect((await stored()).quantity).toBe(8);
});

test("the first click after typing turns a tab, and the scroll outlasts an update", async () => {
  await open({ type: "species" });
  await field("Size").fill("2");
  await settle(button("Body (0)").click({ delay: 150 }));
  expect([(await stored()).size, await button("Copy this form").isVisible()]).toEqual([2, true]);
  await press("Copy this form");
  const scrolled = () => sheet.locator(".rl-item-entry").evaluate(({ scrollTop }) => scrollTop);
  await sheet.locator(".rl-item-entry").evaluate((entry) => entry.scrollTo(0, 40));
  await settle(gm.evaluate(() => void item.update({ name: "Other" })));
  expect(await scrolled()).toBe(40);
});

test("an open editor outlasts an update and is saved on closing, and a secret can be revealed", async () => {
  await open({
    type: "gear",
    system: { description: '<section class="secret" id="secret-a"><p>Cursed</p></section>' },
  });
  await settle(sheet.locator("button.reveal").click());
  expect((await stored()).description).toContain("revealed");
  await button("Edit").press("Enter");
  await gm.keyboard.type("Old ");
  await settle(gm.evaluate(() => void item.update({ "system.price": 7 })));
  await gm.keyboard.type("rope. ");
  expect(await field("Price (Shards)").inputValue()).toBe("7");
  expect((await field("Text").boundingBox()).height).toBeGreaterThan(200);
  await settle(closeWindows(gm));
  expect((await stored()).description).toContain("Old rope.");
});

test("a species gets six legs, a dropped stinger and an option with no JSON", async () => {
  await open({ type: "species", name: "Hexapod" });
  await type("Height (feet)", "178 cm");
  await press("Add an option");
  await press("Body (0)");
  await press("Copy this form");
  for (const leg of ["Right leg", "Left leg"]) {
    await press(leg);
    await press("Duplicate");
    await press("Duplicate");
  }
  await press("Torso");
  await pick("Attach a new part to Torso", "Tail");
  await press("Add");
  const stinger = "Compendium.rising-legends.parts.Item.stinger000000000";
  await drop(world, button("Left arm"), stinger);
  await press("Stinger");
  await pick("Attached to", "Tail");
  await type("Name", "Barb");
  await pick("Only with option", "Option");
  await press("Left arm");
  expect(await field("Attached to").locator("option").allTextContents()).not.toContain("Left hand");
  await press("Remove");

  const { body, height, options } = await stored();
  const parentOf = ({ attachedTo }) => body.find(({ key }) => key === attachedTo).name;
  const ofKind = (kind) => body.filter(({ part }) => part.kind === kind);
  expect(height).toBe(70 / 12);
  expect(ofKind("leg").map(parentOf)).toEqual(Array(6).fill("Torso"));
  expect(new Set(ofKind("foot").map(parentOf)).size).toBe(6);
  expect(ofKind("hand").map(parentOf)).toEqual(["Right arm"]);
  expect(ofKind("stinger").map((entry) => [entry.name, parentOf(entry), entry.option])).toEqual([
    ["Barb", "Tail", options[0].id],
  ]);
  await inBothThemes(gm, () => expectAccessible(gm, ".rl-item"));
  await expectUnclipped(gm, ".rl-item");

  await press("Torso");
  await button("Remove").click();
  await settle(gm.getByRole("button", { name: "No", exact: true }).click());
  await press("Details");
  await press("Remove this option");
  expect(await lastMessage()).toContain("Barb is built only for this option");
  expect(await stored()).toMatchObject({ body, options });
});

test("an owned part can hang on any part but its own branch", async () => {
  await gm.evaluate(async () => {
    const goblin = await fromUuid("Compendium.rising-legends.creatures.Actor.goblin0000000000");
    window.item = (await Actor.create(goblin.toObject())).items.getName("Left arm");
    await item.sheet.render({ force: true });
  });
  const offered = await field("Attached to").locator("option").allTextContents();
  expect(offered.filter((name) => /arm|hand/.test(name))).toEqual(["Right arm", "Right hand"]);
  await pick("Attached to", "Neck");
  expect(await gm.evaluate(() => item.actor.items.get(item.system.attachedTo).name)).toBe("Neck");
});

test.each([
  ["species", "Dragon", /\+1\s+Reach\s+Fangs/],
  ["parts", "Fangs", /Strike Type\s+Stabbing/],
  ["gear", "Frost Blade", /this system's own.*Ailment\s+Slow/s],
  ["gear", "Plate Armor", /Covers\s+Torso, Stomach/],
  ["gear", "Tower Shield", /−1\s+Movement/],
  ["features", "Web", /As a Major Action.*the target becomes Encumbered/],
])("%s: %s reads as text in its compendium, and both forms are accessible", async (pack, name, text) => {
  const source = await gm.evaluate(
    async ([collection, wanted]) => {
      const [entry] = await game.packs.get(`rising-legends.${collection}`).getDocuments({ name: wanted });
      await entry.sheet.render({ force: true });
      return entry.toObject();
    },
    [pack, name],
  );
  expect(await sheet.innerText()).toMatch(text);
  expect(await sheet.locator("input, select").count()).toBe(0);
  await inBothThemes(gm, () => expectAccessible(gm, ".rl-item"));
  await closeWindows(gm);
  await open({ ...source, name: "W".repeat(60) });
  await inBothThemes(gm, () => expectAccessible(gm, ".rl-item"));
  await expectUnclipped(gm, ".rl-item");
});
