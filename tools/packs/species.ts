import { bodyEntries, extendBody, type BodySource } from "./body.ts";
import { entry, iconPath } from "./entry.ts";
import { described, wholeBonuses, type ItemSource } from "./items.ts";
import { readSources } from "./sources.ts";

interface SpeciesSource extends ItemSource {
  extends?: string;
  size?: number;
  height: number;
  body?: BodySource;
  options?: ({ id: string; label: string } & Pick<ItemSource, "bonuses">)[];
}

export const SPECIES = readSources<SpeciesSource>("species");

function bodyOf(slug: string): BodySource {
  const source = SPECIES.get(slug);
  return extendBody(source.extends ? bodyOf(source.extends) : {}, source.body);
}

/** What one creature's own copy of a species has that the species has not. */
export interface SpeciesChanges {
  chosen?: string;
  body?: BodySource;
}

export function speciesItem(slug: string, { chosen = "", body }: SpeciesChanges = {}) {
  const { name, extends: _extends, options = [], ...source } = SPECIES.get(slug);
  const system = {
    size: 0,
    heights: "",
    playable: false,
    flight: false,
    ...source,
    ...described({ ours: false, ...source }),
    bonuses: wholeBonuses(source.bonuses),
    body: bodyEntries(extendBody(bodyOf(slug), body)),
    options: options.map((option) => ({ ...option, bonuses: wholeBonuses(option.bonuses) })),
    chosen,
  };
  return { ...entry(slug, name), type: "species", img: iconPath(`species/${slug}`), system };
}
