/** Reads a built system through its manifest. */
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data } from "../shared/objects.ts";
import type { Manifest, PackDeclaration } from "../shared/protocol.ts";

export interface System {
  folder: string;
  manifest: Manifest;
  packs: (PackDeclaration & { documents: Data[] })[];
}

type Entry = Data & { _key: string };

/** LevelDB allows one reader, so each server reads its own copy. */
async function readPack(folder: string): Promise<Data[]> {
  const scratch = await mkdtemp(path.join(tmpdir(), "stand-in-pack-"));
  const entries: Entry[] = [];
  const transformEntry = (entry: Entry): false => {
    entries.push(entry);
    return false;
  };
  try {
    await cp(folder, path.join(scratch, "pack"), { recursive: true });
    await extractPack(path.join(scratch, "pack"), path.join(scratch, "out"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
  const documents = entries.filter((entry) => !entry._key.startsWith("!folders!"));
  return JSON.parse(JSON.stringify(documents, (key, value: unknown) => (key === "_key" ? undefined : value))) as Data[];
}

export async function loadSystem(systemFolder: string): Promise<System> {
  const folder = path.resolve(systemFolder);
  const manifestPath = path.join(folder, "system.json");
  if (!existsSync(manifestPath)) throw new Error(`There is no system.json in ${folder}. Build the system first.`);
  const manifest = JSON.parse(await readFile(manifestPath, "utf8")) as Manifest;
  const packs = await Promise.all(
    (manifest.packs ?? []).map(async (pack) => ({
      ...pack,
      documents: await readPack(path.join(folder, pack.path)),
    })),
  );
  return { folder, manifest, packs };
}
