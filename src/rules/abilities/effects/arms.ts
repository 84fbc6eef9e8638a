/** Lasting effects on how a creature strikes and defends. */
import { say } from "../../phrase.ts";
import { INJURY_TYPES, isOneOf, PART_KINDS, STRIKE_TYPES, TRAITS } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field, RARE } from "../../vocabulary/fields.ts";

/** `only` can name `armed`, `unarmed`, a kind of part, a Strike Type, or a weapon's name. */
export const trait = effect({
  fields: { trait: field.term(TRAITS), only: field.tags() },
  sentence: (words, { only }) => say(`RL.Ability.Effect.trait.${only.length > 0 ? "narrowed" : "text"}`, words),
  grant: (strikes) => ({ strikes }),
});

/** A name that is no damage type, such as silver, becomes a tag of the damage. */
export const imbue = effect({
  fields: { type: field.name(INJURY_TYPES), only: field.tags() },
  sentence: (words, { only }) => say(`RL.Ability.Effect.imbue.${only.length > 0 ? "narrowed" : "text"}`, words),
  grant: ({ type, only }) => ({
    strikes: { only, ...(isOneOf(INJURY_TYPES, type) ? { damageType: type } : { material: type }) },
  }),
});

export const naturalWeapon = effect({
  fields: {
    part: field.term(PART_KINDS),
    amount: field.formula("3"),
    strikeType: field.term(STRIKE_TYPES),
    type: field.term(INJURY_TYPES, RARE),
    trait: field.term(["", ...TRAITS], RARE),
  },
  grant: ({ part, amount, strikeType, type, trait }) => ({
    weapon: { on: part, damage: amount, strikeType, damageType: type, traits: trait ? [trait] : [] },
  }),
});

export const guard = effect({
  fields: { amount: field.formula("1") },
  grant: ({ amount }) => ({ guard: amount }),
});
