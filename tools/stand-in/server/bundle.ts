/** A page's code as one script, since a browser runs no TypeScript. */
import { build } from "vite";

export function scriptOf(built: Awaited<ReturnType<typeof build>>): string {
  const [result] = [built].flat();
  if (!result || !("output" in result)) throw new Error("The build gave no script.");
  return result.output[0].code;
}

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
  return scriptOf(built);
}
