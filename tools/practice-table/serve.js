/** Serves the practice table: `tsx tools/practice-table/serve.js [systemFolder]`. PORT chooses the port. */
import { fileURLToPath } from "node:url";
import { startServer } from "../stand-in/server/server.ts";

const DEFAULT_PORT = 30014;
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

async function serve() {
  const port = Number(process.env.PORT || DEFAULT_PORT);
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new Error(`PORT must be a number from 0 to 65535, and is "${process.env.PORT}".`);
  }
  const systemFolder = process.argv[2] ?? beside("../../dist/rising-legends");
  const server = await startServer({ systemFolder, port, home: beside("page") });
  server.createWorld({ id: "practice" });
  console.log(`The practice table is at ${server.address}/`);
}

await serve().catch((error) => {
  console.error(error.code === "EADDRINUSE" ? `Port ${error.port} is in use. Set PORT to another.` : error.message);
  process.exitCode = 1;
});
