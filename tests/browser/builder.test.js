import { beforeAll, beforeEach, expect, test } from "vitest";
import { expectAccessible } from "./axe.js";
import { notifications, useHarness } from "./harness.js";
import { closeWindows, expectUnclipped, inBothThemes, showSidebar } from "./windows.js";

const { openWorld } = useHarness();
let world, gm, player;

beforeAll(async () => {
  const body = [{ key: "torso", name: "Torso", part: { kind: "torso" } }];
  const items = [
    { _id: "ooze000000000000", name: "Ooze", type: "species", system: { playable: true, body } },
    { _id: "secret0000000000", name: "Secret Sword", type: "weapon" },
  ];
  world = await openWorld({ data: { items } });
  gm = await world.join("GM", { canvas: false });
  player = await world.join("Player", { canvas: false });
});

beforeEach(async () => {
  for (const page of [gm, player]) await closeWindows(page);
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));
});

const RAISED = ["Athletics", "Endure", "Martial", "Elude", "Nimble", "Observe"];

async function open(page, name) {
  await showSidebar(page, "actors");
  await page.click(`[data-rl-open=${name}]`);
  await page.locator(".rl-maker").waitFor();
  await world.settled();
  return page.locator(".rl-maker");
}

const choose = (form, label) =>
  form
    .getByLabel(label, { exact: true })
    .check()
    .then(() => world.settled());

async function select(form, name, start) {
  const options = form.locator(`[name=${name}] option`, { hasText: new RegExp(`^${start}`) });
  await form.locator(`[name=${name}]`).selectOption(await options.first().evaluate(({ value }) => value));
  await world.settled();
}

async function submit(form, name) {
  await form.getByLabel("Name", { exact: true }).fill(name);
  await form.locator("[type=submit]").dblclick();
  await world.settled();
}

const named = (name) => world.dump().actors.filter((actor) => actor.name === name);
const gearOf = ({ items }) => items.filter(({ system }) => "bulk" in system);
const held = (actor) => gearOf(actor).map(({ name, system }) => [name, system.grip.length, system.worn]);
const statOf = (form, id) => form.locator(`[data-stat=${id}] dd`).textContent();
const lastMessage = async (page) => (await notifications(page)).at(-1).message;

test("the builder shows derived values live, refuses an unfinished character and makes a legal one", async () => {
  const form = await open(gm, "builder");
  await choose(form, "Mammalfused");
  expect(await statOf(form, "grit")).toBe("6");
  await submit(form, "Bramble");
  expect(await lastMessage(gm)).toMatch(/options of Mammalfused.*exactly 12 Skill increases \(0 so far/);
  await choose(form, "Hoofs");
  for (const skill of RAISED) await choose(form, `${skill} Tier 3`);
  expect(await form.getByLabel("Magic Tier 2").isDisabled()).toBe(true);
  await select(form, "weapon", "Shortbow");
  await select(form, "second", "Buckler");
  await select(form, "armor", "Leather");
  await choose(form, "Backpack");
  expect([await statOf(form, "grit"), await statOf(form, "reduction")]).toEqual(["14", "2"]);
  expect(await form.locator(".rl-notice").allTextContents()).toEqual([expect.stringContaining("Buckler is only")]);
  await inBothThemes(gm, () => expectAccessible(gm, ".rl-maker"));
  await expectUnclipped(gm, ".rl-maker");
  await submit(form, "Bramble");

  const [made, ...twins] = named("Bramble");
  expect(twins).toEqual([]);
  expect(held(made)).toEqual([
    ["Shortbow", 2, false],
    ["Buckler", 0, false],
    ["Leather Armor", 0, true],
    ["Backpack", 0, true],
    ["Arrows", 0, false],
  ]);
  const kinds = made.items.map(({ system }) => system.kind).filter((kind) => kind === "hoof" || kind === "foot");
  expect([kinds, made.prototypeToken.actorLink]).toEqual([["hoof", "hoof"], true]);
  const read = (id) => [game.actors.get(id).system.pools.grit.max, game.actors.get(id).faults];
  expect(await gm.evaluate(read, made._id)).toEqual([14, []]);
});

test("a player proposes another species, and one approval makes them its owner once", async () => {
  const form = await open(player, "builder");
  expect(await form.getByLabel("Ooze").count()).toBe(1);
  expect(await form.locator("option", { hasText: "Secret Sword" }).count()).toBe(0);
  await choose(form, "Another species");
  await form.getByLabel("Name of the species").fill("Gnome");
  for (const skill of RAISED) await choose(form, `${skill} Tier 3`);
  await select(form, "weapon", "Longsword");
  const name = "<i>Pip</i>";
  await submit(form, name);
  expect([named(name).length, world.dump().messages.length]).toEqual([0, 1]);
  await showSidebar(player, "chat");
  await expect.poll(() => player.locator("#chat .rl-proposal").innerText()).toMatch(/<i>Pip<\/i>.*Waiting for the GM/s);
  expect(await player.locator("[data-answer]").count()).toBe(0);

  await showSidebar(gm, "chat");
  await gm.locator("#chat .rl-proposal").waitFor();
  await inBothThemes(gm, () => expectAccessible(gm, "#chat .rl-proposal"));
  await gm.locator("#chat").getByRole("button", { name: "Approve" }).dblclick();
  await world.settled();
  const [made, ...twins] = named(name);
  expect([twins, made.ownership[world.userId("Player")], held(made)]).toEqual([[], 3, [["Longsword", 1, false]]]);
  expect(made.items.find(({ type }) => type === "species").name).toBe("Gnome");
  expect(await player.evaluate(() => game.user.character.name)).toBe(name);
  expect(world.dump().messages.map(({ type }) => type)).toEqual(["base"]);
});

test("a declined character comes back to the builder after a reload, until it is proposed again", async () => {
  const form = await open(player, "builder");
  world.latency = 300;
  for (const label of ["Troll", ...RAISED.map((skill) => `${skill} Tier 3`), "Backpack"])
    await form.getByLabel(label, { exact: true }).click({ delay: 80 });
  await form.getByLabel("Name", { exact: true }).pressSequentially("Moss\n", { delay: 90 });
  await form.waitFor({ state: "detached" });
  world.latency = 0;
  const proposed = () => world.dump().messages.find(({ type }) => type === "proposal").system;
  const first = proposed();
  await showSidebar(gm, "chat");
  await gm.getByRole("button", { name: "Decline" }).click();
  await world.settled();
  await world.reload(player);
  await open(player, "builder");
  expect(await form.innerText()).toContain("Moss was not approved");
  await submit(form, "Moss II");
  expect(proposed()).toEqual({ ...first, name: "Moss II" });
  await open(player, "builder");
  expect(await form.getByLabel("Name", { exact: true }).inputValue()).toBe("");
});

const SIX_THREES = Object.fromEntries(RAISED.map((skill) => [skill.toLowerCase(), 3]));

test.each([
  [{ skills: { ...SIX_THREES, magic: 2 } }, "exactly 12"],
  [{ skills: { ...SIX_THREES, martial: 5, elude: 1 } }, "Martial must start at Tier 1, 2 or 3"],
  [{ weapon: "Item.secret0000000000" }, "not open to this player"],
  [{ species: "Compendium.rising-legends.species.Item.spider0000000000" }, "a species that can be played"],
  [{ species: "Item.ooze000000000000.Nonsense.x" }, "a species that can be played"],
])("the illegal proposal %j cannot be approved, and can be declined", async (changes, reason) => {
  const system = { name: "Cheat", species: "Item.ooze000000000000", skills: SIX_THREES, ...changes };
  await player.evaluate((data) => void ChatMessage.create(data), { type: "proposal", system });
  await showSidebar(gm, "chat");
  await gm.locator("#chat").getByRole("button", { name: "Approve" }).click();
  await world.settled();
  expect([await lastMessage(gm), named("Cheat")]).toEqual([expect.stringContaining(reason), []]);
  await gm.getByRole("button", { name: "Decline" }).click();
  await world.settled();
  expect(world.dump().messages.map(({ content }) => content)).toEqual(["<p>Cheat was not approved.</p>"]);
});

test("a quick creature is unlinked and of its size, with its weapon Gripped and loaded", async () => {
  await showSidebar(player, "actors");
  expect(await player.locator("[data-rl-open=quickCreature]").count()).toBe(0);
  const form = await open(gm, "quickCreature");
  await select(form, "weapon", "Crossbow");
  await select(form, "form", "Quadruped");
  expect(await form.locator("[name=size]").inputValue()).toBe("1");
  expect(await form.locator(".rl-notice").textContent()).toContain("Crossbow is only carried");
  await select(form, "form", "Humanoid");
  await select(form, "size", "2");
  await select(form, "tier", "3");
  await inBothThemes(gm, () => expectAccessible(gm, ".rl-maker"));
  await expectUnclipped(gm, ".rl-maker");
  await submit(form, "Giant");
  const [made, ...twins] = named("Giant");
  expect([twins, new Set(Object.values(made.system.skills))]).toEqual([[], new Set([3])]);
  expect(made).toMatchObject({ system: { size: 2, height: 12 }, prototypeToken: { actorLink: false, width: 2 } });
  expect(held(made)).toEqual([
    ["Crossbow", 2, false],
    ["Bolts", 0, false],
  ]);
  expect(gearOf(made)[0].system.weapon.unloaded).toBe(0);
});
