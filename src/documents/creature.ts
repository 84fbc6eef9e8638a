import { blankCreature, blankGear, blankPart } from "../rules/defaults.ts";
import type { Creature, Feature, Gear } from "../rules/creature.ts";
import type { RisingActor } from "./actor.ts";
import type { ItemOf, RisingItem } from "./item.ts";
import { CREATURE_STATE } from "../data/actors.ts";
import { ARMOR, GEAR, GEAR_TYPES, GRANTS, PART, WEAPON } from "../data/items.ts";
import { copyOnto } from "../data/shape.ts";

const identity = (item: RisingItem) => ({ id: item.id ?? "", name: item.name });

/** A weapon, a piece of armor or other gear, as the rules see it. */
export function gearOf(item: ItemOf<(typeof GEAR_TYPES)[number]>): Gear {
  const gear = copyOnto(blankGear(item.id ?? ""), GEAR, item.system);
  gear.name = item.name;
  gear.text = item.system.description;
  if (item.is("weapon")) gear.weapon = copyOnto({ ...item.system.weapon }, WEAPON, item.system.weapon);
  if (item.is("armor")) gear.armor = copyOnto({ ...item.system.armor }, ARMOR, item.system.armor);
  // Frozen at the top, so that Immer's deep freeze of a result stops here and spares the document's own data.
  gear.stored = Object.freeze({ ...item._source });
  return gear;
}

function featureOf(item: ItemOf<"feature" | "species">): Feature {
  const blank: Feature = { ...identity(item), bonuses: [], flight: false, ability: null };
  const feature = copyOnto(blank, GRANTS, item.system);
  if (item.is("feature") && item.system.usable) feature.ability = { ...item.system.ability };
  if (item.is("species")) {
    const { options, chosen } = item.system;
    feature.bonuses.push(...(options.find(({ id }) => id === chosen)?.bonuses ?? []).map((bonus) => ({ ...bonus })));
  }
  return feature;
}

function stateOf(actor: RisingActor): Creature {
  // An actor that is not stored, such as the builder's preview, has no uuid.
  const blank = { ...blankCreature(actor.id ? actor.uuid : "unsaved"), name: actor.name };
  if (actor.is("character", "creature")) {
    const creature = copyOnto(blank, CREATURE_STATE, actor.system);
    return actor.system.tiedAs === actor.uuid ? creature : { ...creature, grabs: [], sharedGrips: [], mount: "" };
  }
  if (!actor.is("object")) return { ...blank, kind: "object" };
  const { size, height, shards, pile, overrides, spent } = actor.system;
  Object.assign(blank.overrides, overrides);
  Object.assign(blank.spent, spent);
  return { ...blank, kind: pile ? "pile" : "object", size, height, shards };
}

/** An actor as the rules see it, with no place on any map. */
export function creatureOf(actor: RisingActor): Creature {
  const creature = stateOf(actor);
  for (const item of actor.items) {
    const { id, name } = identity(item);
    if (item.is(...GEAR_TYPES)) creature.gear[id] = gearOf(item);
    else if (creature.kind !== "creature") continue;
    else if (item.is("part")) creature.parts[id] = copyOnto({ ...blankPart(id), name }, PART, item.system);
    else if (item.is("feature", "species")) creature.features.push(featureOf(item));
  }
  // A limb can be deleted while it Grips.
  for (const gear of Object.values(creature.gear)) gear.grip = gear.grip.filter((limb) => limb in creature.parts);
  return creature;
}
