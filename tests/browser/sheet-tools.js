import { withActor } from "./fight.js";

/** Opens a creature's sheet, on a tab if one is given, and gives its locator. */
export async function openSheet(world, page, name, tab) {
  await page.bringToFront();
  const id = await withActor(page, name, async ({ sheet }) => (await sheet.render({ force: true })).id);
  const sheet = page.locator(`[id="${id}"]`);
  if (tab) await sheet.locator(`.tabs [data-tab="${tab}"]`).click();
  await world.settled();
  return sheet;
}

export async function type(world, field, text) {
  await field.fill(text);
  await field.press("Enter");
  await world.settled();
}

export async function click(world, control, options) {
  await control.click(options);
  await world.settled();
}
