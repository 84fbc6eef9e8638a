import type { GEAR_TYPES } from "../../../data/items.ts";
import { isBroken } from "../../../rules/body/limbs.ts";
import { isAlert, loadOf } from "../../../rules/conditions/tiers.ts";
import type { Gear } from "../../../rules/creature.ts";
import { stat } from "../../../rules/body/stats.ts";
import { strikeText } from "./actions.ts";
import { buildFields } from "./body.ts";
import { button, field, statField, type ButtonView } from "./controls.ts";
import { dotted, rounded, termText, text, type Seen } from "./seen.ts";

export const SHARDS_PER_SOUL = 100;

function factsOf({ weapon, armor, guard, bulk, quantity }: Gear): string {
  return dotted([
    weapon && strikeText(weapon),
    !!weapon?.range && text("RL.Sheet.range", { range: weapon.range }),
    ...(weapon?.traits.map(termText) ?? []),
    armor && `${termText("reduction")} ${armor.reduction}`,
    guard > 0 && `${termText("guard")} +${guard}`,
    `${text("RL.Field.bulk")} ${rounded(bulk * quantity)}`,
  ]);
}

function stateOf({ creature }: Seen, gear: Gear): string {
  return dotted([
    gear.grip.map((id) => creature.parts[id]?.name).join(", "),
    gear.worn && text("RL.Field.worn"),
    gear.dropped && text("RL.Field.dropped"),
    !!gear.weapon?.unloaded && text("RL.Sheet.Gear.unloaded"),
    isBroken(gear) && text("RL.Sheet.Gear.broken"),
  ]);
}

function buttonsOf(seen: Seen, { id, name, dropped, grip, worn, wearable, weapon }: Gear): ButtonView[] {
  const object = { object: id };
  if (dropped) return [button(seen, "pickUp", { ...object, target: seen.creature.id }, name)];
  return [
    !!weapon?.unloaded && button(seen, "reload", object, name),
    (wearable || worn) && button(seen, "wear", object, name, worn ? "RL.Sheet.Gear.remove" : "RL.Sheet.Gear.wear"),
    !worn && button(seen, grip.length > 0 ? "stow" : "grip", object, name),
    button(seen, "drop", object, name),
    button(seen, "give", object, name),
  ].filter((one) => one !== false);
}

/** Others can help themselves to what a pile, an object or the fallen have. */
const isUnguarded = ({ actor, world, creature }: Seen): boolean => !actor.pack && !isAlert(world, creature);

function thingView(seen: Seen, gear: Gear) {
  const { id, name, quantity, secured } = gear;
  const item = seen.actor.items.get(id);
  const carried = seen.creature.kind === "creature";
  return {
    id,
    name,
    icon: item?.img,
    drag: JSON.stringify(item?.toDragData()),
    facts: factsOf(gear),
    state: stateOf(seen, gear),
    quantity: {
      ...field(seen, "count", "system.quantity", `${text("RL.Field.quantity")}: ${name}`, quantity),
      item: id,
    },
    secured: carried && {
      ...field(seen, "flag", "system.secured", `${text("RL.Field.secured")}: ${name}`, secured),
      item: id,
    },
    buttons: carried && seen.acts && !isUnguarded(seen) ? buttonsOf(seen, gear) : [],
    takes: isUnguarded(seen),
  };
}

function purseOf(seen: Seen) {
  const { shards } = seen.creature;
  return {
    coins: [
      field(seen, "souls", "system.shards", text("RL.Sheet.Gear.souls"), Math.floor(shards / SHARDS_PER_SOUL)),
      field(seen, "shards", "system.shards", text("RL.Field.shards"), shards % SHARDS_PER_SOUL),
    ],
    takes: shards > 0 && isUnguarded(seen),
    gives: shards > 0 && seen.acts && !isUnguarded(seen),
  };
}

const byName = ({ creature }: Seen): Gear[] =>
  Object.values(creature.gear).sort((a, b) => a.name.localeCompare(b.name));

export function gearView(seen: Seen) {
  const [load, limit] = [loadOf(seen.world, seen.creature), stat(seen.creature, "bulkLimit")];
  const gear = byName(seen);
  return {
    load: rounded(load),
    filled: Math.min(100, Math.round((100 * load) / (limit || 1))),
    overloaded: load > limit,
    limit: statField(seen, "bulkLimit"),
    purse: purseOf(seen),
    groups: (["weapon", "armor", "gear"] satisfies (typeof GEAR_TYPES)[number][]).map((type) => ({
      type,
      label: text(`RL.Sheet.Gear.Group.${type}`),
      things: gear.filter(({ id }) => seen.actor.items.get(id)?.type === type).map((one) => thingView(seen, one)),
    })),
  };
}

/** What lies in a pile or an object. */
export function contentsView(seen: Seen) {
  const things = byName(seen).map((gear) => thingView(seen, gear));
  return { things, purse: purseOf(seen), build: seen.creature.kind === "object" ? buildFields(seen) : [] };
}
