import { blankAbility, blankCreature, blankGear, blankPart, blankWeapon } from "../rules/defaults.ts";
import type { Ability, Armor, Bonus, Feature, Gear, Part, Weapon } from "../rules/creature.ts";
import { LIMITS } from "../rules/limits.ts";
import * as terms from "../rules/terms.ts";
import { BUILD_RULES } from "./actors.ts";
import { versioned, VERSIONED_RULES, type Versioned } from "./format.ts";
import { COUNTLESS, decimal, html, listOf, oneOf, record, text, whole, without, type Rules } from "./shape.ts";

/** What every item has. */
export interface ItemSystem extends Versioned {
  description: string;
  /** Its numbers are this system's own, not the publisher's. */
  ours: boolean;
}

export interface PartSystem extends ItemSystem, Omit<Part, "id" | "name"> {}

export interface GearSystem extends ItemSystem, Omit<Gear, "id" | "name" | "stored" | "weapon" | "armor"> {
  /** In Shards. */
  price: number;
}

export interface WeaponSystem extends GearSystem {
  weapon: Weapon;
}

export interface ArmorSystem extends GearSystem {
  armor: Armor;
}

type Grants = Pick<Feature, "bonuses" | "flight">;

export interface FeatureSystem extends ItemSystem, Grants {
  usable: boolean;
  ability: Ability;
}

/** A copy of a body-part item, in a species' plan of its body. */
export interface BodyEntry {
  key: string;
  name: string;
  img: string;
  /** The key of another entry; blank for the torso. */
  attachedTo: string;
  /** Blank, or the one option that it is built for. */
  option: string;
  /** Blank, or the key of the entry whose place it takes. */
  replaces: string;
  part: PartSystem;
}

export interface SpeciesOption {
  id: string;
  label: string;
  bonuses: Bonus[];
}

export interface SpeciesSystem extends ItemSystem, Grants {
  size: number;
  height: number;
  heights: string;
  playable: boolean;
  body: BodyEntry[];
  options: SpeciesOption[];
  chosen: string;
}

export interface ItemSystems {
  species: SpeciesSystem;
  part: PartSystem;
  weapon: WeaponSystem;
  armor: ArmorSystem;
  gear: GearSystem;
  feature: FeatureSystem;
}

export const GEAR_TYPES = ["weapon", "armor", "gear"] as const;
export const ITEM_TYPES = ["species", "part", ...GEAR_TYPES, "feature"] as const;
export type ItemType = (typeof ITEM_TYPES)[number];

/** What an item is created from. */
export interface ItemData<System extends object = object> {
  _id?: string | null;
  name: string;
  type: ItemType;
  img?: string | null;
  system: System;
}

const amount = whole(0, LIMITS.amount);
const signed = whole(-LIMITS.amount, LIMITS.amount);
const tier = whole(0, LIMITS.tier);
const skillOrNone = oneOf(["", ...terms.SKILLS]);

export const blankBonus = (): Bonus => ({ label: "", to: "roll", only: "", value: 1 });

const BONUS = record(blankBonus(), { to: oneOf(terms.BONUS_TARGETS), value: signed });
const bonuses = listOf(BONUS);

const STRIKE_RULES = {
  damage: signed,
  strikeType: oneOf(terms.STRIKE_TYPES),
  damageType: oneOf(terms.INJURY_TYPES),
  traits: listOf(oneOf(terms.TRAITS)(terms.TRAITS[0])),
  ailment: oneOf(["", ...terms.AILMENTS]),
  ailmentDamage: amount,
};

const partFields = without(blankPart(""), "id", "name");
const PART_RULES = {
  ...STRIKE_RULES,
  kind: oneOf(terms.PART_KINDS),
  torso: oneOf(terms.TORSOS),
  smallerBy: whole(0, 2 * LIMITS.size),
  chance: decimal(0, LIMITS.amount),
  reach: whole(0, LIMITS.reach),
  wounded: tier,
};

const gearFields = without(blankGear(""), "id", "name", "stored", "weapon", "armor");
const GEAR_RULES = {
  bulk: decimal(0, COUNTLESS),
  size: BUILD_RULES.size,
  grip: listOf(text("")),
  fits: oneOf(["", ...terms.TORSOS]),
  guard: amount,
  hardness: amount,
  bonuses,
};

/** The parts of stored data that the rules read. */
export const PART = record(partFields, PART_RULES);
export const GEAR = record(gearFields, GEAR_RULES);
export const GRANTS = record<Grants>({ bonuses: [], flight: false }, { bonuses });

export const WEAPON = record(blankWeapon(), {
  ...STRIKE_RULES,
  usageTier: whole(0, LIMITS.skill),
  limbs: whole(1, LIMITS.parts),
  extend: amount,
  range: amount,
  load: amount,
  unloaded: amount,
});

const blankArmor: Armor = { reduction: 1, covers: ["torso", "stomach"] };
export const ARMOR = record(blankArmor, { reduction: amount, covers: listOf(oneOf(terms.PART_KINDS)("torso")) });

const ABILITY = record(blankAbility(), {
  cost: oneOf(["major", "minor", "reaction", "free"]),
  energy: amount,
  counts: oneOf(["other", "spell", "strike", "overpower"]),
  skill: skillOrNone,
  against: skillOrNone,
  dl: amount,
  range: amount,
  targets: whole(0, LIMITS.targets),
  damage: amount,
  damageType: oneOf(terms.DAMAGE_TYPES),
  healing: amount,
  push: whole(-LIMITS.path, LIMITS.path),
  condition: oneOf(["", ...terms.STORED_CONDITIONS]),
  tiers: tier,
  rounds: amount,
});

const blankItem = (): ItemSystem => ({ ...versioned(), description: "", ours: false });

const item = <System extends ItemSystem>(
  fields: Omit<System, keyof ItemSystem>,
  rules: Rules<Omit<System, keyof ItemSystem>>,
) => record<object>({ ...blankItem(), ...fields }, { ...VERSIONED_RULES, description: html, ...rules });

const PART_ITEM = item<PartSystem>(partFields, PART_RULES);

const BODY_ENTRY = record<BodyEntry>(
  { key: "", name: "", img: "", attachedTo: "", option: "", replaces: "", part: { ...blankItem(), ...partFields } },
  { part: () => PART_ITEM },
);

const OPTION = record<SpeciesOption>({ id: "", label: "", bonuses: [] }, { bonuses });

const priced = { ...gearFields, price: 0 };
const { size, height } = blankCreature("");

export const ITEM_SHAPES = {
  species: item<SpeciesSystem>(
    { size, height, heights: "", playable: false, bonuses: [], flight: false, body: [], options: [], chosen: "" },
    { ...BUILD_RULES, bonuses, body: listOf(BODY_ENTRY), options: listOf(OPTION) },
  ),
  part: PART_ITEM,
  weapon: item<WeaponSystem>({ ...priced, weapon: blankWeapon() }, { ...GEAR_RULES, weapon: () => WEAPON }),
  armor: item<ArmorSystem>({ ...priced, wearable: true, armor: blankArmor }, { ...GEAR_RULES, armor: () => ARMOR }),
  gear: item<GearSystem>(priced, GEAR_RULES),
  feature: item<FeatureSystem>(
    { bonuses: [], flight: false, usable: false, ability: blankAbility() },
    { bonuses, ability: () => ABILITY },
  ),
};
