import { isRecord } from "../../data/record.ts";
import type { RisingItem } from "../../documents/item.ts";
import { sourceOf } from "../../foundry/documents.ts";
import { isSame } from "../../rules/record/changes.ts";
import { setValueAt } from "./controls.ts";

/** The fields that differ, by path. A list is one field, and so is an ability, which is always written whole. */
function changedFields(before: unknown, after: unknown, path: string[] = []): [string, unknown][] {
  if (path[0] === "ability" || !isRecord(before) || !isRecord(after))
    return isSame(before, after) ? [] : [[path.join("."), after]];
  return Object.keys(after).flatMap((key) => changedFields(before[key], after[key], [...path, key]));
}

/**
 * An item's stored `system`, with the edits that are still on their way to the server. A list is stored whole, so each
 * edit has to start from the one before it, however slow the connection.
 */
export class Draft {
  readonly #item: RisingItem;
  readonly #onChange: () => unknown;
  /** The last update to hold each path. */
  readonly #unsaved = new Map<string, Record<string, unknown>>();

  constructor(item: RisingItem, onChange: () => unknown) {
    this.#item = item;
    this.#onChange = onChange;
  }

  /** A copy, free to be changed. */
  get system(): object {
    const { system } = sourceOf(this.#item);
    for (const [path, update] of this.#unsaved) setValueAt(system, path, structuredClone(update[path]));
    return system;
  }

  /** Sends only the fields that `change` alters. */
  async edit(change: (system: object) => unknown): Promise<void> {
    const [before, after] = [this.system, this.system];
    change(after);
    const update = Object.fromEntries(changedFields(before, after));
    const paths = Object.keys(update);
    if (paths.length === 0) return;
    for (const path of paths) this.#unsaved.set(path, update);
    this.#onChange();
    try {
      // Foundry would compare with what is stored, and drop an edit that takes back one still on its way.
      await this.#item.update({ system: foundry.utils.expandObject(structuredClone(update)) }, { diff: false });
    } finally {
      for (const path of paths) if (this.#unsaved.get(path) === update) this.#unsaved.delete(path);
      this.#onChange();
    }
  }
}
