import { withActor } from "./fight.js";

/** Opens a creature's sheet, on a tab if one is given, and gives its locator. */
export async function openSheet(world, page, name, tab) {
  await page.bringToFront();
  const id = await withActor(page, name, async ({ sheet }) => (await sheet.render({ force: true })).id);
  const sheet = page.locator(`[id="${id}"]`);
  if (tab) await sheet.locator(`[data-tab="${tab}"]`).click();
  await world.settled();
  return sheet;
}

export const closeSheets = (page) =>
  page.evaluate(async () => {
    for (const application of [...foundry.applications.instances.values()]) {
      if (application.document?.documentName === "Actor") await application.close();
    }
  });

export async function type(world, field, text) {
  await field.fill(text);
  await field.press("Enter");
  await world.settled();
}

export async function click(world, control, options) {
  await control.click(options);
  await world.settled();
}

/** Drops a document on an element, as a drag from a compendium or the sidebar does. */
export async function drop(world, onto, uuid) {
  await onto.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, uuid);
  await world.settled();
}

/** What sticks out of the side of a window, or is cut off with no ellipsis. */
export const clippedIn = (window) =>
  window.evaluate((root) => {
    const frame = root.getBoundingClientRect();
    const isClipped = (element) => {
      const box = element.getBoundingClientRect();
      if (box.width <= 1 || element.closest("svg, select")) return false;
      const { overflowX, textOverflow } = getComputedStyle(element);
      const cut =
        overflowX !== "visible" && textOverflow !== "ellipsis" && element.scrollWidth > element.clientWidth + 1;
      return cut || box.left < frame.left - 1 || box.right > frame.right + 1;
    };
    const visible = [...root.querySelectorAll(".window-content *")].filter((element) => element.checkVisibility());
    return visible
      .filter((element) => !element.parentElement.matches("small") && isClipped(element))
      .map(({ outerHTML }) => outerHTML.slice(0, 120));
  });
