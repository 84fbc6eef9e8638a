import type { Card, CardMessage } from "../../data/card.ts";
import { allCards, cardIn } from "../cards/log.ts";
import { write } from "../write/batches.ts";
import { duty } from "../write/seat.ts";

/** Outside a running encounter, this many of the newest cards can still be changed. */
const CARDS_REMEMBERED = 100;

const hasFacts = ({ entries, checkpoint }: Card): boolean => !!checkpoint || entries.some(({ facts }) => facts);

const outdated = (): CardMessage[] =>
  allCards()
    .slice(0, -CARDS_REMEMBERED)
    .filter(({ system }) => hasFacts(system) && !game.combats.has(system.combat));

function forgetting(message: CardMessage): object {
  const entries = cardIn(message).entries.map((entry) => ({ ...entry, facts: null }));
  return { _id: message.id, system: { entries, checkpoint: null, amendments: [] } };
}

/** Facts and checkpoints are most of a card's size, so old cards drop them. They keep what they show, and their Undo. */
export const forgetOldFacts = (): void =>
  duty(
    () => outdated().length > 0,
    () => write([{ action: "update", documentName: "ChatMessage", updates: outdated().map(forgetting) }]),
  );
