import { deedsOf, type Card, type CardMessage, type Checkpoint } from "../../data/card.ts";
import { rewind } from "../../rules/history/checkpoint.ts";
import { say } from "../../rules/phrase.ts";
import { snapshotFor } from "../cards/card.ts";
import { marksFor } from "../cards/dependents.ts";
import { allCards, cardIn, cardsAfter } from "../cards/log.ts";
import { idMaker } from "../cards/roller.ts";
import { restoreOrder } from "../encounter/restore.ts";
import { Refused } from "../request.ts";
import type { Work } from "../write/commit.ts";
import { stateUpdates } from "../write/messages.ts";

const stands = ({ state }: Card): boolean => state !== "undone" && state !== "refused";

/** The checkpoint of a card that the fight can still go back to. */
export const checkpointFor = (card: Card): Checkpoint | undefined =>
  (stands(card) && game.combats.get(card.combat)?.started && card.checkpoint) || undefined;

/** The later cards of the same fight, which a rewind takes back. */
export const cardsRewound = (message: CardMessage): CardMessage[] =>
  cardsAfter(message).filter(({ system }) => system.combat === message.system.combat && stands(system));

/** Takes the fight back to just before a card. */
export function rewindTo(card: Card, message: CardMessage): Work {
  const [checkpoint, snapshot] = [checkpointFor(card), snapshotFor(card)];
  const { combat } = snapshot;
  if (!checkpoint || !combat) throw new Refused(say("RL.History.fightIsOver"));
  const others = cardsRewound(message);
  const standing = allCards().filter((other) => other !== message && !others.includes(other));
  const amendments = standing
    .filter(({ system }) => system.moment < card.moment)
    .flatMap((other) => (other.system.amendments.length > 0 ? cardIn(other).amendments : []))
    .filter(({ moment }) => moment > card.moment)
    .toSorted((a, b) => a.moment - b.moment)
    .flatMap(({ deeds }) => deeds);
  const later = [card, ...others.map(cardIn)].flatMap(deedsOf);
  const carried = rewind(snapshot, { states: checkpoint.states, later, amendments }, idMaker(snapshot));
  const notes = marksFor(
    carried,
    cardsAfter(message).filter((other) => standing.includes(other)),
  );
  const rewound = (one: Card): Card => ({ ...one, state: "undone", marks: [...one.marks, say("RL.Mark.rewound")] });
  return {
    snapshot,
    draft: carried.draft,
    card: rewound({ ...card, marks: [...card.marks, ...notes] }),
    also: [stateUpdates(others, rewound)],
    finish: () => restoreOrder(combat, checkpoint),
  };
}
