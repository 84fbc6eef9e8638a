import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { createServer, type Plugin } from "vite";
import { SYSTEM_ID, systemPath } from "../src/system.ts";
import { buildSystem, copyFiles } from "./build.ts";
import { runAsCommand } from "./command.ts";
import { BUILT_SYSTEM, inProject } from "./paths.ts";

const HOST = "127.0.0.1";
const BASE = `/${systemPath("")}`;
const FETCHED = ["templates", "lang"];

/** What is served in place of the two files that the manifest names. */
const STUBS: Record<string, [type: string, text: string]> = {
  [`${BASE}${SYSTEM_ID}.js`]: ["text/javascript", `import "${BASE}@vite/client";\nimport "${BASE}src/main.ts";`],
  [`${BASE}${SYSTEM_ID}.css`]: ["text/css", ""],
};

const liveSystem = (): Plugin => ({
  name: "live-system",
  configureServer(server) {
    server.middlewares.use((request, response, next) => {
      const stub = STUBS[request.url?.split("?")[0] ?? ""];
      if (stub) response.setHeader("Content-Type", stub[0]).end(stub[1]);
      else next();
    });
    let copying = Promise.resolve();
    server.watcher.on("all", (_event, path) => {
      if (!FETCHED.includes(relative(inProject(), path).split(sep)[0] ?? "")) return;
      copying = copying
        .then(() => copyFiles(BUILT_SYSTEM))
        .then(() => server.ws.send({ type: "full-reload" }))
        .catch(console.error);
    });
  },
});

function startPracticeTable(port: number): string {
  // Half-written code must not touch the world that `npm start` keeps.
  const command = [inProject("tools/practice-table/serve.ts"), "--world", inProject(".practice/dev.json")];
  const table = spawn(process.execPath, ["--import", "tsx", ...command], {
    env: { ...process.env, PORT: String(port) },
    stdio: ["ignore", "ignore", "inherit"],
  });
  table.on("exit", (code) => process.exit(code ?? 1));
  process.on("exit", () => table.kill());
  return `http://${HOST}:${port}`;
}

runAsCommand(import.meta, async () => {
  const { foundry } = parseArgs({ options: { foundry: { type: "string" } } }).values;
  if (foundry !== undefined && !/^https?:\/\/./.test(foundry)) {
    throw new Error(`--foundry takes an address such as http://localhost:30000, not "${foundry}".`);
  }
  // A running Foundry locks the packs of the build that it was linked to.
  if (foundry && existsSync(join(BUILT_SYSTEM, "system.json"))) await copyFiles(BUILT_SYSTEM);
  else await buildSystem();

  const port = Number(process.env.PORT ?? 30001);
  const target = foundry ?? startPracticeTable(port + 1);
  const server = await createServer({
    configFile: false,
    root: inProject(),
    base: BASE,
    appType: "custom",
    publicDir: false,
    plugins: [liveSystem()],
    optimizeDeps: { entries: ["src/main.ts"] },
    css: {
      postcss: {
        plugins: [
          {
            // Foundry puts a system's stylesheet in this layer, and Vite would inject it outside of any.
            postcssPlugin: "system-layer",
            OnceExit: (root, { AtRule }) =>
              void root.append(new AtRule({ name: "layer", params: "system" }).append(root.nodes)),
          },
        ],
      },
    },
    server: {
      host: HOST,
      port,
      strictPort: true,
      proxy: { [`^(?!${BASE})|^${BASE}(${[...FETCHED, "assets", "packs"].join("|")})/`]: { target, ws: true } },
    },
  });
  await server.listen();
  console.log(`Hot reload for ${foundry ?? "the practice table"}: http://${HOST}:${port}/`);
});
