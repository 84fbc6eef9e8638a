import { blankCreature, usualHabits } from "../rules/defaults.ts";
import { EFFECT_KINDS, type Creature, type Effect, type Grab, type SharedGrip } from "../rules/creature.ts";
import { LIMITS } from "../rules/limits.ts";
import { HABITS, recordOf, STATS, STORED_CONDITIONS, type Pool } from "../rules/terms.ts";
import { versioned, VERSIONED_RULES, type Versioned } from "./format.ts";
import { COUNTLESS, decimal, eachTerm, html, listOf, oneOf, record, text, whole, without } from "./shape.ts";

/** What a creature gets from its actor, its token and its items. */
const UNSTORED = ["id", "name", "kind", "side", "place", "footprint", "priority", "parts", "gear", "features"] as const;

export type CreatureState = Omit<Creature, (typeof UNSTORED)[number]>;

export interface Bar {
  value: number;
  max: number;
}

/** What every actor has. */
export interface ActorSystem extends Versioned, Pick<Creature, "size" | "height" | "shards"> {
  notes: string;
  overrides: Pick<Creature["overrides"], "grit" | "reduction">;
  spent: { grit: number };
  /** Derived, for token bars. */
  pools: { grit: Bar };
}

export interface CreatureSystem extends Versioned, CreatureState {
  notes: string;
  /** The actor's uuid when its Grabs, shared Grips and mount were written. On a copy it differs, and they are void. */
  tiedAs: string;
  pools: Record<Pool, Bar>;
}

export interface ObjectSystem extends ActorSystem {
  pile: boolean;
}

export interface ActorSystems {
  character: CreatureSystem;
  creature: CreatureSystem;
  object: ObjectSystem;
}
export const ACTOR_TYPES = ["character", "creature", "object"] as const;
export type ActorType = (typeof ACTOR_TYPES)[number];

const tier = whole(0, LIMITS.tier);
const count = whole(0, COUNTLESS);

export const BUILD_RULES = { size: whole(-LIMITS.size, LIMITS.size), height: decimal(0, LIMITS.amount) };

const EFFECT = record<Effect>(
  { kind: "condition", source: "", rounds: 1, value: 0, condition: "" },
  { kind: oneOf(EFFECT_KINDS), value: decimal(-COUNTLESS, COUNTLESS), condition: oneOf(["", ...STORED_CONDITIONS]) },
);

const GRAB = record<Grab>(
  { held: "", limb: "", caught: "", tier: 1, strangled: 0, willing: false },
  { tier, strangled: tier },
);

const SHARED_GRIP = record<SharedGrip>({ owner: "", gear: "", limbs: [] }, { limbs: listOf(text("")) });

const blankState: CreatureState = without(blankCreature(""), ...UNSTORED);

const STATE_RULES = {
  ...BUILD_RULES,
  weight: decimal(0, COUNTLESS),
  skills: eachTerm(whole(0, LIMITS.skill)),
  overrides: (overrides: Creature["overrides"]) => ({
    ...record(
      overrides,
      recordOf(STATS, (stat) => decimal(stat === "threshold" ? -COUNTLESS : 0, COUNTLESS)),
    ),
    ofTerms: true,
  }),
  spent: eachTerm(decimal(0, COUNTLESS)),
  conditions: eachTerm(tier),
  failures: eachTerm(count),
  concerns: eachTerm(text),
  effects: listOf(EFFECT),
  turn: (turn: Creature["turn"]) =>
    record(turn, {
      lastCost: oneOf(["", "major", "minor"]),
      rapidParts: listOf(text("")),
      heading: listOf(decimal(-COUNTLESS, COUNTLESS)(0)),
    }),
  grabs: listOf(GRAB),
  sharedGrips: listOf(SHARED_GRIP),
  habits: eachTerm(oneOf(HABITS)),
};

/** The part of a creature's stored data that the rules read. */
export const CREATURE_STATE = record(blankState, STATE_RULES);

const creatureShape = (played: boolean) =>
  record<Omit<CreatureSystem, "pools">>(
    { ...versioned(), ...blankState, habits: usualHabits(played), notes: "", tiedAs: "" },
    { ...VERSIONED_RULES, ...STATE_RULES, notes: html },
  );

const { size, height, shards } = blankState;

export const ACTOR_SHAPES = {
  character: creatureShape(true),
  creature: creatureShape(false),
  object: record<Omit<ObjectSystem, "pools">>(
    {
      ...versioned(),
      size,
      height,
      shards,
      overrides: { grit: 6, reduction: 2 },
      spent: { grit: 0 },
      pile: false,
      notes: "",
    },
    {
      ...VERSIONED_RULES,
      ...BUILD_RULES,
      overrides: eachTerm(decimal(0, COUNTLESS)),
      spent: STATE_RULES.spent,
      notes: html,
    },
  ),
};
