/** What players do on a card: answer offers, make rolls that were called for, and offer Luck. */
import { hasOpenOffers, hasResult, rollsIn, type Card, type CardOffer } from "../../data/card.ts";
import type { CreatureId } from "../../rules/creature.ts";
import { say, term, who } from "../../rules/phrase.ts";
import { left } from "../../rules/body/stats.ts";
import { isInEncounter } from "../../rules/turns/order.ts";
import { Draft, type World } from "../../rules/record/world.ts";
import { owns } from "../knowledge.ts";
import { Refused, type RequestOf } from "../request.ts";
import type { Work } from "../write/commit.ts";
import { snapshotFor, withEntry } from "../cards/card.ts";
import { playCard } from "../cards/play.ts";

/** Closes each open offer that `answerTo` has an answer for. */
function answered(card: Card, answerTo: (offer: CardOffer) => boolean | null, how: Partial<CardOffer> = {}): Card {
  const close = (offer: CardOffer) => (offer.taken === null ? { ...offer, taken: answerTo(offer), ...how } : offer);
  return { ...card, entries: card.entries.map((entry) => ({ ...entry, offers: entry.offers.map(close) })) };
}

export async function answer(
  user: User,
  { offers, take, paid, untilTurn, lapse }: RequestOf<"answer">,
  card: Card,
): Promise<Work | undefined> {
  const meant = offers
    .flatMap(({ entry, offer }) => card.entries[entry]?.offers[offer] ?? [])
    .filter(({ taken }) => taken === null);
  if (!meant.every(({ by }) => owns(user, by))) throw new Refused(say("RL.Table.notYours"));
  if (!hasOpenOffers(card) || meant.length === 0) return undefined;
  const snapshot = snapshotFor(card);
  const before = new Draft(snapshot);
  const passing = untilTurn ? meant.flatMap(({ by }) => snapshot.find(by) ?? []) : [];
  for (const creature of passing) {
    if (isInEncounter(snapshot, creature)) before.change(creature, ({ turn }) => (turn.passing = true));
  }
  const answerTo = (offer: CardOffer) =>
    meant.includes(offer) ? take : passing.some(({ id }) => id === offer.by) ? false : null;
  return playCard(
    snapshot,
    answered(card, answerTo, { ...(lapse && user.isGM && { lapsed: true }), ...(paid && { paid }) }),
    before,
  );
}

/** Time is up: whoever has not answered passes. */
export function expireOffers(card: Card): Promise<Work> {
  const passed = answered(card, () => false, { lapsed: true });
  return playCard(snapshotFor(card), passed);
}

export async function roll(user: User, request: RequestOf<"roll">, card: Card): Promise<Work | undefined> {
  const entry = card.entries[request.entry];
  if (!entry?.called || card.state !== "applied") return undefined;
  if (!owns(user, entry.intent.by)) throw new Refused(say("RL.Table.notYours"));
  return playCard(
    snapshotFor(card),
    withEntry(card, request.entry, () => ({ called: false })),
  );
}

export function requireLuck(world: World, by: CreatureId): void {
  const creature = world.find(by);
  if (creature && left(creature, "luck") > 0) return;
  throw new Refused(say("RL.Refusal.cannotPay", { who: who({ id: by }), pool: term("luck"), needed: 1 }));
}

export function offerLuck(user: User, request: RequestOf<"offerLuck">, card: Card): Work | undefined {
  const { key, reroll } = request;
  const entry = card.entries[request.entry];
  const by = entry && rollsIn(entry).find((rolled) => rolled.key === key)?.by;
  if (!by || !hasResult(card) || entry.luck.some((offer) => offer.key === key)) return undefined;
  if (!owns(user, by)) throw new Refused(say("RL.Table.notYours"));
  const snapshot = snapshotFor(card);
  requireLuck(snapshot, by);
  return { snapshot, card: withEntry(card, request.entry, ({ luck }) => ({ luck: [...luck, { by, key, reroll }] })) };
}
