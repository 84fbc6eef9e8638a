import { expect } from "vitest";

/* global standIn */

/** A page behind another draws one frame a second, and each click waits for a frame. */
export async function showSidebar(page, tab) {
  await page.bringToFront();
  await page.click(`#sidebar-tabs [data-tab=${tab}]`);
}

export const closeWindows = (page) =>
  page.evaluate(async () => {
    for (const window of [...foundry.applications.instances.values()]) if (window.hasFrame) await window.close();
  });

export async function inBothThemes(page, check) {
  for (const theme of ["light", "dark"]) {
    await page.evaluate((name) => standIn.setTheme(name), theme);
    await check();
  }
}

/** Drops an item on an element, as a drag from a compendium or the sidebar does. */
export async function drop(world, onto, uuid) {
  await onto.evaluate(
    (element, text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", text);
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    JSON.stringify({ type: "Item", uuid }),
  );
  await world.settled();
}

/** Shrinks a window to its smallest size, and fails if anything then sticks out or is cut off with no ellipsis. */
export async function expectUnclipped(page, selector) {
  const clipped = await page.locator(selector).evaluate((root) => {
    const before = root.style.cssText;
    Object.assign(root.style, { width: "0", height: "0" });
    const frame = root.getBoundingClientRect();
    const isClipped = (element) => {
      const box = element.getBoundingClientRect();
      if (box.width <= 1 || element.closest("svg, select") || element.parentElement.matches("small")) return false;
      const { overflowX, textOverflow } = getComputedStyle(element);
      const hides = overflowX !== "visible" && textOverflow !== "ellipsis" && !element.matches("input");
      const cut = hides && element.scrollWidth > element.clientWidth + 1;
      return cut || box.left < frame.left - 1 || box.right > frame.right + 1;
    };
    const all = [...root.querySelectorAll(".window-content, .window-content *")];
    const found = all.filter((element) => element.checkVisibility() && isClipped(element));
    root.style.cssText = before;
    return found.map(({ outerHTML }) => outerHTML.slice(0, 120));
  });
  expect(clipped).toEqual([]);
}

/** Types at the speed of a hand. A tab character presses Tab. */
export async function typeByHand(page, text) {
  for (const key of text) await page.keyboard.press(key === "\t" ? "Tab" : key, { delay: 90 });
}
