import { expect, test } from "vitest";
import { expectAccessible } from "../axe.js";
import { lastCard, stateOf, use, withActor } from "../fight.js";
import { closeWindows } from "../windows.js";
import { brawler, edit, gearId, goblin, knight, lastWarning, useTable } from "./table.js";

const table = useTable();

async function give(name, item, ability, type = "feature") {
  const data = { name: item, type, system: { ability } };
  await withActor(
    table.gm,
    name,
    (actor, given) => actor.createEmbeddedDocuments("Item", [given]).then(() => {}),
    data,
  );
  await table.world.settled();
  return gearId(table.gm, name, item);
}

async function openSheet(page, name) {
  await page.bringToFront();
  await closeWindows(page);
  await withActor(page, name, (actor) => actor.sheet.render({ force: true }).then(() => {}));
  return page.locator(".rl-actor");
}

async function click(scope, name) {
  await scope.getByRole("button", { name }).first().click();
  await table.world.settled();
}

test("a sheet enters and leaves a Stance, and shows and ends what lasts", async () => {
  const { gm, ann } = table;
  await table.fight([knight([2, 2]), goblin([2, 3])]);
  await edit(gm, "Knight", { "system.overrides.minor": 4 });
  await give("Knight", "Iron Gate", { type: "stance", clauses: [{ effects: [{ kind: "bonus", to: "defense" }] }] });
  await give("Knight", "Rime", {
    type: "trick",
    pool: { name: "Frost", size: "3" },
    clauses: [
      {
        ...{ cooldown: "2", prices: [{ pool: "own" }], aim: { kind: "creatures" } },
        effects: [{ kind: "bonus", to: "movement", amount: "-tier" }],
        lasts: { name: "Chilled", tiers: "2", amount: "3" },
      },
    ],
  });
  await give("Knight", "Backlash", {
    type: "response",
    clauses: [{ when: { kind: "isHit" }, aim: { kind: "other" }, effects: [{ kind: "damage" }] }],
  });
  const sheet = await openSheet(ann, "Knight");
  await click(sheet, /^Iron Gate/);
  await use(ann, "Knight", "ability", { with: await gearId(gm, "Knight", "Rime"), target: "Goblin" });
  await table.world.settled();
  const lasting = () => sheet.locator(".rl-lasting > span").allInnerTexts();
  await expect
    .poll(lasting)
    .toEqual(["Iron Gate\nStance", "Rime\nCooldown · 2 rounds left", "Chilled 2\non Goblin · 3 rounds left"]);
  expect([(await stateOf(gm, "Knight")).markers, (await stateOf(gm, "Goblin")).markers]).toEqual([
    ["Iron Gate"],
    ["Chilled 2"],
  ]);
  expect(await sheet.getByLabel("Frost", { exact: true }).inputValue()).toBe("2");
  await expectAccessible(ann, ".rl-actor");

  await click(sheet, /Lower Chilled/);
  expect((await stateOf(gm, "Goblin")).markers).toEqual(["Chilled 1"]);
  await click(sheet, "End Chilled");
  await click(sheet.locator(".is-arsenal"), /^Leave Iron Gate/);
  expect([(await stateOf(gm, "Knight")).markers, (await stateOf(gm, "Goblin")).markers]).toEqual([[], []]);

  await sheet.getByLabel("When Backlash is offered").first().selectOption("always");
  await sheet.getByLabel("Frost", { exact: true }).fill("+1");
  await ann.keyboard.press("Enter");
  await table.world.settled();
  const stored = (name) => withActor(gm, "Knight", (actor, item) => actor.items.getName(item).system.ability, name);
  expect(await stored("Backlash")).toMatchObject({ habit: "always", type: "response" });
  expect(await stored("Rime")).toMatchObject({ spent: 0, pool: { name: "Frost" } });
});

test("a player learns, Locks, trains and Boosts an ability, and chooses the Boost as it is used", async () => {
  const { gm, ann, bob } = table;
  await table.fight([knight([2, 2]), goblin([2, 3]), brawler([3, 3])]);
  await edit(gm, "Knight", { "system.advancement": { granted: 5, spent: 0, raised: 0 } });
  await give("Knight", "Steady", {
    type: "aspect",
    clauses: [{ when: { kind: "always" }, effects: [{ kind: "bonus", to: "dl", amount: "-1" }] }],
  });
  await give("Knight", "Bolt", {
    ...{ type: "talent", options: ["fire", "water"], locks: "1", text: "<b>It glows</b> for {2 + TT} hours." },
    clauses: [
      {
        prices: [{ amount: "1 + boost" }],
        roll: { kind: "roll", against: "elude" },
        aim: { kind: "creatures" },
        effects: [{ kind: "damage", amount: "2 + TT + 3*boost", type: "chosen" }],
      },
    ],
  });
  const sheet = await openSheet(ann, "Knight");
  await sheet.locator(".rl-tabs [data-tab=skills]").click();
  await sheet.getByLabel("Locked: Bolt").selectOption("water");
  for (const step of ["Learn", "Train", "Boost"]) {
    await click(sheet, `${step} (1): Bolt`);
    await click(ann.locator(".rl-question"), "Yes");
    await expect.poll(() => ann.locator(".rl-question").count()).toBe(0);
  }
  await click(sheet, "Train (1): Bolt");
  expect(await lastWarning(ann)).toContain("Training Limit");
  expect(await sheet.locator(".is-skills").innerText()).toMatch(
    /points left: 2[^]*TT 1 · Boost bought[^]*takes 3 Water damage/,
  );
  expect(await sheet.getByLabel("Locked: Bolt").isDisabled()).toBe(true);

  await click(sheet, "Use: Bolt");
  const dialog = ann.locator(".rl-dialog");
  await expect.poll(() => dialog.innerText()).toMatch(/Energy 2[^]*takes 6 Water damage[^]*3 → 2[^]*−1\sSteady/);
  await dialog.getByLabel("Boost").uncheck();
  await expect.poll(() => dialog.innerText()).not.toContain("6 Water");
  const { energy } = await stateOf(gm, "Knight");
  await click(dialog, /^Bolt$/);
  await expect.poll(async () => (await stateOf(gm, "Knight")).energy).toBe(energy - 1);
  expect(await lastCard(ann).innerText()).toMatch(/DL 2[^]*−1\sto the DL: Steady/);
  expect(await lastCard(bob).innerText()).toContain("<b>It glows</b> for 3 hours.");
});
