import * as v from "valibot";
import { ROLL_KINDS } from "../dice/roll.ts";
import { LIMITS } from "../limits.ts";
import { AILMENTS, DAMAGE_TYPES, POOLS, SKILLS, STORED_CONDITIONS } from "../terms.ts";

/** The actions that sheets list, by family. */
export const ACTIONS_BY_FAMILY = {
  strike: ["grab", "melee", "ranged"],
  tactic: ["attackSpace", "attackBlind", "calledShot", "plunge", "diversion", "provoke", "rapidStrike", "steal"],
  overpower: ["disarm", "demoralize", "grapple", "impede", "reposition", "release", "tackle", "trip"],
  hinder: ["hinderAttack", "hinderMovement", "hinderSpell"],
  movement: ["advance", "dash", "stop", "balance", "rise", "helpUp", "mount", "dismount", "fly"],
  handling: ["grip", "shareGrip", "stow", "wear", "drop", "pickUp", "give", "launch", "reload"],
  other: ["struggle", "letGo", "haul", "manifest", "ceaseFocus", "wait", "overexert"],
} as const;
export type Family = keyof typeof ACTIONS_BY_FAMILY;

const { strike, tactic, overpower, hinder } = ACTIONS_BY_FAMILY;
export const CONFLICT_ACTIONS = [...strike, ...tactic, ...overpower, ...hinder];

const BY_HAND = ["skill", "ability", "harm", "heal", "adjust", "condition", "shove", "place", "rest", "train"] as const;
const BOOKKEEPING = [
  "priority",
  "enter",
  "leave",
  "startTurn",
  "endTurn",
  "retrieve",
  "gather",
  "untie",
  "tidy",
] as const;

export const ACTION_IDS = [...Object.values(ACTIONS_BY_FAMILY).flat(), ...BY_HAND, ...BOOKKEEPING] as const;
export type ActionId = (typeof ACTION_IDS)[number];

export const whole = (least: number, most: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
export const id = v.pipe(
  v.string(),
  v.maxLength(200),
  // Parts and gear are looked up in plain objects, where a name such as "constructor" would find something.
  v.check((text) => !(text in Object.prototype), "That is not an id"),
);
const listOf = <Item extends v.GenericSchema>(item: Item, most: number) => v.pipe(v.array(item), v.maxLength(most));
const ids = listOf(id, LIMITS.targets);
const coordinate = v.pipe(v.number(), v.minValue(-1e6), v.maxValue(1e6));
const space = v.pipe(v.tuple([coordinate, coordinate]), v.readonly());
const flag = v.boolean();

const CHOICES = v.partial(
  v.object({
    target: id,
    targets: ids,
    /** A weapon, a body part, or the feature that has an ability. */
    with: id,
    /** The attack that a tactic is made with. */
    via: v.picklist(ACTION_IDS),
    /** The part that a Called Shot aims at. */
    part: id,
    /** The armor whose weak spot it aims at. */
    weakSpot: id,
    trauma: flag,
    ignoreSize: flag,
    /** How often the exposed portion of the target is halved. */
    obstruction: whole(0, LIMITS.obstruction),
    aware: flag,
    senses: flag,
    expecting: ids,
    horizontal: flag,
    space,
    path: listOf(space, LIMITS.path),
    elevation: coordinate,
    /** Stands in for the map where there is none. */
    distance: whole(0, LIMITS.amount),
    full: flag,
    drag: flag,
    object: id,
    limbs: ids,
    distal: id,
    /** The Holder's limb, which names one of its Grabs. */
    grab: id,
    ailment: v.picklist(AILMENTS),
    condition: v.picklist(STORED_CONDITIONS),
    type: v.picklist(DAMAGE_TYPES),
    pool: v.picklist(POOLS),
    skill: v.picklist(SKILLS),
    kind: v.picklist(ROLL_KINDS),
    dl: whole(0, LIMITS.amount),
    amount: whole(-LIMITS.amount, LIMITS.amount),
    shards: whole(0, LIMITS.shards),
    rounds: whole(0, LIMITS.amount),
    rolled: flag,
    long: flag,
    ambushed: flag,
    /** What a rest gives back, or what the action that opened a fight cost. */
    pools: v.record(v.picklist(POOLS), whole(0, 1e6)),
    mostDice: whole(0, LIMITS.dice),
    blindDice: listOf(v.object({ of: id, dice: whole(0, LIMITS.blindDice) }), LIMITS.targets),
    free: whole(-LIMITS.freeModifier, LIMITS.freeModifier),
    /** Modifiers that are switched off, each as `attack:id`, `defense:id` or `damage:id`. */
    off: ids,
    overrule: flag,
  }),
);

export const INTENT = v.strictObject({ action: v.picklist(ACTION_IDS), by: id, ...CHOICES.entries });

/** What someone wants to do. It holds choices only: no dice and no results. */
export type Intent = v.InferOutput<typeof INTENT>;
export type Field = keyof v.InferOutput<typeof CHOICES>;

export const isForGM = ({ overrule, full, blindDice, off = [] }: Intent): boolean =>
  Boolean(overrule || full || blindDice?.length || off.some((id) => id.startsWith("defense:")));
