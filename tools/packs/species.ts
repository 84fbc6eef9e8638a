import { bodyEntries, extendBody, type BodySource } from "./body.ts";
import { item, type ItemSource } from "./items.ts";
import { readSources } from "./sources.ts";

export const SPECIES = readSources<ItemSource & { extends?: string; body?: BodySource }>("species");

function bodyOf(slug: string): BodySource {
  const source = SPECIES.get(slug);
  return extendBody(source.extends ? bodyOf(source.extends) : {}, source.body);
}

/** `changes` are for one creature's own copy. A species is the publisher's unless it says otherwise. */
export function speciesItem(slug: string, changes?: BodySource) {
  const { extends: _extends, ...source } = SPECIES.get(slug);
  const body = bodyEntries(extendBody(bodyOf(slug), changes));
  return item("species", "species", slug, { ours: false, ...source, body });
}
