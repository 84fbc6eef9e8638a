/** An ability as it is stored. Whatever is left out has its default. */
import * as v from "valibot";
import { AREA } from "./area.ts";
import { LIMITS } from "./limits.ts";
import { COSTS, HABITS } from "./terms.ts";

/** Arithmetic as a user typed it, such as `3 + TT/2`. Blank means "none", or "the usual". */
export type Formula = string;

/** An `action` is none of the game's types: it has no Manifest and no price but its own. */
export const ABILITY_TYPES = ["action", "spell", "talent", "trick", "response", "stance", "aspect", "form"] as const;
export type AbilityType = (typeof ABILITY_TYPES)[number];

export const DURATION_UNITS = ["rounds", "minutes", "hours", "days", "thisAction", "untilEnded"] as const;
export const REFILLS = ["longRest", "shortRest", "encounter", "turn", "never"] as const;
export type Refill = (typeof REFILLS)[number];

/** As the Pool of a price or an effect: the ability's own. */
export const OWN_POOL = "own";
/** As the Pool of a price: pieces of the gear that has the ability. */
export const PIECES = "pieces";
/** As the value of a block's field: whichever of the ability's options was chosen. */
export const CHOSEN = "chosen";

const text = (initial = "") => v.optional(v.string(), initial);
const flag = v.optional(v.boolean(), false);
const count = v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.amount)), 0);
const formula = (initial = "") => v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(String)), initial);
const oneOf = <const Option extends string>(options: readonly [Option, ...Option[]]) =>
  v.optional(v.picklist(options), options[0]);
const listOf = <Item extends v.GenericSchema>(item: Item) => v.optional(v.array(item), () => []);

/** One trigger, "only if", roll, aim or effect. The declaration of its `kind` says which other fields it has. */
const BLOCK = v.looseObject({ kind: v.string() });
export type Block = v.InferOutput<typeof BLOCK>;

const PRICE = v.object({
  /** One of the usual Pools, `OWN_POOL`, `PIECES`, or the name of another ability's Pool. */
  pool: text("energy"),
  amount: formula("1"),
  /** Its user pays any amount from 1 to this. Formulas read that as `paid`. */
  upTo: flag,
});

const DURATION = v.object({
  unit: oneOf(DURATION_UNITS),
  amount: formula("1"),
  /** What its bearer is said to have. Blank for the ability's name. */
  name: text(),
  /** Makes it a Tiered condition: Tiers of one name add up, and formulas read them as `tier`. */
  tiers: formula(),
});

/** One thing that an ability does. */
const CLAUSE = v.object({
  /** `used`, `always`, or a trigger. */
  when: v.optional(BLOCK, { kind: "used" }),
  /** It works for those on whom the ability lasts, while it does, and not for whoever has the ability. */
  during: flag,
  /** Its trigger makes an offer even if there is nothing to pay. */
  optional: flag,
  onlyIf: listOf(BLOCK),
  /** Blank for that of the ability's type. */
  cost: oneOf(["", ...COSTS]),
  prices: listOf(PRICE),
  /** In rounds. */
  cooldown: formula(),
  /** The size rules that it follows. */
  counts: oneOf(["", "strike", "overpower"]),
  roll: v.optional(BLOCK, { kind: "none" }),
  aim: v.optional(BLOCK, { kind: "self" }),
  effects: listOf(BLOCK),
  /** How long its lasting effects, and the ability's `during` clauses, stay on a target. */
  lasts: v.optional(DURATION, {}),
});
export type Clause = v.InferOutput<typeof CLAUSE>;

export const ABILITY = v.object({
  type: oneOf(ABILITY_TYPES),
  clauses: listOf(CLAUSE),
  /** Plain text for its card. Each formula in braces is worked out. */
  text: text(),
  /** Words by which bonuses and triggers can name it, such as its style. */
  keywords: listOf(v.string()),
  /** Has to be true of whoever trains or uses it, as in `endure + nature >= 9`. */
  requires: formula(),
  /** The terms that `CHOSEN` can stand for. */
  options: listOf(v.string()),
  /** How many options are Locked. Blank if any can be chosen at each use. */
  locks: formula(),
  /** A Pool of its own, or its charges. It has none while `size` is blank. */
  pool: v.optional(
    v.object({ name: text(), size: formula(), refill: oneOf(REFILLS), paysFor: listOf(v.string()) }),
    {},
  ),
  /** In advancement points. */
  points: v.optional(v.object({ learn: formula("1"), train: formula("1"), boost: formula("1") }), {}),

  // What its owner has made of it

  /** It is kept, but does nothing. */
  off: flag,
  /** Its points have been paid. One that was given for nothing works all the same. */
  learned: flag,
  /** TT. */
  trained: count,
  boosted: flag,
  locked: listOf(v.string()),
  /** How far its Pool is below its size. */
  spent: count,
  /** How its offers are answered. Blank for its owner's habit. */
  habit: oneOf(["", ...HABITS]),
});

/** `icon` is that of its item, for what it leaves on others. */
export type Ability = v.InferOutput<typeof ABILITY> & { icon?: string };

/** What an ability has left on a creature. It is whole in itself, so it outlasts the gear or feature that it came from. */
export const LASTING = v.looseObject({
  /** The feature or gear that it came from. */
  item: text(),
  name: text(),
  icon: text(),
  type: oneOf(ABILITY_TYPES),
  keywords: listOf(v.string()),
  clauses: listOf(CLAUSE),
  /** What its formulas read, as it was when the ability was used. */
  numbers: v.optional(v.record(v.string(), v.number()), {}),
  chosen: listOf(v.string()),
  stance: flag,
  /** Where its first clause stays, on the board whose id is `map`. */
  zone: v.optional(v.object({ area: AREA, map: v.string(), solid: v.boolean() })),
  /** Tells apart what different clauses of one ability have left. */
  origin: text(),
});
export type Lasting = v.InferOutput<typeof LASTING>;

export const abilityFrom = (stored: unknown = {}): Ability => v.parse(ABILITY, stored);
export const clauseFrom = (stored: unknown = {}): Clause => v.parse(CLAUSE, stored);
export const lastingFrom = (stored: unknown = {}): Lasting => v.parse(LASTING, stored);
