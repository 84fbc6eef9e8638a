import { build } from "vite";
import config from "../../vite.config.ts";
import { inProject } from "../paths.ts";

export const PROBE_URL = "bench-probe.js";

/** The sources have to know the page's actors as theirs, so they get the built system's class. */
const builtActor = {
  name: "built-actor",
  enforce: "pre",
  load: (id) =>
    id.endsWith("/src/documents/actor.ts") ? "export const RisingActor = CONFIG.Actor.documentClass;" : null,
};

/** Bundles `page/` into one script, which defines `sample` in a client. */
export async function buildProbe() {
  const lib = { entry: inProject("tools/bench/page/main.js"), formats: ["iife"], name: "bench" };
  const [{ output }] = await build({
    ...{ configFile: false, logLevel: "warn", define: config.define, plugins: [builtActor] },
    build: { lib, target: config.build.target, write: false, minify: false },
  });
  return `${output[0].code}\n//# sourceURL=${PROBE_URL}`;
}
