import { partsOf } from "../../body/anatomy.ts";
import { moverOf } from "../../body/ties.ts";
import { inflictFor } from "../../conditions/inflict.ts";
import { deal } from "../../damage/deal.ts";
import { plainHarm } from "../../damage/plan.ts";
import { heal as restoreGrit, loseGrit, regainGrit, spend } from "../../damage/pools.ts";
import type { Action } from "../../resolution/action.ts";
import { named, oneTerm, type Choice } from "../../resolution/choice.ts";
import { LIMITS } from "../../limits.ts";
import { counted, say } from "../../phrase.ts";
import { spacesWithin } from "../../board.ts";
import { force, relocate } from "../../space/movement.ts";
import { DAMAGE_TYPES, POOLS, STORED_CONDITIONS } from "../../terms.ts";
import { endEffects } from "../../conditions/expiry.ts";
import { whyPathSkips } from "../overpower/reposition.ts";

const BY_OWNER = { cost: "free", byHand: "owner", solo: true } as const;
const SHOVE_LIT = 6;

const amount = (least: number, most: number): Choice => ({
  kind: "number",
  field: "amount",
  least,
  most,
  initial: 1,
  asks: true,
});

/** Damage to the creature that the intent is `by`. */
export const harm: Action = {
  ...BY_OWNER,
  choices: [
    ({ intent }) => amount(0, intent.rolled ? LIMITS.dice : LIMITS.amount),
    () => ({ ...oneTerm("type", DAMAGE_TYPES), asks: false }),
    () => ({ kind: "flag", field: "rolled" }),
    ({ actor }) => ({ kind: "one", field: "part", label: say("RL.Choice.struck"), options: named(partsOf(actor)) }),
  ],
  effect({ actor, intent: { amount = 0, type = "physical", rolled, part = "" } }, exchange) {
    const struck = actor.parts[part];
    const blow = {
      by: actor.id,
      target: actor,
      aim: struck && { part: struck, margin: 0 },
      fixed: rolled ? undefined : amount,
    };
    deal(exchange, plainHarm(type, amount), blow);
  },
};

export const heal: Action = {
  ...BY_OWNER,
  choices: [() => amount(0, LIMITS.amount)],
  effect: ({ actor, intent }, exchange) => restoreGrit(exchange, actor, intent.amount ?? 0),
};

/** A number typed into a Pool. It is no blow, so it wounds nothing, but Grit still knocks out and wakes. */
export const adjust: Action = {
  ...BY_OWNER,
  quiet: true,
  choices: [() => oneTerm("pool", POOLS), () => amount(-LIMITS.amount, LIMITS.amount)],
  effect({ actor, intent: { pool = "grit", amount = 0 } }, exchange) {
    if (pool !== "grit") spend(exchange, actor, pool, -amount);
    else if (amount < 0) loseGrit(exchange, actor, -amount);
    else regainGrit(exchange, actor, amount);
  },
};

export const condition: Action = {
  ...BY_OWNER,
  choices: [
    () => oneTerm("condition", STORED_CONDITIONS),
    () => ({ ...amount(-LIMITS.tier, LIMITS.tier), label: say("RL.Choice.tiers") }),
    () => ({ kind: "number", field: "rounds", least: 0, most: LIMITS.amount }),
  ],
  effect({ actor, intent: { condition = "prone", amount = 1, rounds = 0 } }, exchange) {
    if (actor.conditions[condition] + amount < 0)
      endEffects(exchange, actor, (effect) => effect.condition === condition);
    inflictFor(exchange, actor, { condition, value: amount, rounds, source: actor.id });
  },
};

/** Movement by some effect that the GM has in mind, which can be hindered. */
export const shove: Action = {
  cost: "free",
  byHand: "gm",
  choices: [
    ({ world: { board }, actor: { place } }) =>
      board && place
        ? { kind: "path", field: "path", required: true, legal: () => spacesWithin(board, place.at, SHOVE_LIT) }
        : { ...amount(1, LIMITS.dice), label: say("RL.Choice.spaces") },
  ],
  needs: whyPathSkips,
  forces: ({ actor, intent }) => ({ moved: actor, spaces: intent.path?.length ?? intent.amount ?? 0 }),
  effect({ actor, intent: { path, amount = 0 } }, exchange, { hindered }) {
    if (!path) exchange.note("moved", actor, { spaces: counted("space", amount - hindered) });
    else if (force(exchange, actor, path.slice(0, path.length - hindered))) exchange.note("collides", actor);
  },
};

/** The GM's free move of a mount or its rider, which takes both. */
export const place: Action = {
  cost: "free",
  byHand: "gm",
  quiet: true,
  effect({ actor, intent: { space, elevation } }, exchange) {
    relocate(exchange, moverOf(exchange, actor), {
      ...(space && { at: space }),
      ...(elevation !== undefined && { elevation }),
    });
  },
};
