import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Gives a maker of empty folders, which are removed when the calling test file ends. */
export function scratchFolders() {
  const root = mkdtempSync(join(tmpdir(), "rising-legends-"));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  return () => mkdtempSync(join(root, "case-"));
}
