import { showSidebar } from "./windows.js";

/** A player builds a Troll with six Skills at Tier 3, and the GM approves it. */
export async function buildCharacter(world, gm, page, name, raised, gear) {
  await showSidebar(page, "actors");
  await page.click("[data-rl-open=builder]");
  const form = page.locator(".rl-maker");
  for (const label of ["Troll", ...raised.map((skill) => `${skill} Tier 3`)]) {
    await form.getByLabel(label, { exact: true }).check();
    await world.settled();
  }
  for (const [slot, start] of Object.entries(gear)) {
    const option = form.locator(`[name=${slot}] option`, { hasText: new RegExp(`^${start}`) }).first();
    await form.locator(`[name=${slot}]`).selectOption(await option.getAttribute("value"));
    await world.settled();
  }
  await form.getByLabel("Name", { exact: true }).fill(name);
  await form.locator("[type=submit]").click();
  await showSidebar(page, "chat");
  await showSidebar(gm, "chat");
  await gm.getByRole("button", { name: "Approve" }).click();
  await world.settled();
}
