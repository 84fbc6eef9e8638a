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
  ability,
  ...fields
}: Gear): ItemData & { _id: string } {
  const item: Partial<ItemData> = stored ?? {};
  const type = weapon ? "weapon" : armor ? "armor" : "gear";
  // An ability that is switched off is not in the rules, and goes along as it was stored.
  const system = {
    ...item.system,
    ...fields,
    ...(ability && { ability }),
    ...(weapon ? { weapon } : armor && { armor }),
  };
  return structuredClone({ ...item, _id: id, name, type, system });
}
