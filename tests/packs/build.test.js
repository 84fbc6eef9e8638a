import "../../tools/packs/foundry.ts";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { describe, expect, test } from "vitest";
import { actionIcon, conditionIcon, partIcon, typeIcon } from "../../src/documents/icons.ts";
import { systemPath } from "../../src/system.ts";
import { CONDITIONS, PART_KINDS } from "../../src/rules/terms.ts";
import manifest from "../../system.json";
import { creatureActor } from "../../tools/packs/actors.ts";
import { buildPacks } from "../../tools/packs/build.ts";
import { referenceFaults } from "../../tools/packs/check.ts";
import { packDocuments } from "../../tools/packs/documents.ts";
import { entry } from "../../tools/packs/entry.ts";
import { buildIcons, drawIcons } from "../../tools/packs/icons.ts";
import { html } from "../../tools/packs/journal.ts";
import { ACTOR_MODELS } from "../../src/data/models/actors.ts";
import { ITEM_MODELS } from "../../src/data/models/items.ts";
import { scratchFolders } from "../tools/scratch.js";
import { packs } from "./samples.js";
import { actionIds } from "../../src/rules/actions/registry.ts";

const newFolder = scratchFolders();

async function readPack(folder) {
  const documents = [];
  await extractPack(folder, newFolder(), { transformEntry: (document) => documents.push(document) && false });
  return JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value)));
}

test("each pack of the manifest holds its documents, stamped with our oldest Foundry", async () => {
  const outDir = newFolder();
  await buildPacks(outDir);
  for (const { name, path } of manifest.packs) {
    const compiled = await readPack(join(outDir, path));
    expect(compiled).toMatchObject(packs[name].toSorted((one, other) => (one._id < other._id ? -1 : 1)));
    for (const { _id, _stats } of compiled.flatMap((parent) => [parent, ...(parent.items ?? parent.pages ?? [])])) {
      expect(_id).toMatch(/^[a-zA-Z0-9]{16}$/);
      expect(_stats.coreVersion).toBe(manifest.compatibility.minimum);
    }
  }
});

test("each actor and item comes through its data model unchanged", async () => {
  const models = { ...ACTOR_MODELS, ...ITEM_MODELS };
  const documents = Object.values(packs).flatMap((pack) => pack.flatMap((parent) => [parent, ...(parent.items ?? [])]));
  for (const { name, type, system } of documents.filter((document) => document.system)) {
    expect(new models[type](structuredClone(system)).toObject(), name).toEqual(system);
  }
});

test("each icon that the system asks for is written, with a size for the canvas", () => {
  const outDir = newFolder();
  buildIcons(outDir);
  const types = [...Object.keys({ ...manifest.documentTypes.Actor, ...manifest.documentTypes.Item }), "pile"];
  const icons = [
    ...actionIds().map(actionIcon),
    ...PART_KINDS.map(partIcon),
    ...types.map(typeIcon),
    ...CONDITIONS.flatMap((condition) => Array.from({ length: 11 }, (_, tier) => conditionIcon(condition, tier))),
  ];
  for (const icon of icons) {
    const svg = readFileSync(join(outDir, icon.replace(systemPath(""), "")), "utf8");
    expect(svg).toMatch(/^<svg [^>]*width="\d+" height="\d+"/);
  }
});

describe("a fault in the sources is named", () => {
  test.each([
    [{ skills: { marital: 2 } }, "skills.marital is not a field"],
    [{ size: 12 }, "size cannot be 12"],
    [{ skills: { zeal: 1.5 } }, "skills.zeal cannot be 1.5"],
    [{ gear: { dagger: { quantity: -1 } } }, "quantity cannot be -1"],
    [{ gear: { spoon: {} } }, 'There is no "spoon"'],
    [{ body: { teeth: { traits: ["sharp"] } } }, 'part.traits.0 cannot be "sharp"'],
    [{ body: { arm: null } }, 'The body has no "arm"'],
    [{ species: "dragon" }, 'Dragon cannot be built with chosen: ""'],
  ])("%j", (fault, message) => {
    const source = { name: "Sample", notes: "", species: "humanoid", ...fault };
    expect(() => creatureActor("creature", "sample", source)).toThrow(message);
  });

  test("a link to no page", () => {
    expect(() => html("See [[nothing]].")).toThrow("[[nothing]] leads to no rules page");
  });

  test("a sentence that YAML read as a map", () => {
    expect(() => html([{ Note: "this" }])).toThrow("is not text");
  });

  test("ids that collide, a dead link and a missing icon", () => {
    const faulty = packDocuments();
    faulty.macros.push(entry("aVeryLongSlugNumberOne", "One"), entry("aVeryLongSlugNumberTwo", "Two"));
    faulty.gear[0].system.description = "@UUID[Compendium.nowhere]";
    faulty.gear[0].img = "icons/nothing.svg";
    expect(referenceFaults(faulty, [...drawIcons().keys()])).toEqual([
      "gear/dagger: no page is at Compendium.nowhere.",
      "gear/dagger: no icon is at icons/nothing.svg.",
      'macros: "aVeryLongSlugNumberOne" and "aVeryLongSlugNumberTwo" have the same id.',
    ]);
  });
});
