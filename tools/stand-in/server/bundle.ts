/** A page's code as one script, since a browser runs no TypeScript. */
import { build } from "vite";

export async function bundle(entry: string): Promise<string> {
  const built = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: ["es"] },
      // Foundry names hooks and sheets after classes.
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error(`${entry} did not build.`);
  return result.output[0].code;
}
