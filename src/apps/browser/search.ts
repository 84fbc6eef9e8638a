import { ACTOR_TYPES } from "../../data/actors.ts";
import { ITEM_TYPES } from "../../data/items.ts";
import { words } from "../../documents/words.ts";
import { term } from "../../rules/phrase.ts";
import { STRIKE_TYPES, TORSOS, TRAITS } from "../../rules/terms.ts";
import type { Listing } from "./catalog.ts";
import { factsOf } from "./facts.ts";

export const FILTERS = ["type", "size", "torso", "strikeType", "trait", "tier"] as const;
export type Filter = (typeof FILTERS)[number];
export type Query = Record<Filter | "text", string>;

/** Neither case nor accents count. */
const fold = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const numeral = (value: number | null): string[] => (value === null ? [] : [String(value)]);

/** All that a search needs is worked out once, so that a keystroke only compares strings. */
export function searchable(listing: Listing) {
  const { shelf, type, name, size, tier, torsos, strikeTypes, traits } = listing;
  const facts = [game.i18n.localize(`TYPES.${shelf}.${type}`), ...factsOf(listing)].join(" · ");
  const prose = listing.description.replace(/<section[^>]*secret.*?<\/section>|<[^>]*>|@UUID\[[^\]]*\]/gs, " ");
  const values: Record<Filter, string[]> = {
    ...{ type: [type], size: numeral(size), tier: numeral(tier) },
    ...{ torso: torsos, strikeType: strikeTypes, trait: traits },
  };
  return { ...listing, facts, values, foldedName: fold(name), foldedText: fold(`${name} ${facts} ${prose}`) };
}
export type Searchable = ReturnType<typeof searchable>;

/** The entries that fit every filter and hold every word. Those that hold them in their name come first. */
export function search(entries: Searchable[], query: Query): Searchable[] {
  const wanted = fold(query.text).split(/\s+/).filter(Boolean);
  const filters = FILTERS.filter((filter) => query[filter] !== "");
  const holdsAll = (text: string) => wanted.every((word) => text.includes(word));
  const named: Searchable[] = [];
  const others: Searchable[] = [];
  for (const entry of entries) {
    if (!filters.every((filter) => entry.values[filter].includes(query[filter]))) continue;
    if (holdsAll(entry.foldedName)) named.push(entry);
    else if (holdsAll(entry.foldedText)) others.push(entry);
  }
  return named.concat(others);
}

/** What each filter can be set to. */
export function filterChoices(entries: Searchable[]): Record<Filter, { value: string; label: string }[]> {
  const terms = (ids: readonly string[]) => ids.map((value) => ({ value, label: words(term(value)) }));
  const types = (shelf: string, ids: readonly string[]) =>
    ids.map((value) => ({ value, label: game.i18n.localize(`TYPES.${shelf}.${value}`) }));
  const present = (filter: Filter) =>
    [...new Set(entries.flatMap(({ values }) => values[filter]))]
      .sort((a, b) => Number(a) - Number(b))
      .map((value) => ({ value, label: value }));
  return {
    type: [...types("Item", ITEM_TYPES), ...types("Actor", ACTOR_TYPES)],
    ...{ size: present("size"), tier: present("tier") },
    ...{ torso: terms(TORSOS), strikeType: terms(STRIKE_TYPES), trait: terms(TRAITS) },
  };
}
