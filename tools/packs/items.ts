import { blankAbility, blankGear, blankPart, blankWeapon } from "../../src/rules/blanks.ts";
import type { Ability, Armor, Bonus, Gear, Part, Weapon } from "../../src/rules/creature.ts";
import { isOneOf, PART_KINDS } from "../../src/rules/terms.ts";
import { entry, iconPath, omit, type TypedEntry } from "./entry.ts";
import { html, type Text } from "./journal.ts";
import { readSources } from "./sources.ts";

export interface ItemSource {
  name: string;
  description: Text;
  ours?: boolean;
  bonuses?: Partial<Bonus>[];
}

export type GearChanges = Partial<Pick<Gear, "quantity" | "grip" | "worn" | "secured">>;

export const PARTS = readSources<ItemSource & Partial<Part>>("parts");
export const GEAR = readSources<ItemSource & { weapon?: Partial<Weapon>; armor?: Armor }>("weapons", "armor", "gear");
export const FEATURES = readSources<ItemSource & { ability?: Partial<Ability> }>("features");

export const FORMAT = 1;

export const wholeBonuses = (bonuses: Partial<Bonus>[] = []) =>
  bonuses.map((bonus) => ({ label: "", only: "", ...bonus }));

/** The fields that all items share. Unless a source says otherwise, its numbers are ours. */
export const described = ({ description, ours = true }: Pick<ItemSource, "description" | "ours">) => ({
  format: FORMAT,
  description: html(description),
  ours,
});

export function partItem(slug: string) {
  const { name, ...source } = PARTS.get(slug);
  const kind = isOneOf(PART_KINDS, slug) ? slug : "other";
  const system = { ...omit(blankPart(slug), "id", "name"), kind, ...source, ...described(source) };
  return { ...entry(slug, name), type: "part", img: iconPath(`parts/${slug}`), system };
}

export function gearItem(slug: string, changes: GearChanges = {}): TypedEntry {
  const { name, weapon, armor, ...source } = GEAR.get(slug);
  const system = {
    ...omit(blankGear(slug), "id", "name", "weapon", "armor"),
    price: 0,
    ...(weapon && { weapon: { ...blankWeapon(), ...weapon } }),
    ...(armor && { armor, wearable: true }),
    ...source,
    ...described(source),
    bonuses: wholeBonuses(source.bonuses),
    ...changes,
  };
  const type = weapon ? "weapon" : armor ? "armor" : "gear";
  return { ...entry(slug, name), type, img: iconPath(`gear/${slug}`), system };
}

export function featureItem(slug: string): TypedEntry {
  const { name, ability, ...source } = FEATURES.get(slug);
  const system = {
    flight: false,
    ...source,
    ...described(source),
    bonuses: wholeBonuses(source.bonuses),
    usable: ability !== undefined,
    ability: { ...blankAbility(), ...ability },
  };
  return { ...entry(slug, name), type: "feature", img: iconPath(`features/${slug}`), system };
}
