import type { ItemSystems, ItemType } from "../../src/data/items.ts";
import { abilityFrom } from "../../src/rules/ability.ts";
import type { Gear } from "../../src/rules/creature.ts";
import { isOneOf, PART_KINDS } from "../../src/rules/terms.ts";
import { entry, iconPath } from "./entry.ts";
import { html, type Text } from "./journal.ts";
import { storedAs } from "./model.ts";
import { readSources } from "./sources.ts";

/** Its other fields are those of its data model. Unless it says otherwise, its numbers are ours. */
export interface ItemSource {
  name: string;
  description: Text;
  ours?: boolean;
}

export type GearChanges = Partial<Pick<Gear, "quantity" | "grip" | "worn" | "secured">>;

export const PARTS = readSources<ItemSource>("parts");
export const GEAR = readSources<ItemSource>("weapons", "armor", "gear");
export const FEATURES = readSources<ItemSource>("abilities", "features");

export function item<Type extends ItemType, Source extends ItemSource>(
  type: Type,
  iconFolder: string,
  slug: string,
  { name, description, ...fields }: Source,
) {
  const system = storedAs<ItemSystems[Type]>(type, {
    ours: true,
    ...fields,
    ...("ability" in fields && { ability: abilityFrom(fields.ability) }),
    description: html(description),
  });
  return { ...entry(slug, name), type, img: iconPath(`${iconFolder}/${slug}`), system };
}

export function partItem(slug: string) {
  return item("part", "parts", slug, { ...(isOneOf(PART_KINDS, slug) && { kind: slug }), ...PARTS.get(slug) });
}

export function gearItem(slug: string, changes: GearChanges = {}) {
  const source = GEAR.get(slug);
  const type = "weapon" in source ? "weapon" : "armor" in source ? "armor" : "gear";
  return item(type, "gear", slug, { ...source, ...changes });
}

export function featureItem(slug: string) {
  return item("feature", "features", slug, FEATURES.get(slug));
}
