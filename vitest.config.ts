import { defineConfig } from "vitest/config";

const MINUTE = 60_000;

export default defineConfig(({ mode }) => ({
  test: {
    projects: [
      {
        test: {
          name: "unit",
          include: ["tests/**/*.test.js"],
          exclude: ["tests/browser/**"],
          maxWorkers: 2,
          testTimeout: MINUTE,
          hookTimeout: MINUTE,
        },
      },
      {
        // A project does not inherit it, and the soak reads it.
        mode,
        test: {
          name: "browser",
          include: ["tests/browser/**/*.test.js"],
          globalSetup: "tools/browser-setup.ts",
          maxWorkers: 2,
          sequence: { groupOrder: 1 },
          testTimeout: 2 * MINUTE,
          hookTimeout: 2 * MINUTE,
          expect: { poll: { timeout: 10_000 } },
        },
      },
    ],
  },
}));
