import { moveGear } from "../../gear/handling.ts";
import { cure, inflict } from "../../conditions/inflict.ts";
import { hasCondition } from "../../conditions/tiers.ts";
import type { Creature } from "../../creature.ts";
import { regainGrit, spend } from "../../damage/pools.ts";
import type { Action, Price } from "../../resolution/action.ts";
import { oneTerm } from "../../resolution/choice.ts";
import type { Exchange } from "../../record/exchange.ts";
import { LIMITS } from "../../limits.ts";
import { half } from "../../modifier.ts";
import { say, term, who } from "../../phrase.ts";
import { left, stat } from "../../body/stats.ts";
import { AFFLICTIONS, POOLS, recordOf, SKILLS } from "../../terms.ts";
import { endEffects } from "../../conditions/expiry.ts";
import { isInEncounter } from "../../turns/order.ts";
import { moveShards } from "../handling/transfer.ts";

/** What a rest gives back to each Pool, unless the GM changes it. */
export function restoredBy(creature: Creature, long: boolean): Required<Price> {
  return recordOf(POOLS, (pool) => {
    const most = stat(creature, pool);
    return Math.min(most - left(creature, pool), long ? most : half(most));
  });
}

function sleep(exchange: Exchange, creature: Creature): void {
  for (const condition of [...AFFLICTIONS, "fatigued" as const]) cure(exchange, creature, condition);
  inflict(exchange, creature, "exhausted", -1);
  const wounded = Object.values(creature.parts).filter((part) => part.wounded > 0 && !part.severed);
  exchange.change(creature, ({ parts }) =>
    wounded.forEach((part) => (parts[part.id] = { ...part, wounded: part.wounded - 1 })),
  );
  for (const part of wounded) exchange.note("mends", creature, { part: part.name });
}

export const rest: Action = {
  cost: "free",
  byHand: "owner",
  choices: [() => ({ kind: "flag", field: "long", asks: true })],
  needs: ({ actor }) => hasCondition(actor, "dead") && say("RL.Refusal.fallen", { who: who(actor) }),
  refuse: ({ world, actor }) => isInEncounter(world, actor) && say("RL.Refusal.restInEncounter"),
  effect({ actor, intent: { long = false, pools } }, exchange) {
    exchange.note(long ? "restsLong" : "restsShort", actor);
    const amounts = { ...restoredBy(actor, long), ...pools };
    for (const pool of POOLS) {
      const amount =
        pool === "grit" ? regainGrit(exchange, actor, amounts.grit) : -spend(exchange, actor, pool, -amounts[pool]);
      const phrase = say("RL.Note.regains", { amount, pool: term(pool) });
      if (amount > 0) exchange.events.push({ type: "note", secretOf: actor.id, phrase });
    }
    endEffects(exchange, actor);
    if (long) sleep(exchange, actor);
  },
};

export const train: Action = {
  cost: "free",
  byHand: "owner",
  solo: true,
  choices: [() => oneTerm("skill", SKILLS)],
  needs: ({ actor, intent: { skill = "zeal" } }) =>
    actor.skills[skill] >= LIMITS.skill && say("RL.Refusal.highestTier", { most: LIMITS.skill }),
  refuse({ actor: { skills, advancement }, intent: { skill = "zeal" } }) {
    const [needed, have] = [skills[skill] + 1, advancement.granted - advancement.spent];
    return needed > have && say("RL.Refusal.noPoints", { needed, have });
  },
  effect({ actor, intent: { skill = "zeal" } }, exchange) {
    const tier = actor.skills[skill] + 1;
    exchange.change(actor, ({ skills, advancement }) => {
      skills[skill] = tier;
      advancement.spent += tier;
    });
    exchange.note("trains", actor, { skill: term(skill), tier });
  },
};

const pilesIn = (exchange: Exchange) => exchange.all().filter(({ kind, place }) => kind === "pile" && place);

/** After a fight, a creature gets back what it threw, launched or dropped. */
export const retrieve: Action = {
  cost: "free",
  byHand: "gm",
  quiet: true,
  effect({ actor }, exchange) {
    for (const holder of [actor, ...pilesIn(exchange)]) {
      for (const gear of Object.values(holder.gear).filter(({ lostBy }) => lostBy === actor.id)) {
        moveGear(exchange, holder, actor, gear);
        exchange.note("retrieves", actor, { name: gear.name, count: gear.quantity });
      }
    }
  },
};

/** After a fight, what is left on the ground goes into one pile. */
export const gather: Action = {
  cost: "free",
  byHand: "gm",
  quiet: true,
  effect({ actor }, exchange) {
    const [heap, ...others] = pilesIn(exchange);
    if (!heap || others.length === 0) return;
    for (const pile of others) {
      for (const gear of Object.values(pile.gear)) moveGear(exchange, pile, heap, gear);
      moveShards(exchange, pile, heap, pile.shards);
    }
    exchange.note("gathered", actor);
  },
};
