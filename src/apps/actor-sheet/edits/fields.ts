import type { RisingActor } from "../../../documents/actor.ts";
import { branchOf, canBeSevered } from "../../../rules/body/anatomy.ts";
import { left } from "../../../rules/body/stats.ts";
import { isOneOf, POOLS } from "../../../rules/terms.ts";
import { readField, readHeight, readNumber, readPoolChange } from "../../shared/typed.ts";
import { useAction } from "../../action-dialog/use.ts";
import { SHARDS_PER_SOUL } from "../views/gear.ts";

/** "+2" and "-3" change a count, and "7" sets it. */
function readCount(typed: string, shown: number, stored = shown, unit = 1): number | undefined {
  const change = readPoolChange(typed, shown);
  const count = stored + (change ?? NaN) * unit;
  return count >= 0 ? count : undefined;
}

/** Each turns what was typed into what is stored, or gives undefined. */
const READERS = {
  text: (typed) => typed.trim() || undefined,
  choice: (typed) => typed,
  number: readNumber,
  optional: (typed) => (typed.trim() ? readNumber(typed) : null),
  height: readHeight,
  count: (typed, stored) => readCount(typed, stored),
  souls: (typed, stored) => readCount(typed, Math.floor(stored / SHARDS_PER_SOUL), stored, SHARDS_PER_SOUL),
  shards: (typed, stored) => readCount(typed, stored % SHARDS_PER_SOUL, stored),
} satisfies Record<string, (typed: string, stored: number) => unknown>;

export type FieldKind = keyof typeof READERS | "pool" | "flag" | "severed";

/** What hangs on a part goes with it, and comes back with it. */
function sever(actor: RisingActor, id: string, severed: boolean): Promise<unknown> {
  const part = actor.creature.parts[id];
  const branch = part ? branchOf(actor.creature, part).filter(canBeSevered) : [];
  return actor.updateEmbeddedDocuments(
    "Item",
    branch.map((lost) => ({ _id: lost.id, system: { severed } })),
  );
}

async function save(
  actor: RisingActor,
  { dataset, value: typed, checked, ariaLabel }: HTMLInputElement,
): Promise<unknown> {
  const { key = "", item = "" } = dataset;
  const kind = dataset.field as FieldKind;
  const document = item ? actor.items.get(item) : actor;
  const read = <Value>(reader: (typed: string) => Value | undefined) => readField(ariaLabel ?? key, typed, reader);
  if (kind === "severed") return sever(actor, item, checked);
  if (kind === "flag") return document?.update({ [key]: checked });
  if (kind === "pool") {
    if (!isOneOf(POOLS, key)) return undefined;
    const amount = read((change) => readPoolChange(change, left(actor.creature, key)));
    return amount && useAction(actor, "adjust", { pool: key, amount });
  }
  const stored = Number(foundry.utils.getProperty(document ?? {}, key));
  const value = read<unknown>((change) => READERS[kind](change, stored));
  return value === undefined ? undefined : document?.update({ [key]: value });
}

/** Saves one control. Whether that works or not, it then shows what is stored. */
export async function saveField(actor: RisingActor, control: HTMLInputElement): Promise<void> {
  if (!control.dataset.field) return;
  const { value } = control;
  try {
    await save(actor, control);
  } finally {
    for (const option of control.querySelectorAll("option")) option.selected = option.defaultSelected;
    if (control.type === "checkbox") control.checked = control.defaultChecked;
    else if (control.type === "text" && control.value === value) control.value = control.defaultValue;
  }
}
