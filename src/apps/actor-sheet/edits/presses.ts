import type { RisingActor } from "../../../documents/actor.ts";
import { RisingItem } from "../../../documents/item.ts";
import { ITEM_TYPES } from "../../../data/items.ts";
import { loadDocument, openSheet } from "../../../foundry/documents.ts";
import { branchOf } from "../../../rules/body/anatomy.ts";
import { isOneOf, SKILLS } from "../../../rules/terms.ts";
import { actorOf } from "../../../play/creatures.ts";
import { warn } from "../../../play/notify.ts";
import { targeted } from "../../../play/viewpoint.ts";
import { openBrowser } from "../../browser/browser.ts";
import { selectedActors } from "../../map/canvas.ts";
import { isRepeat } from "../../shared/repeats.ts";
import { useAction } from "../../action-dialog/use.ts";
import type { RisingActorSheet } from "../sheet.ts";
import { pressShared } from "../usage.ts";
import { text } from "../views/seen.ts";
import { trainingLines } from "../views/skills.ts";
import { confirm } from "../../shared/confirm.ts";
import { addCopy, gripWith } from "./drops.ts";

type Press = (sheet: RisingActorSheet, data: DOMStringMap, button: HTMLElement) => unknown;

const pickedBeside = (button: HTMLElement): string => button.parentElement?.querySelector("select")?.value ?? "";

function show(sheet: RisingActorSheet, shown: Partial<RisingActorSheet["shown"]>): Promise<unknown> {
  Object.assign(sheet.shown, shown);
  return sheet.refresh();
}

/** The selected token picks it up, or else the user's character. With no object, it takes the money. */
async function takeFrom(source: RisingActor, object?: string): Promise<void> {
  const canTake = (actor: RisingActor) => actor !== source && actor.isOwner && actor.creature.kind === "creature";
  const taker = [...selectedActors(), actorOf(game.user.character?.uuid ?? "") ?? []].flat().find(canTake);
  if (!taker) return warn(text("RL.Sheet.Gear.noTaker"));
  await useAction(taker, "pickUp", {
    target: source.uuid,
    ...(object ? { object } : { shards: source.creature.shards }),
  });
}

/** A body part takes with it all that hangs on it. */
async function remove(actor: RisingActor, id: string): Promise<void> {
  const part = actor.creature.parts[id];
  const lost = part ? branchOf(actor.creature, part) : [{ id, name: actor.items.get(id)?.name }];
  const names = lost.map(({ name }) => name).join(", ");
  if (!(await confirm("RL.Sheet.delete", [text("RL.Sheet.deletes", { names })]))) return;
  await actor.deleteEmbeddedDocuments(
    "Item",
    lost.map((one) => one.id).filter((one) => actor.items.has(one)),
  );
}

const FOR_ANYONE: Record<string, Press> = {
  show: (sheet, { tab = "" }) => show(sheet, { tab }),
  part: (sheet, { partId = "" }) => show(sheet, { part: partId }),
  open: ({ subject }, { item = "" }) => openSheet(subject.items.get(item)),
  take: ({ subject }, { item }) => takeFrom(subject, item),
  browse: openBrowser,
};

const FOR_EDITORS: Record<string, Press> = {
  remove: ({ subject }, { item = "" }) => remove(subject, item),
  gripWith: ({ subject }, { item = "" }, button) => gripWith(subject, item, pickedBeside(button)),
  keepRepairs: ({ subject }) => subject.keepRepairs(),
  direct({ subject }, { condition = "" }) {
    const [target] = targeted();
    return target ? subject.update({ [`system.concerns.${condition}`]: target }) : warn(text("RL.Refusal.noTarget"));
  },
  async create({ subject }, { type = "" }) {
    if (!isOneOf(ITEM_TYPES, type)) return;
    const [item] = (await subject.createEmbeddedDocuments("Item", [{ type, name: text(`TYPES.Item.${type}`) }])) ?? [];
    await openSheet(item);
  },
  async addPart(sheet, { item }, button) {
    const stock = await loadDocument(pickedBeside(button));
    if (stock instanceof RisingItem) await show(sheet, { part: (await addCopy(sheet.subject, stock, item)) ?? "" });
  },
  async train({ subject }, { skill = "" }) {
    if (!isOneOf(SKILLS, skill)) return;
    if (await confirm("RL.Action.train", trainingLines(subject.creature, skill)))
      await useAction(subject, "train", { skill });
  },
};

export async function press(sheet: RisingActorSheet, button: HTMLElement, event: MouseEvent): Promise<void> {
  const { action = "" } = button.dataset;
  const handler = FOR_ANYONE[action] ?? (sheet.isEditable ? FOR_EDITORS[action] : undefined);
  if (!handler) await pressShared([sheet.subject], button, event);
  else if (!isRepeat(event)) await handler(sheet, button.dataset, button);
}
