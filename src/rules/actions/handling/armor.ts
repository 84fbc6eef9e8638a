import type { Use } from "../../mechanics/action.ts";
import { say, type Reason } from "../../phrase.ts";
import { isInEncounter } from "../../turns/order.ts";

const MAJOR_ACTIONS_PER_BULK = { on: 4, off: 2 };

/** Armor takes too long to put on or take off for it to be done in an encounter. */
export function whyArmorTakesTooLong({ world, actor, object: { armor, worn, bulk, name } }: Use): Reason {
  if (!armor || !isInEncounter(world, actor)) return undefined;
  const way = worn ? "off" : "on";
  return say(`RL.Refusal.armorTime.${way}`, { name, actions: Math.ceil(bulk * MAJOR_ACTIONS_PER_BULK[way]) });
}

/** To Grip, drop, give or loot what is worn takes it off. */
export const whyArmorStaysOn = (use: Use): Reason => use.object.worn && whyArmorTakesTooLong(use);
