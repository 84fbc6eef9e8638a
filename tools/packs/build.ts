import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import manifest from "../../system.json" with { type: "json" };
import { referenceFaults, type Parent } from "./check.ts";
import { packDocuments, type Packs } from "./documents.ts";
import { drawIcons } from "./icons.ts";

const COLLECTIONS: Record<string, string> = {
  Item: "items",
  Actor: "actors",
  JournalEntry: "journal",
  Macro: "macros",
};

/** The compiler files each document, embedded ones too, under its `_key`. */
function keyed(document: Parent, collection: string, path = document._id): object {
  const embedded = (["items", "pages"] as const).map((field) => [
    field,
    document[field]?.map((child) => keyed(child, `${collection}.${field}`, `${path}.${child._id}`)),
  ]);
  return { ...document, ...Object.fromEntries(embedded), _key: `!${collection}!${path}` };
}

async function compile(documents: object[], destination: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), `${manifest.id}-pack-`));
  try {
    await Promise.all(documents.map((data, index) => writeFile(join(folder, `${index}.json`), JSON.stringify(data))));
    await compilePack(folder, destination);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Checks the sources, and compiles each pack of the manifest into the built system's folder. */
export async function buildPacks(outDir: string): Promise<void> {
  const packs = packDocuments();
  const faults = referenceFaults(packs, [...drawIcons().keys()]);
  if (faults.length > 0) throw new Error(["The compendium sources have faults:", ...faults].join("\n  "));
  await Promise.all(
    manifest.packs.map(({ name, path, type }) => {
      const documents = packs[name as keyof Packs].map((document) => keyed(document, COLLECTIONS[type] ?? type));
      return compile(documents, join(outDir, path));
    }),
  );
}
