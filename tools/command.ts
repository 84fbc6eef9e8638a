import { realpathSync } from "node:fs";
import { resolve } from "node:path";

/** A path as the user typed it: npm runs a script from the project's folder, wherever the user is. */
export const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);

/** Runs `command` if its module is the one that Node was started with, and reports a failure without a stack. */
export function runAsCommand(module: ImportMeta, command: () => Promise<void>): void {
  if (!process.argv[1] || realpathSync(process.argv[1]) !== module.filename) return;
  command().catch((error: unknown) => {
    console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  });
}
