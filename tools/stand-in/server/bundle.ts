/** The client as one script, since a browser runs no TypeScript. */
import { fileURLToPath } from "node:url";
import { build } from "vite";

const ENTRY = fileURLToPath(new URL("../client/main.ts", import.meta.url));

export async function bundleClient(): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: ENTRY, formats: ["es"] },
      // Foundry names hooks and sheets after classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error("The stand-in's client did not build.");
  return result.output[0].code;
}
