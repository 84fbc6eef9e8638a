/** Turns what is done on an item's sheet into one update of the item. */
import { RisingItem } from "../../documents/item.ts";
import { blankBonus, type BodyEntry, type SpeciesSystem } from "../../data/items.ts";
import { loadDocument } from "../../foundry/documents.ts";
import type { Bonus } from "../../rules/creature.ts";
import { isSame } from "../../rules/record/changes.ts";
import { selectedEntry } from "./body-view.ts";
import { canNarrow } from "./bonuses.ts";
import { readControl, readName, setValueAt, valueAt, type Form } from "./controls.ts";
import type { RisingItemSheet } from "./sheet.ts";
import * as edits from "./species-edits.ts";
import { formOf } from "./view.ts";

export { morph } from "../actor-sheet/morph.ts";
export { itemView } from "./view.ts";

const underWay = new WeakMap<RisingItemSheet, Promise<unknown>>();

/** A list is stored whole, so each edit waits for the one before it and starts from its result. */
function edit(sheet: RisingItemSheet, change: (form: Form) => void): Promise<unknown> {
  const save = async () => {
    if (!sheet.isEditable) return;
    const form = formOf(sheet);
    change(form);
    const stored = sheet.document._source.system;
    const changed = Object.entries(form.data).filter(([key, value]) => !isSame(value, valueAt(stored, key)));
    const saved = changed.length > 0 && (await sheet.document.update({ system: Object.fromEntries(changed) }));
    if (!saved) await sheet.render();
  };
  const done = (underWay.get(sheet) ?? Promise.resolve()).then(save, save);
  underWay.set(sheet, done);
  return done;
}

function editSpecies(sheet: RisingItemSheet, key: string, change: (species: SpeciesSystem, entry?: BodyEntry) => void) {
  return edit(sheet, ({ data }) => {
    const species = data as SpeciesSystem;
    change(species, selectedEntry(species.body, key));
  });
}

export function saveControl(sheet: RisingItemSheet, input: HTMLInputElement): Promise<unknown> {
  const { field: path = "" } = input.dataset;
  // It is no longer being typed, so the next render may put the stored value in its place.
  if (input.type === "text") input.defaultValue = input.value;
  if (path === "name") return rename(sheet, input.value);
  return edit(sheet, (form) => {
    const value = readControl(form, path, input);
    if (value === undefined) return;
    setValueAt(form.data, path, value);
    const bonus = path.endsWith(".to") && (valueAt(form.data, path.slice(0, -".to".length)) as Bonus | undefined);
    if (bonus && !canNarrow(bonus)) bonus.only = "";
  });
}

async function rename(sheet: RisingItemSheet, text: string): Promise<void> {
  const name = readName("name", text);
  await (name ? sheet.document.update({ name }) : sheet.render());
}

export async function dropItem(sheet: RisingItemSheet, item: RisingItem, onto: HTMLElement): Promise<void> {
  if (!sheet.document.is("species") || sheet.document.isEmbedded) return;
  const key = onto.closest<HTMLElement>("[data-key]")?.dataset.key ?? sheet.shown.entry;
  sheet.shown.page = "body";
  await editSpecies(sheet, key, (species, parent) => edits.addToBody(species, item, parent));
}

function show(sheet: RisingItemSheet, shown: Partial<RisingItemSheet["shown"]>): Promise<unknown> {
  Object.assign(sheet.shown, shown);
  return sheet.render();
}

async function removeSelected(sheet: RisingItemSheet): Promise<void> {
  const { body } = formOf(sheet).data as SpeciesSystem;
  const doomed = selectedEntry(body, sheet.shown.entry);
  if (!doomed || !(await edits.mayRemove(body, doomed))) return;
  sheet.shown.entry = doomed.attachedTo;
  await editSpecies(
    sheet,
    doomed.key,
    (species, entry) => entry?.key === doomed.key && edits.removeBranch(species, entry),
  );
}

async function addPicked(sheet: RisingItemSheet, button: HTMLElement): Promise<void> {
  const item = await loadDocument(button.parentElement?.querySelector("select")?.value ?? "");
  if (item instanceof RisingItem) await dropItem(sheet, item, button);
}

const bonusesAt = ({ data }: Form, path = "") => valueAt(data, path) as Bonus[];

const BUTTONS: Record<string, (sheet: RisingItemSheet, button: HTMLElement) => unknown> = {
  // Core's own action answers only to the image, which the keyboard cannot reach.
  pickImage: (_sheet, button) => button.querySelector("img")?.click(),
  showPage: (sheet, { dataset }) => show(sheet, { page: dataset.page ?? "" }),
  selectEntry: (sheet, { dataset }) => show(sheet, { entry: dataset.key ?? "" }),
  addBonus: (sheet, { dataset }) => edit(sheet, (form) => bonusesAt(form, dataset.list).push(blankBonus())),
  removeBonus: (sheet, { dataset }) =>
    edit(sheet, (form) => bonusesAt(form, dataset.list).splice(Number(dataset.index), 1)),
  addOption: (sheet) => editSpecies(sheet, "", edits.addOption),
  removeOption: (sheet, { dataset }) =>
    editSpecies(sheet, "", (species) => edits.removeOption(species, dataset.option ?? "")),
  duplicateEntry: (sheet) =>
    editSpecies(sheet, sheet.shown.entry, (species, entry) => entry && edits.duplicateBranch(species, entry)),
  removeEntry: removeSelected,
  addPicked,
};

export const press = (sheet: RisingItemSheet, button: HTMLElement): unknown =>
  BUTTONS[button.dataset.action ?? ""]?.(sheet, button);
