import { zipSync } from "fflate";
import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { SYSTEM_ID } from "../src/system.ts";
import { buildSystem } from "./build.ts";
import { runAsCommand } from "./command.ts";
import { BUILT_SYSTEM, inProject } from "./paths.ts";

/** Fields of the manifest that only a release knows. */
export interface Release {
  version?: string;
  url?: string;
  manifest?: string;
  download?: string;
}

function check({ version, url, manifest, download }: Release): void {
  if (version !== undefined && !/^\d+\.\d+\.\d+(-[\w.]+)?$/.test(version)) {
    throw new Error(`--version must look like 1.2.3, not "${version}".`);
  }
  for (const [name, address] of Object.entries({ url, manifest, download })) {
    if (address !== undefined && !(URL.canParse(address) && /^https?:/.test(address))) {
      throw new Error(`--${name} must be an http or https address, not "${address}".`);
    }
  }
}

async function filesIn(folder: string): Promise<Record<string, Uint8Array>> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries.filter((entry) => entry.isFile()).map((file) => join(file.parentPath, file.name));
  const read = async (path: string) => [relative(folder, path).replaceAll(sep, "/"), await readFile(path)] as const;
  return Object.fromEntries(await Promise.all(paths.sort().map(read)));
}

/** Writes the zip of a built system, and its manifest beside it. Gives the path of the zip. */
export async function packageSystem(built: string, outDir: string, release: Release = {}): Promise<string> {
  check(release);
  const fields: object = JSON.parse(await readFile(join(built, "system.json"), "utf8"));
  const manifest = Buffer.from(`${JSON.stringify({ ...fields, ...release }, null, 2)}\n`);
  const zip = join(outDir, `${SYSTEM_ID}.zip`);
  await mkdir(outDir, { recursive: true });
  await writeFile(zip, zipSync({ ...(await filesIn(built)), "system.json": manifest }));
  await writeFile(join(outDir, "system.json"), manifest);
  return zip;
}

runAsCommand(import.meta, async () => {
  const text = { type: "string" } as const;
  const { values } = parseArgs({ options: { version: text, url: text, manifest: text, download: text } });
  await buildSystem();
  console.log(`Packaged ${await packageSystem(BUILT_SYSTEM, inProject("dist"), values)}`);
});
