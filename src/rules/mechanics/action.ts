import type { Uses, Wield } from "../body/wield.ts";
import type { Creature, Gear, Part } from "../creature.ts";
import type { Harm } from "../damage/plan.ts";
import type { RollKind, RollPlan } from "../dice/roll.ts";
import type { Modifier } from "../modifier.ts";
import type { Reason } from "../phrase.ts";
import type { Space } from "../board.ts";
import type { Extent } from "../space/range.ts";
import type { Pool, Skill } from "../terms.ts";
import type { World } from "../record/world.ts";
import type { Choice } from "./choice.ts";
import type { Exchange } from "../record/exchange.ts";
import type { ActionId, Intent } from "../record/intent.ts";

export type Cost = "major" | "minor" | "reaction" | "free";
export type Price = Partial<Record<Pool, number>>;

/** What a Hinder answers. */
export interface Trigger {
  /** Where the hindered creature can be Reached. */
  exposed: Extent | null;
  against?: Skill;
  /** A roll of the Soulweaver's, in place of the creature's defense. */
  defense?: RollPlan;
  modifiers?: Modifier[];
}

/** One use of an action against one target, with the creatures as they were before it. */
export interface Use {
  world: World;
  intent: Intent;
  action: Action;
  actor: Creature;
  /** The actor itself where the action has no target, and an object of size 1 where it is a space. */
  target: Creature;
  /** Both have a blank id where the action takes none. */
  wield: Wield;
  object: Gear;
  trigger?: Trigger | undefined;
}

export interface Roll {
  skill: Skill;
  /** The Skill that defends. With one, the roll is an attack. */
  against?: Skill;
  /** 3 if left out; null for none. */
  dl?: number | null;
  kinds?: readonly RollKind[];
}

export interface Hit {
  margin: number;
  twelves: number;
  /** A Called Shot reached its margin. */
  aimed: boolean;
  total: number;
  /** The spaces of forced movement that Hinders have taken off. */
  hindered: number;
}

/** Movement that the action will force if it succeeds. */
export interface Forced {
  moved: Creature;
  spaces: number;
  /** Hindering it is an attack on the actor's Athletics, not on the movement. */
  byReposition?: boolean;
}

/** A declaration. Size, Reach, cost, conditions and damage are shared steps that read it. */
export interface Action {
  /** The size rules that it follows. */
  counts?: "strike" | "overpower";
  cost: Cost | ((use: Use) => Cost);
  /** What it takes from Pools besides its cost. */
  price?: (use: Use) => Price;
  /** It needs its user's turn, as all that costs a Major or Minor Action does. */
  onTurn?: boolean;
  roll?: Roll | ((use: Use) => Roll | undefined);
  target?: "creature" | "anything" | "several" | "space";
  /** It may have its user as a target. */
  onSelf?: boolean;
  /** Whom it is likely meant for, when nobody is targeted. */
  suits?: (other: Creature, use: Pick<Use, "world" | "actor">) => boolean;
  uses?: Uses;
  /** The body part that does the work, where it `uses` none that can be chosen. */
  part?: (use: Use) => Part | undefined;
  /** How far it works. Left out, that is the Reach of what it uses, or any distance if it uses nothing. */
  range?: (use: Use) => number;
  /** It attacks the gear that is chosen, not the creature that has it. */
  strikesObject?: boolean;
  /** It must Manifest first. */
  spell?: boolean;
  /** It goes into a space, where chance finds its target. */
  blind?: boolean;
  /** `owner` and `gm` actions are bookkeeping: they work at any time and on the fallen. */
  bookkeeping?: "owner" | "gm";
  /** It needs no card unless something comes of it. */
  quiet?: boolean;
  /** Its owner can do it while no GM is there. */
  solo?: boolean;
  /** Each is given the intent as the ones before it have completed it. */
  choices?: ((use: Use) => Choice | false)[];
  /** Why it is impossible. */
  impossible?: (use: Use) => Reason;
  /** Why its user cannot do it now, whatever the target. The GM can overrule that. */
  overrulableForActor?: (use: Use) => Reason;
  /** Why the rules forbid it, which the GM can overrule. */
  overrulable?: (use: Use) => Reason;
  /** A busy limb that it can use all the same. */
  mayUse?: (use: Use, wield: Wield) => boolean;
  modifiers?: (use: Use) => Modifier[];
  defenseModifiers?: (use: Use) => Modifier[];
  harm?: (use: Use) => Harm | false;
  /** The path of an Advance that it starts with. */
  advances?: (use: Use) => readonly (Space | null)[];
  forces?: (use: Use) => Forced | false;
  /** What it does on a success, or at once if it has no roll. */
  effect?: (use: Use, exchange: Exchange, hit: Hit) => void;
  /** What it does last, hit or miss. */
  after?: (use: Use, exchange: Exchange, success: boolean) => void;
}

/** A way of making another attack, which the intent names as `via`. */
export interface Tactic {
  attacks: readonly [ActionId, ...ActionId[]];
  modify: (attack: Action) => Action;
}

export const rollOf = (use: Use): Roll | undefined =>
  typeof use.action.roll === "function" ? use.action.roll(use) : use.action.roll;

/** The action and family that a written bonus can name. */
export const tagsOf = ({ intent, action }: Use): string[] => [intent.action, intent.via ?? "", action.counts ?? ""];

/** The name of the ability that is used, or nothing for any other action. */
export const abilityName = ({ actor, intent }: Use): string =>
  (intent.action === "ability" && actor.features.find(({ id }) => id === intent.with)?.name) || "";

/** The gear that is under attack, if any. */
export const struckObject = ({ action, object }: Use): Gear | undefined =>
  action.strikesObject && object.id ? object : undefined;

export const isPhysical = (use: Use): boolean =>
  rollOf(use)?.kinds?.includes("physical") ?? (use.action.uses !== undefined && !use.action.spell);

export const isOnMap = ({ world, actor }: Use): boolean => world.board !== null && actor.place !== null;
