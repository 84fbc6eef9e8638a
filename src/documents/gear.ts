import type { Gear } from "../rules/creature.ts";
import type { ItemData } from "../data/items.ts";

/** The item that a piece of gear becomes on a new owner: all that was stored, under what the rules made of it. */
export function gearToItem({
  id,
  name,
  text: _text,
  stored,
  weapon,
  armor,
  ...fields
}: Gear): ItemData & { _id: string } {
  const item: Partial<ItemData> = stored ?? {};
  const type = weapon ? "weapon" : armor ? "armor" : "gear";
  const system = { ...item.system, ...fields, ...(weapon ? { weapon } : armor && { armor }) };
  return structuredClone({ ...item, _id: id, name, type, system });
}
