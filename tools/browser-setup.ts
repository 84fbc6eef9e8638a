import { resolve } from "node:path";
import { buildSystem } from "./build.ts";
import { findChromium } from "./chromium.ts";
import { BUILT_SYSTEM } from "./paths.ts";

/** Runs once before the browser tests, so that no two of them build the system or install Chromium. */
export async function setup(): Promise<void> {
  process.env.CHROMIUM = findChromium();
  process.env.SYSTEM_DIR = resolve(process.env.SYSTEM_DIR ?? BUILT_SYSTEM);
  await buildSystem(process.env.SYSTEM_DIR);
}
