import { createRequire } from "node:module";
import { expect } from "vitest";

/* global axe */

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

/** Fails on any serious or critical finding inside the elements that `selector` matches. */
export async function expectAccessible(page, selector) {
  if (!(await page.evaluate(() => "axe" in window))) await page.addScriptTag({ path: AXE });
  const findings = await page.evaluate(async (within) => {
    const { violations } = await axe.run(within);
    return violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 160)}`));
  }, selector);
  expect(findings).toEqual([]);
}
