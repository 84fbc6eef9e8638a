import { build, type Plugin } from "vite";
import config from "../../vite.config.ts";
import { inProject } from "../paths.ts";
import { scriptOf } from "../stand-in/server/bundle.ts";

export const PROBE_URL = "bench-probe.js";

/** The sources have to know the page's actors as theirs, so they get the built system's class. */
const builtActor: Plugin = {
  name: "built-actor",
  enforce: "pre",
  load: (id) =>
    id.endsWith("/src/documents/actor.ts") ? "export const RisingActor = CONFIG.Actor.documentClass;" : null,
};

/** Bundles `page/` into one script, which defines the global `bench` in a client. */
export async function buildProbe(): Promise<string> {
  const lib = { entry: inProject("tools/bench/page/main.ts"), formats: ["iife" as const], name: "bench" };
  const built = await build({
    ...{ configFile: false, logLevel: "warn", define: config.define, plugins: [builtActor] },
    build: { lib, target: config.build?.target, write: false, minify: false },
  });
  return `${scriptOf(built)}\n//# sourceURL=${PROBE_URL}`;
}
