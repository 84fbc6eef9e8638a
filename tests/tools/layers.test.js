import { readdirSync } from "node:fs";
import { ESLint } from "eslint";
import typescript from "typescript-eslint";
import { expect, test } from "vitest";
import { RULES_FOLDERS } from "../../eslint.config.js";

// These files exist only as text, so they have no types.
const eslint = new ESLint({ overrideConfig: typescript.configs.disableTypeChecked });

async function broken(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const WRONG_WAY = "import-x/no-restricted-paths";

test.each([
  ["src/rules/dice/x.ts", 'import "../../data/format.ts";', WRONG_WAY],
  ["src/rules/x.ts", 'import "../foundry/data.ts";', WRONG_WAY],
  ["src/data/x.ts", 'import "../documents/icons.ts";', WRONG_WAY],
  ["src/documents/x.ts", 'import "../play/send.ts";', WRONG_WAY],
  ["src/foundry/x.ts", 'import "../play/send.ts";', WRONG_WAY],
  ["src/play/x.ts", 'import "../apps/sidebar-buttons.ts";', WRONG_WAY],
  ["src/apps/x.ts", 'import "../api.ts";', WRONG_WAY],
  ["src/apps/x.ts", 'import "../../tools/paths.ts";', WRONG_WAY],
  ["src/main.ts", 'import "../tools/paths.ts";', WRONG_WAY],
  ["src/rules/x.ts", 'import "./dice/pool.ts";', WRONG_WAY],
  ["src/rules/dice/x.ts", 'export type { World } from "../record/world.ts";', WRONG_WAY],
  ["src/rules/actions/strike/x.ts", 'import "../../resolution/plan.ts";', WRONG_WAY],
  ["src/rules/phrase.ts", 'export { modifier } from "./modifier.ts";', "import-x/no-cycle"],
  ["src/rules/creature.ts", 'export type { Phrase } from "./phrase.ts";', "import-x/no-cycle"],
  ["src/apps/x.ts", 'export const x = () => import("./windows.ts");', "no-restricted-syntax"],
  ["src/rules/x.ts", "export const x = game.user;", "no-restricted-globals"],
  ["src/rules/x.ts", "export const x = document.body;", "no-restricted-globals"],
  ["src/rules/x.ts", "export const x = Date.now();", "no-restricted-globals"],
  ["src/rules/x.ts", "export const x = Math.random();", "no-restricted-properties"],
  ["src/apps/x.ts", "export const x = canvas.grid;", "no-restricted-globals"],
  ["src/play/x.ts", "export const x: any = 1;", "@typescript-eslint/no-explicit-any"],
])("%s may not hold %s", async (file, code, rule) => {
  expect(await broken(file, code)).toEqual([rule]);
});

test.each([
  ["src/apps/map/canvas.ts", "export const x = canvas.grid;"],
  ["src/apps/x.ts", 'import "../play/send.ts";'],
  ["src/documents/x.ts", 'import "../rules/terms.ts";'],
  ["src/rules/resolution/x.ts", 'import "../actions/registry.ts";'],
])("%s may hold %s", async (file, code) => {
  expect(await broken(file, code)).toEqual([]);
});

test("every folder of the rules has its place in the order", () => {
  const entries = readdirSync(new URL("../../src/rules", import.meta.url), { withFileTypes: true });
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  expect(new Set(folders)).toEqual(new Set(RULES_FOLDERS));
});
