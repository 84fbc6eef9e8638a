import { partIcon } from "../../documents/icons.ts";
import type { BodyEntry, SpeciesSystem } from "../../data/items.ts";
import { words } from "../../documents/words.ts";
import { term } from "../../rules/phrase.ts";
import { loadCatalog } from "../browser/catalog.ts";
import { branchFrom, treeOf } from "./body-plan.ts";
import { blankChoice, type Form } from "./controls.ts";
import { group, partGroups } from "./groups.ts";

/** Deeper parts are not indented further, so that their names keep their room. */
const DEEPEST = 6;

export const selectedEntry = (body: BodyEntry[], key: string | undefined): BodyEntry | undefined =>
  body.find((entry) => entry.key === key) ?? body[0];

export function treeView({ body, options }: SpeciesSystem, selected?: BodyEntry) {
  return [...treeOf(body)].map(([entry, depth]) => ({
    key: entry.key,
    index: body.indexOf(entry),
    name: entry.name,
    img: entry.img || partIcon(entry.part.kind),
    depth: Math.min(depth, DEEPEST),
    option: options.find(({ id }) => id === entry.option)?.label,
    strike: entry.part.damage > 0 && `${entry.part.damage} ${words(term(entry.part.strikeType))}`,
    selected: entry === selected,
  }));
}

function entryView(form: Form, { body, options }: SpeciesSystem, entry: BodyEntry) {
  const prefix = `body.${body.indexOf(entry)}.`;
  const branch = branchFrom(body, entry);
  const outside = body.filter((other) => !branch.includes(other));
  const others = [blankChoice(), ...outside.map(({ key, name }) => ({ value: key, label: name }))];
  const offered = [blankChoice("RL.Item.always"), ...options.map(({ id, label }) => ({ value: id, label }))];
  const place = group(form, "place", prefix, [
    "name",
    ["attachedTo", others],
    options.length > 0 && ["option", offered],
    (entry.option !== "" || entry.replaces !== "") && ["replaces", others],
  ]);
  return { name: entry.name, groups: [place, ...partGroups(form, `${prefix}part.`, entry.part)] };
}

/** The page on which a species' body is made. */
export async function bodyView(form: Form, species: SpeciesSystem, key: string | undefined) {
  const catalog = await loadCatalog(["Item"]);
  const selected = selectedEntry(species.body, key);
  const offer = (type: string, usual: string) =>
    catalog
      .filter((listing) => listing.type === type)
      .map((listing) => ({ ...listing, chosen: listing.slug === usual }));
  return {
    tree: treeView(species, selected),
    entry: selected && entryView(form, species, selected),
    parts: offer("part", selected ? "arm" : "torso"),
    forms: offer("species", "humanoid"),
  };
}
