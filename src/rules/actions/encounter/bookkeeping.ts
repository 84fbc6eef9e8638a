import { passTime } from "../../abilities/ending.ts";
import { ROUNDS_IN } from "../../abilities/lasting.ts";
import { refillOwnPools } from "../../abilities/own-pools.ts";
import { blankTurn } from "../../defaults.ts";
import { cure, inflict } from "../../conditions/inflict.ts";
import type { Action, Price } from "../../mechanics/action.ts";
import { say, term } from "../../phrase.ts";
import { roundsMissed } from "../../turns/schedule.ts";
import * as turns from "./turn.ts";
import { flag, whole } from "../../record/intent.ts";
import { LIMITS } from "../../limits.ts";
import { POOL_AMOUNTS } from "../../mechanics/cost.ts";

const BOOKKEEPING = { cost: "free", bookkeeping: "gm", quiet: true } as const;

/** One Zeal roll, which like creatures named as `targets` share. */
export const priority: Action = {
  cost: "free",
  bookkeeping: "owner",
  beforeEncounter: true,
  sharedWithTargets: true,
  roll: { skill: "zeal", dl: null },
  overrulable: ({ actor }) => actor.priority !== null && say("RL.Refusal.hasPriority"),
  effect({ actor, intent: { targets = [] } }, exchange, { total }) {
    for (const id of [actor.id, ...targets]) exchange.change({ id }, (creature) => (creature.priority = total));
  },
};

/** Joins an encounter. One who is `ambushed` is not Aware, unless an Observe roll meets `dl`. */
export const enter: Action<{ ambushed: boolean; dl: number; pools: Price }> = {
  ...BOOKKEEPING,
  fields: { ambushed: flag, dl: whole(0, LIMITS.amount), pools: POOL_AMOUNTS },
  title: ({ ambushed, dl }) => !!ambushed && dl !== undefined && term("observe"),
  roll: ({ intent: { ambushed, dl } }) => (ambushed && dl !== undefined ? { skill: "observe", dl } : undefined),
  after({ actor, intent: { ambushed, dl, amount, pools } }, exchange, noticed) {
    const { encounter } = exchange;
    const surprised = !!ambushed && !(dl !== undefined && noticed);
    if (!encounter) return;
    exchange.change(actor, (creature) => {
      // One who is in the fight already keeps its turn and its Pools.
      if (creature.turn.encounter !== encounter.id) {
        const round = Math.max(0, amount ?? roundsMissed(encounter, actor.id));
        turns.refill(creature);
        creature.turn = { ...blankTurn(), encounter: encounter.id, round, inConflict: !actor.conditions.ambushed };
      }
      creature.turn.inConflict &&= !surprised;
      creature.turn.owedMajor += pools?.major ?? 0;
      creature.turn.owedMinor += pools?.minor ?? 0;
    });
    if (surprised) inflict(exchange, actor, "ambushed", 1);
  },
};

/** Leaves Conflict, and with it all that only means something there. */
export const leave: Action = {
  ...BOOKKEEPING,
  effect({ actor }, exchange) {
    exchange.change(actor, (creature) => {
      turns.refill(creature);
      creature.turn = blankTurn();
    });
    passTime(exchange, actor, ROUNDS_IN.minutes);
    refillOwnPools(exchange, actor, "turn", "encounter");
    cure(exchange, actor, "ambushed");
    cure(exchange, actor, "focused");
  },
};

export const startTurn: Action = {
  ...BOOKKEEPING,
  effect: ({ actor, intent }, exchange) => turns.startTurn(exchange, actor, Math.max(0, intent.amount ?? 0)),
};

/** The end of the first round makes everyone Aware. */
export const notice: Action = {
  ...BOOKKEEPING,
  effect({ actor }, exchange) {
    exchange.change(actor, ({ turn }) => (turn.missed = false));
    cure(exchange, actor, "ambushed");
  },
};

export const endTurn: Action = { ...BOOKKEEPING, effect: ({ actor }, exchange) => turns.endTurn(exchange, actor) };

/** A creature has left the map: every Grab, ride and shared Grip by it or on it ends. */
export const untie: Action = {
  ...BOOKKEEPING,
  effect({ actor }, exchange) {
    exchange.change(actor, (creature) => Object.assign(creature, { grabs: [], sharedGrips: [], mount: "" }));
    for (const other of exchange.tiedTo(actor.id)) {
      exchange.change(other, (creature) => {
        creature.grabs = other.grabs.filter(({ held }) => held !== actor.id);
        creature.sharedGrips = other.sharedGrips.filter(({ owner }) => owner !== actor.id);
        if (creature.mount === actor.id) creature.mount = "";
      });
    }
  },
};

/** Does nothing but settle, after something was changed by hand. */
export const tidy: Action = BOOKKEEPING;
