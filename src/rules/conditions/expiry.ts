import type { Creature, Effect } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import { say, term, type Phrase } from "../phrase.ts";

const effectName = ({ kind, condition }: Effect): Phrase => (condition ? term(condition) : say(`RL.Action.${kind}`));

/** Counts a round off each effect that `isDue` picks, and ends those with none left. */
export function tick(exchange: Exchange, target: Creature, isDue: (effect: Effect) => boolean, rounds = 1): void {
  const { effects } = exchange.now(target);
  if (!effects.some(isDue)) return;
  const counted = effects.map((effect) => (isDue(effect) ? { ...effect, rounds: effect.rounds - rounds } : effect));
  exchange.change(target, (creature) => (creature.effects = counted.filter((effect) => effect.rounds > 0)));
  for (const effect of counted.filter((effect) => effect.rounds <= 0)) {
    exchange.note("effectEnds", target, { effect: effectName(effect) });
  }
}

export const endEffects = (exchange: Exchange, target: Creature, which: (effect: Effect) => boolean = () => true) =>
  tick(exchange, target, which, Infinity);

/** Counts a round off every effect that a creature has caused, on anyone. */
export function tickEffectsOf(exchange: Exchange, source: Creature): void {
  for (const creature of [source, ...exchange.all().filter(({ id }) => id !== source.id)]) {
    tick(exchange, creature, (effect) => effect.source === source.id);
  }
}
