/** Serves the practice table: `tsx tools/practice-table/serve.ts [systemFolder] [--world FILE]`. PORT chooses the port. */
import { parseArgs } from "node:util";
import { runAsCommand, typedPath } from "../command.ts";
import { BUILT_SYSTEM, inProject } from "../paths.ts";
import { bundle } from "../stand-in/server/bundle.ts";
import { startServer } from "../stand-in/server/server.ts";
import type { World, WorldOptions } from "../stand-in/server/world.ts";
import { SavedWorld } from "./saved-world.ts";

const DEFAULT_PORT = 30014;
const WORLD_ID = "practice";
const PAGE = inProject("tools/practice-table/page");

function chosenPort(): number {
  const port = Number(process.env.PORT || DEFAULT_PORT);
  if (Number.isInteger(port) && port >= 0 && port <= 65535) return port;
  throw new Error(`PORT must be a number from 0 to 65535, and is "${process.env.PORT}".`);
}

function explainPortInUse(error: NodeJS.ErrnoException): never {
  throw error.code === "EADDRINUSE" ? new Error(`Port ${chosenPort()} is in use. Set PORT to another.`) : error;
}

runAsCommand(import.meta, async () => {
  const { values, positionals } = parseArgs({ options: { world: { type: "string" } }, allowPositionals: true });
  const file = typedPath(values.world ?? inProject(".practice/world.json"));
  const saved = new SavedWorld(file);
  const script = await bundle(`${PAGE}/table.ts`);
  const server = await startServer({
    systemFolder: typedPath(positionals[0] ?? BUILT_SYSTEM),
    port: chosenPort(),
    home: PAGE,
    routes: { "GET /table.js": () => script, "POST /start-afresh": startAfresh },
  }).catch(explainPortInUse);

  function save(world: World): void {
    // A write can still arrive from a page of the world that was given up.
    if (world !== server.worlds.get(WORLD_ID)) return;
    try {
      saved.write(world.store.data);
    } catch (error) {
      console.error(`The world could not be saved: ${(error as Error).message}`);
    }
  }

  /** The table opens on a fight, so it has no use for the welcome that offers one. */
  function open(data?: WorldOptions["data"]): World {
    const settings = { [`${server.system.manifest.id}.welcomed`]: true };
    return server.createWorld({ id: WORLD_ID, data, settings, onChange: save });
  }

  function startAfresh(): string {
    for (const { socket } of server.worlds.get(WORLD_ID)?.clients ?? []) socket.close();
    save(open());
    return "The table is cleared.";
  }

  try {
    open(saved.read());
  } catch (cause) {
    const advice = "It has been left as it is: repair it, or move it away to start afresh.";
    throw new Error(`${file} is not a saved world (${(cause as Error).message}). ${advice}`, { cause });
  }
  console.log(`The practice table is at ${server.address}/\nIts world is kept in ${file}`);
});
