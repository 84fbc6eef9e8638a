/** What abilities leave on creatures: timed effects, Stances, a table's own Tiered conditions, and cooldowns. */
import { clauseFrom, lastingFrom, type Block, type Clause, type Lasting } from "../ability.ts";
import { UNTIL_ENDED, type Creature, type Effect } from "../creature.ts";
import { endEffects } from "../conditions/expiry.ts";
import { replaces, startEffect } from "../conditions/inflict.ts";
import { LIMITS } from "../limits.ts";
import { clamp } from "../modifier.ts";
import { counted, say, type Reason } from "../phrase.ts";
import type { Exchange } from "../record/exchange.ts";
import { recordOf } from "../terms.ts";
import { isInEncounter } from "../turns/order.ts";
import { worked, type Context } from "../vocabulary/context.ts";
import { isBlank } from "../vocabulary/formula.ts";
import { immunityTo } from "../vocabulary/grants.ts";
import { clausesOf } from "../vocabulary/powers.ts";
import { folded } from "../vocabulary/tags.ts";
import { MAKERS_NUMBERS } from "./numbers.ts";

export const ROUNDS_IN = { rounds: 1, minutes: 12, hours: 720, days: 17_280 };

/** The `rounds` of an effect that ends with the action in which it began. */
export const THIS_ACTION = 0;

export const isStance = ({ kind, ability }: Effect): boolean => kind === "ability" && ability?.stance === true;

export const isNamed = (name: string) => (effect: Effect) =>
  effect.kind === "ability" && folded(effect.ability?.name ?? "") === folded(name);

export const entersStance = ({ when, during }: Clause, { power }: Context): boolean =>
  power.type === "stance" && when.kind === "used" && !during;

/** In Conflict, a Spell counts its duration in rounds whatever the unit. */
export function roundsOf(clause: Clause, context: Context): number {
  const { unit, amount } = clause.lasts;
  if (unit === "untilEnded" || entersStance(clause, context)) return UNTIL_ENDED;
  if (unit === "thisAction") return THIS_ACTION;
  const isHurried = context.power.type === "spell" && isInEncounter(context.world, context.actor);
  return Math.max(1, worked(amount, context)) * (isHurried ? 1 : ROUNDS_IN[unit]);
}

/** The `during` clauses that a clause leaves on its target. */
const clausesLeftBy = ({ during }: Clause, { power }: Context): Clause[] =>
  during || !power.ability ? [] : clausesOf(power.ability).filter((clause) => clause.during);

/** Whether a clause leaves something on its target even if none of its effects lasts. */
export const leavesAMark = (clause: Clause, context: Context): boolean =>
  entersStance(clause, context) ||
  clausesLeftBy(clause, context).length > 0 ||
  !isBlank(clause.lasts.name + clause.lasts.tiers);

/** What a clause leaves on `context.target`. Only a target is given the `during` clauses. */
export function lastingOf(clause: Clause, effects: Block[], context: Context, isTarget = true): Lasting {
  const { power, actor, target, happening, numbers } = context;
  const { item, icon, type, keywords, chosen } = power;
  const always = effects.length > 0 ? [clauseFrom({ when: { kind: "always" }, effects })] : [];
  const makers = target.id === actor.id ? {} : recordOf(MAKERS_NUMBERS, (name) => worked(name, context));
  const isMain = clause.when.kind === "used" || !isBlank(clause.lasts.name + clause.lasts.tiers);
  return {
    ...{ item, icon, type, keywords, chosen, name: clause.lasts.name.trim() || power.name },
    origin: isMain ? "" : `${power.origin}/${clause.during}${power.clauses.indexOf(clause)}`,
    clauses: [...always, ...(isTarget ? clausesLeftBy(clause, context) : [])],
    numbers: { ...makers, ...power.numbers, ...happening?.numbers, ...numbers },
    stance: entersStance(clause, context),
  };
}

interface Leaving extends Pick<Effect, "source" | "rounds"> {
  ability: Lasting;
  /** Left out if it has no Tiers. */
  tiers?: number | undefined;
}

/** It takes the place of one of the same name, or adds to that one's Tiers. */
export function leaveOn(exchange: Exchange, target: Creature, { tiers, ...effect }: Leaving): void {
  const { ability, rounds } = effect;
  const bearer = exchange.now(target);
  const immunity = immunityTo(bearer, ability.name);
  if (bearer.kind !== "creature" || (tiers !== undefined && tiers <= 0)) return;
  if (immunity) return exchange.note("immune", bearer, { to: ability.name, name: immunity.name });
  if (ability.stance) endEffects(exchange, bearer, (other) => isStance(other) && !isNamed(ability.name)(other));
  const earlier = bearer.effects.find((other) => replaces({ kind: "ability", ability }, other))?.value ?? 0;
  const value = tiers === undefined ? 0 : clamp(earlier + tiers, 0, LIMITS.tier);
  startEffect(exchange, bearer, { ...effect, kind: "ability", value });
  const name = value > 0 ? `${ability.name} ${value}` : ability.name;
  if (rounds === UNTIL_ENDED) exchange.note(ability.stance ? "entersStance" : "gains", bearer, { name });
  else if (rounds !== THIS_ACTION) exchange.note("gainsFor", bearer, { name, rounds: counted("round", rounds) });
}

/** Takes Tiers off what lasts under a name. It ends with its last Tier, or at once if it has none. */
export function lessen(exchange: Exchange, bearer: Creature, name: string, tiers = Infinity): void {
  const { value = 0, ability } = exchange.now(bearer).effects.find(isNamed(name)) ?? {};
  if (!ability || tiers <= 0) return;
  if (value <= tiers) return endEffects(exchange, bearer, isNamed(name));
  exchange.change(bearer, ({ effects }) => Object.assign(effects.find(isNamed(name)) ?? {}, { value: value - tiers }));
  exchange.note("conditionTier", bearer, { condition: ability.name, tier: value - tiers });
}

export function startCooldown(exchange: Exchange, { cooldown }: Clause, context: Context): void {
  const { actor, power } = context;
  const rounds = worked(cooldown, context);
  const ability = lastingFrom({ item: power.item, name: power.name, icon: power.icon });
  if (rounds > 0) startEffect(exchange, actor, { kind: "cooldown", source: actor.id, rounds, ability });
}

/** Outside an encounter nobody counts rounds, so a cooldown that held there would hold until a rest. */
export function whyCoolingDown({ cooldown }: Clause, { world, actor, power: { name } }: Context): Reason {
  if (isBlank(cooldown) || !isInEncounter(world, actor)) return undefined;
  const effect = actor.effects.find((one) => one.kind === "cooldown" && one.ability?.name === name);
  return effect && say("RL.Refusal.coolingDown", { name, rounds: counted("round", effect.rounds) });
}
