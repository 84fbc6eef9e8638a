/** The GM's controls on the cards of a table, which are named by their place in the log. */
import { expect } from "vitest";
import { cardsIn, press, use } from "../fight.js";

export function lastWordAt(table) {
  const cardAt = (page, index) => page.locator(".chat-log .chat-message:has(.rl-card)").nth(index);
  const stored = (index) => cardsIn(table.world)[index].system;
  const states = () => cardsIn(table.world).map(({ system }) => system.state);

  async function act(...what) {
    await use(table.gm, ...what);
    await table.world.settled();
  }

  const pressOn = (index, control) => press(table.world, table.gm, control, cardAt(table.gm, index));

  async function choose(label) {
    await table.gm.locator(".rl-question").getByRole("button", { name: label, exact: true }).click();
    await table.gm.locator(".rl-question").waitFor({ state: "detached" });
    await table.world.settled();
  }

  async function change(index, label, value) {
    const { world, gm } = table;
    const { revision } = stored(index);
    await pressOn(index, "edit");
    const input = gm.locator(".rl-form").getByLabel(label).first();
    await (value === true ? input.check() : input.fill(String(value)));
    await gm.getByRole("button", { name: "Recompute" }).click();
    await expect.poll(() => stored(index).revision).toBeGreaterThan(revision);
    await world.settled();
  }

  return { cardAt, stored, states, act, pressOn, choose, change };
}
