import { LIMITS } from "../rules/limits.ts";
import { say, type Phrase } from "../rules/phrase.ts";
import { partIcon } from "./icons.ts";
import type { BodyEntry, ItemData, PartSystem, SpeciesSystem } from "../data/items.ts";

export type SpeciesData = ItemData<SpeciesSystem>;

/** The entries that are built for an option. What hung on a replaced entry hangs on its replacement. */
export function bodyFor({ body }: Pick<SpeciesSystem, "body">, option: string): BodyEntry[] {
  const applies = (entry: BodyEntry) => !entry.option || entry.option === option;
  const replacements = new Map(
    body.filter((entry) => applies(entry) && entry.replaces).map(({ replaces, key }) => [replaces, key]),
  );
  const kept = body
    .filter(({ key }) => !replacements.has(key))
    .map((entry) => ({ ...entry, attachedTo: replacements.get(entry.attachedTo) ?? entry.attachedTo }));
  const leftOut = new Set(kept.filter((entry) => !applies(entry)));
  for (const { key } of leftOut) for (const entry of kept) if (entry.attachedTo === key) leftOut.add(entry);
  return kept.filter((entry) => !leftOut.has(entry));
}

/** Why a species cannot be built with an option, or null if it can. */
export function speciesFault({ name: species, system }: SpeciesData, option: string): Phrase | null {
  const offered = system.options.length ? system.options.map(({ id }) => id) : [""];
  if (!offered.includes(option)) return say(option ? "RL.Stored.noSuchOption" : "RL.Stored.needsOption", { species });
  const body = bodyFor(system, option);
  if (body.length > LIMITS.parts) return say("RL.Stored.tooManyParts", { species, most: LIMITS.parts });
  return new Set(body.map(({ key }) => key)).size < body.length ? say("RL.Stored.repeatedKey", { species }) : null;
}

/** The items that make a creature one of a species: its own copy of the species, then each body part. */
export function speciesItems(
  species: SpeciesData,
  option: string,
  makeId: (key: string) => string,
): [SpeciesData, ...ItemData<PartSystem>[]] {
  const body = bodyFor(species.system, option);
  const ids = new Map(body.map(({ key }) => [key, makeId(key)]));
  const parts = body.map(({ key, name, img, attachedTo, part }): ItemData<PartSystem> => ({
    _id: ids.get(key),
    name: name || key,
    type: "part",
    img: img || partIcon(part.kind),
    system: { ...part, attachedTo: ids.get(attachedTo) ?? "" },
  }));
  const owned = { ...species, _id: makeId("species"), folder: null, system: { ...species.system, chosen: option } };
  return structuredClone([owned, ...parts]);
}
