/** Reads a built system through its manifest. */
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

/** LevelDB allows one reader, so each server reads its own copy. */
async function readPack(folder) {
  const scratch = await mkdtemp(path.join(tmpdir(), "stand-in-pack-"));
  const entries = [];
  const transformEntry = (entry) => {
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
  return JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value)));
}

export async function loadSystem(systemFolder) {
  const folder = path.resolve(systemFolder);
  const manifestPath = path.join(folder, "system.json");
  if (!existsSync(manifestPath)) throw new Error(`There is no system.json in ${folder}. Build the system first.`);
  const manifest = JSON.parse(await readFile(manifestPath, "utf8"));
  const packs = await Promise.all(
    (manifest.packs ?? []).map(async (pack) => ({
      ...pack,
      packageType: "system",
      packageName: manifest.id,
      documents: await readPack(path.join(folder, pack.path)),
    })),
  );
  return { folder, manifest, packs };
}
