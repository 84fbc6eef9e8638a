import { sourceOf } from "../../foundry/documents.ts";
import type { SpeciesSystem } from "../../data/items.ts";
import { schemaFor } from "../../data/models/by-type.ts";
import { GearModel } from "../../data/models/items.ts";
import type { RisingItem } from "../../documents/item.ts";
import { words } from "../../documents/words.ts";
import { entryOf } from "../browser/entry.ts";
import { factsOf } from "../browser/facts.ts";
import { bodyView, treeView } from "./body-view.ts";
import { bonusList } from "./bonuses.ts";
import { control, type Form } from "./controls.ts";
import { groupsOf, type Group } from "./groups.ts";
import type { RisingItemSheet } from "./sheet.ts";

export function formOf({ id, document: item }: RisingItemSheet): Form {
  return { id, schema: schemaFor(item.type) ?? GearModel.schema, data: sourceOf(item).system };
}

/** A reader is spared the fields that hold nothing. */
const forReading = (groups: Group[]): Group[] =>
  groups
    .map((group) => ({ ...group, controls: group.controls.filter(({ telling }) => telling) }))
    .filter(({ controls }) => controls.length > 0);

async function speciesView(sheet: RisingItemSheet, form: Form, species: SpeciesSystem) {
  const owned = sheet.document.isEmbedded;
  const paged = sheet.isEditable && !owned;
  const options = species.options.map(({ id }, index) => ({
    id,
    label: control(form, `options.${index}.label`),
    bonuses: bonusList(form, `options.${index}.bonuses`),
    chosen: owned && id === species.chosen,
  }));
  return {
    ...{ owned, paged, options },
    count: species.body.length,
    ourParts: species.body.some(({ part }) => part.ours),
    tree: !paged && !owned && treeView(species),
    body: paged && sheet.shown.page === "body" && (await bodyView(form, species, sheet.shown.entry)),
  };
}

const enriched = (item: RisingItem): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(item.system.description, {
    secrets: item.isOwner,
    relativeTo: item,
  });

export async function itemView(sheet: RisingItemSheet) {
  const item = sheet.document;
  const form = formOf(sheet);
  const groups = groupsOf(form, item);
  return {
    type: game.i18n.localize(`TYPES.Item.${item.type}`),
    facts: factsOf(entryOf(item._source, "Item")),
    faults: item.faults.map((fault) => words(fault)),
    description: await enriched(item),
    ours: control(form, "ours"),
    groups: sheet.isEditable ? groups : forReading(groups),
    bonuses: "bonuses" in form.data && bonusList(form, "bonuses"),
    species: item.is("species") && (await speciesView(sheet, form, item.system)),
  };
}
