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

/** Drops Foundry's drag data on an element. */
export const drop = (locator, data) =>
  locator.evaluate((target, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", text);
    target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(data));

/** Shrinks a window to its smallest size, and fails if any of its content then overflows sideways. */
export async function expectUnclipped(page, selector) {
  const clipped = await page.locator(selector).evaluate((frame) => {
    const before = frame.style.cssText;
    Object.assign(frame.style, { width: "0", height: "0" });
    const boxes = [...frame.querySelectorAll(".window-content, .window-content :not(input, select)")];
    const found = boxes.filter((box) => box.scrollWidth > box.clientWidth + 1 && box.clientWidth > 1);
    frame.style.cssText = before;
    return found.map((box) => box.outerHTML.slice(0, 120));
  });
  expect(clipped).toEqual([]);
}
