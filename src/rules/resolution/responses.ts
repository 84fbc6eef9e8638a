/** Plans the clauses that a happening sets off, and asks for those that are a creature's choice. */
import { partiesTo } from "../abilities/aims/parties.ts";
import { compileClause } from "../abilities/compile.ts";
import { duesOf, mostPayable, poolWord } from "../abilities/prices.ts";
import { isSetOff, type Listener } from "../abilities/triggers/listening.ts";
import { rulesFor } from "../abilities/types.ts";
import { listed, sentenceOf } from "../abilities/words.ts";
import { plainAction } from "../actions/registry.ts";
import type { Creature } from "../creature.ts";
import { say, term, who, type Word } from "../phrase.ts";
import type { Exchange, Question } from "../record/exchange.ts";
import type { Happening } from "../record/happening.ts";
import { effectsOf } from "../vocabulary/blocks.ts";
import type { Context } from "../vocabulary/context.ts";
import { oddsOf } from "./odds.ts";
import { habitOf } from "./offers.ts";
import { planAs, type Plan } from "./plan.ts";

export interface Response {
  planned: Plan;
  /** It has a cost, or is marked as optional. Otherwise it just happens. */
  optional: boolean;
  listener: Listener;
  context: Context;
  happening: Happening;
}

/** Undefined if the happening does not set the clause off, or if the clause could not be played now. */
export function planResponse(world: Exchange, actor: Creature, listener: Listener, happening: Happening) {
  const { power, clause } = listener;
  const { subject, other } = partiesTo(clause, happening);
  const target = [subject, other].flatMap((id) => (id && id !== actor.id && world.find(id)) || [])[0] ?? actor;
  const bare: Context = { world, power, actor, target, happening, numbers: {} };
  if (!isSetOff(clause, bare, happening)) return undefined;
  world.involved.add(actor.id);
  const paid = mostPayable(clause, bare);
  const context = paid === undefined ? bare : { ...bare, numbers: { paid } };
  const optional = clause.optional || rulesFor(power, clause).cost !== "free" || clause.prices.length > 0;
  const action = {
    ...compileClause(clause, context, plainAction),
    involuntary: !optional && clause.roll.kind !== "asAction",
  };
  const planned = planAs(action, world, { action: "ability", by: actor.id, with: power.item, target: target.id });
  return planned.refusal ? undefined : ({ planned, optional, listener, context, happening } satisfies Response);
}

function priceWord({ planned, listener, context }: Response): Word {
  const dues = duesOf(listener.clause, context);
  const amounts = dues.map(({ pool, amount }) =>
    say("RL.Ability.Read.price", { amount, pool: poolWord(pool, context) }),
  );
  const { cost } = planned.bill;
  return listed(cost === "free" && amounts.length > 0 ? amounts : [term(cost), ...amounts]);
}

function questionFor(response: Response, key: string): Question {
  const { planned, listener, context, happening } = response;
  const { clause, power } = listener;
  const { subject = happening.who } = partiesTo(clause, happening);
  const effects = effectsOf(clause, context).map((block) => sentenceOf("effects", block, context));
  const rolled = clause.roll.kind === "none" ? [] : [sentenceOf("roll", clause.roll, context)];
  return {
    ...{ key, reaction: "response", by: context.actor.id, about: subject },
    response: {
      ...{ name: power.name, icon: power.icon, price: priceWord(response), chance: oddsOf(planned)?.success ?? null },
      cause: say("RL.Ability.cause", { who: who({ id: subject }), when: sentenceOf("when", clause.when, context) }),
      effect: listed([...rolled, ...effects]),
      target: planned.use.target.id,
    },
  };
}

/** `key` names this chance of it, so that a second resolve finds the same answer. */
export function isTaken(exchange: Exchange, response: Response, key: string): boolean {
  if (!response.optional) return true;
  const { actor, power } = response.context;
  const { who: doer, other } = response.happening;
  const habit = habitOf(actor, "response", power.ability?.habit);
  if (habit !== "ask") return habit === "always";
  // An onlooker who was asked would learn that a hidden creature is there.
  const givesAway = ![doer, other].includes(actor.id) && !actor.hidden && exchange.find(doer)?.hidden;
  return !givesAway && exchange.asks(questionFor(response, key));
}
