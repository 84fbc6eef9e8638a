import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

/** Each layer may import only those after it. */
const LAYERS = ["apps", "table", "documents", "rules"];

const FOUNDRY = [
  ...["foundry", "game", "ui", "canvas", "CONFIG", "CONST", "Hooks", "Handlebars", "fromUuid", "fromUuidSync"],
  ...["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "Scene", "TokenDocument", "Macro"],
  ...["Folder", "JournalEntry", "User", "Roll"],
];

const noImportsFrom = (folders) => [
  "error",
  {
    patterns: [
      {
        regex: `^(\\.\\./)+(${[...folders, "tools", "tests"].join("|")})/`,
        message: `Imports run one way: ${LAYERS.join(" → ")}, and never into tools or tests.`,
      },
    ],
  },
];

const noGlobals = (names, message) => ["error", ...names.map((name) => ({ name, message }))];

export default defineConfig(
  globalIgnores(["dist"]),
  js.configs.recommended,
  { files: ["**/*.ts"], extends: [typescript.configs.recommended] },
  {
    plugins: { "@typescript-eslint": typescript.plugin },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-unused-vars": "off",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      "max-lines": ["error", 400],
    },
  },
  {
    // Tests and tools hold code for Node beside code that they run in a page.
    files: ["**/*.js"],
    languageOptions: {
      globals: {
        ...globals.node,
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"])),
      },
    },
  },
  {
    files: ["src/**/*.ts"],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      "@typescript-eslint/no-floating-promises": "error",
      "no-restricted-imports": noImportsFrom([]),
      "no-restricted-globals": noGlobals(["canvas", "PIXI"], "Only src/apps/map/canvas.ts touches the canvas."),
      "no-restricted-properties": ["error", { object: "game", property: "canvas" }],
    },
  },
  LAYERS.map((layer, index) => ({
    files: [`src/${layer}/**/*.ts`],
    rules: { "no-restricted-imports": noImportsFrom(LAYERS.slice(0, index)) },
  })),
  { files: ["src/apps/map/canvas.ts"], rules: { "no-restricted-globals": noGlobals(["PIXI"], "Use core's layers.") } },
  {
    files: ["src/rules/**/*.ts"],
    rules: {
      "no-restricted-imports": noImportsFrom([...LAYERS.slice(0, -1), "foundry"]),
      "no-restricted-globals": noGlobals(
        [...FOUNDRY, ...Object.keys(globals.browser), "globalThis", "Date"],
        "The rules are pure: no Foundry, no DOM and no clock.",
      ),
      "no-restricted-properties": ["error", { object: "Math", property: "random", message: "Dice are passed in." }],
    },
  },
  {
    // Merging declarations into the types package takes empty interfaces and namespaces.
    files: ["src/foundry/**/*.ts"],
    rules: {
      "@typescript-eslint/ban-ts-comment": ["error", { "ts-nocheck": "allow-with-description" }],
      "@typescript-eslint/no-empty-object-type": "off",
      "@typescript-eslint/no-namespace": "off",
    },
  },
);
