import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";

// These files exist only as text, so they have no types.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

async function broken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

test.each([
  ["src/rules/dice/x.ts", 'import "../../documents/ids.ts";', "no-restricted-imports"],
  ["src/rules/x.ts", 'import "../foundry/data.ts";', "no-restricted-imports"],
  ["src/documents/x.ts", 'import "../table/x.ts";', "no-restricted-imports"],
  ["src/table/x.ts", 'import "../apps/x.ts";', "no-restricted-imports"],
  ["src/apps/x.ts", 'import "../../tools/build.ts";', "no-restricted-imports"],
  ["src/main.ts", 'import "../tools/build.ts";', "no-restricted-imports"],
  ["src/rules/x.ts", "export const x = game.user;", "no-restricted-globals"],
  ["src/rules/x.ts", "export const x = document.body;", "no-restricted-globals"],
  ["src/rules/x.ts", "export const x = Date.now();", "no-restricted-globals"],
  ["src/rules/x.ts", "export const x = Math.random();", "no-restricted-properties"],
  ["src/apps/x.ts", "export const x = canvas.grid;", "no-restricted-globals"],
  ["src/table/x.ts", "export const x: any = 1;", "@typescript-eslint/no-explicit-any"],
])("%s may not hold %s", async (file, code, rule) => {
  expect(await broken(file, code)).toEqual([rule]);
});

test.each([
  ["src/apps/map/canvas.ts", "export const x = canvas.grid;"],
  ["src/apps/x.ts", 'import "../table/x.ts";'],
  ["src/documents/x.ts", 'import "../rules/terms.ts";'],
])("%s may hold %s", async (file, code) => {
  expect(await broken(file, code)).toEqual([]);
});
