import type { CardOffer, Entry } from "../../data/card.ts";
import { resolveAttempt } from "../../rules/history/attempt.ts";
import { isSame } from "../../rules/record/changes.ts";
import type { DiceRequest } from "../../rules/record/events.ts";
import type { Exchange, Inputs, Question } from "../../rules/record/exchange.ts";
import type { World } from "../../rules/record/world.ts";
import type { Outcome } from "../../rules/resolution/resolve.ts";
import { declarationOf } from "../declaration.ts";
import { mayKnowOf, maySeeDice } from "../knowledge.ts";
import type { Snapshot } from "../snapshot.ts";
import { newPileId } from "../write/piles.ts";

export const idMaker =
  (snapshot: Snapshot): Inputs["newId"] =>
  (kind) =>
    kind === "pile" ? newPileId(snapshot) : foundry.utils.randomID();

/** Resolves entries with Foundry's dice. */
export class Roller {
  /** The new rolls that everyone may see. */
  readonly rolls: Roll[] = [];
  readonly #snapshot: Snapshot;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
  }

  async #withDice(entry: Entry, { key, count, sides, by, purpose }: DiceRequest): Promise<Entry> {
    const kept = entry.dice.find((dice) => dice.key === key)?.faces ?? [];
    const roll = await new Roll(`${count - kept.length}d${sides}`).evaluate({ allowInteractive: false });
    const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    const inTheOpen = (user: User) => maySeeDice(user, by, purpose) && (!by || mayKnowOf(user, this.#snapshot, by));
    // Dice against someone found blindly would show that someone was there.
    const telling = purpose === "chance" || !!declarationOf(entry.intent).blind;
    if (!telling && game.users.contents.every(inTheOpen)) this.rolls.push(roll);
    return { ...entry, dice: [...entry.dice.filter((dice) => dice.key !== key), { key, faces: [...kept, ...faces] }] };
  }

  /** The record has to say where each token really is, or it would seem to have been moved since. */
  #snap(exchange: Exchange): void {
    const { geometry } = this.#snapshot;
    for (const creature of [...exchange.changed.values()]) {
      const place = creature.place && geometry?.asStored(creature.place);
      if (place && !isSame(place, creature.place)) exchange.put({ ...creature, place });
    }
  }

  /**
   * The rules cannot wait for a roll, so they run again for each, with every die that is known so far.
   * With `offerFor`, they stop at a question that is to be asked, and the entry has its offer. Without, each is passed.
   */
  async resolve(
    world: World,
    entry: Entry,
    offerFor?: (question: Question) => CardOffer,
  ): Promise<Outcome & { entry: Entry }> {
    const { outcome, ids, wanted, unanswered } = resolveAttempt(world, entry, idMaker(this.#snapshot));
    if (unanswered && offerFor) {
      const offer = offerFor(unanswered.question);
      const asked = { ...entry, offers: [...entry.offers, offer] };
      if (offer.taken !== null) return this.resolve(world, asked, offerFor);
      return { ...outcome, entry: { ...asked, events: unanswered.told } };
    }
    if (wanted) return this.resolve(world, await this.#withDice(entry, wanted), offerFor);
    if (outcome.exchange) this.#snap(outcome.exchange);
    return { ...outcome, entry: { ...entry, ids } };
  }
}
