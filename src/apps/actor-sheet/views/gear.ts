import type { GEAR_TYPES } from "../../../data/items.ts";
import { isBroken } from "../../../rules/body/limbs.ts";
import { isAlert, loadOf } from "../../../rules/conditions/tiers.ts";
import type { Gear } from "../../../rules/creature.ts";
import { coinsOf } from "../../../rules/gear/money.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { stat } from "../../../rules/body/stats.ts";
import { isUsable } from "../../../rules/vocabulary/powers.ts";
import { poolFact } from "./abilities.ts";
import { strikeText } from "./actions.ts";
import { buildFields } from "./body.ts";
import { button, field, statField, type ButtonView } from "./controls.ts";
import { dotted, rounded, termText, text } from "../../shared/text.ts";
import type { ViewContext } from "./context.ts";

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

function stateOf({ creature }: ViewContext, gear: Gear): string {
  return dotted([
    gear.grip.map((id) => creature.parts[id]?.name).join(", "),
    gear.worn && text("RL.Field.worn"),
    gear.dropped && text("RL.Field.dropped"),
    !!gear.weapon?.unloaded && text("RL.Sheet.Gear.unloaded"),
    isBroken(gear) && text("RL.Sheet.Gear.broken"),
  ]);
}

function buttonsOf(context: ViewContext, gear: Gear): ButtonView[] {
  const { id, name, dropped, grip, worn, wearable, weapon, quantity } = gear;
  const object = { object: id };
  if (dropped) return [button(context, "pickUp", { ...object, target: context.creature.id }, name)];
  return [
    isUsable(gear.ability) && button(context, "ability", { with: id }, name, "RL.Sheet.Skills.use"),
    !!weapon?.unloaded && button(context, "reload", object, name),
    (wearable || worn) && button(context, "wear", object, name, worn ? "RL.Sheet.Gear.remove" : "RL.Sheet.Gear.wear"),
    !worn && (grip.length === 0 || quantity > 1) && button(context, "grip", object, name),
    !worn && grip.length > 0 && button(context, "stow", object, name),
    button(context, "drop", object, name),
    button(context, "give", { ...object, amount: Math.min(quantity, LIMITS.amount) }, name),
  ].filter((one) => one !== false);
}

/** Others can help themselves to what a pile, an object or the fallen have. */
const isUnguarded = ({ actor, world, creature }: ViewContext): boolean => !actor.pack && !isAlert(world, creature);

function thingView(context: ViewContext, gear: Gear) {
  const { id, name, quantity, secured } = gear;
  const item = context.actor.items.get(id);
  const carried = context.creature.kind === "creature";
  return {
    id,
    name,
    icon: item?.img,
    facts: dotted([factsOf(gear), poolFact(context.creature, id)]),
    state: stateOf(context, gear),
    quantity: {
      ...field(context, "count", "system.quantity", `${text("RL.Field.quantity")}: ${name}`, quantity),
      item: id,
    },
    secured: carried && {
      ...field(context, "flag", "system.secured", `${text("RL.Field.secured")}: ${name}`, secured),
      item: id,
    },
    buttons: carried && context.acts && !isUnguarded(context) ? buttonsOf(context, gear) : [],
    takes: isUnguarded(context),
  };
}

function purseOf(context: ViewContext) {
  const { shards } = context.creature;
  return {
    coins: [
      field(context, "souls", "system.shards", text("RL.Sheet.Gear.souls"), coinsOf(shards, "souls")),
      field(context, "shards", "system.shards", text("RL.Field.shards"), coinsOf(shards, "shards")),
    ],
    takes: shards > 0 && isUnguarded(context),
    gives: shards > 0 && context.acts && !isUnguarded(context),
  };
}

const byName = ({ creature }: ViewContext): Gear[] =>
  Object.values(creature.gear).sort((a, b) => a.name.localeCompare(b.name));

export function gearView(context: ViewContext) {
  const [load, limit] = [loadOf(context.world, context.creature), stat(context.creature, "bulkLimit")];
  const gear = byName(context);
  return {
    load: rounded(load),
    filled: Math.min(100, Math.round((100 * load) / (limit || 1))),
    overloaded: load > limit,
    limit: statField(context, "bulkLimit"),
    purse: purseOf(context),
    groups: (["weapon", "armor", "gear"] satisfies (typeof GEAR_TYPES)[number][]).map((type) => ({
      type,
      label: text(`RL.Sheet.Gear.Group.${type}`),
      things: gear.filter(({ id }) => context.actor.items.get(id)?.type === type).map((one) => thingView(context, one)),
    })),
  };
}

/** What lies in a pile or an object. */
export function contentsView(context: ViewContext) {
  const things = byName(context).map((gear) => thingView(context, gear));
  return { things, purse: purseOf(context), build: context.creature.kind === "object" ? buildFields(context) : [] };
}
