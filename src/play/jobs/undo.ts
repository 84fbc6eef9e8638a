import { deedsOf, isOpen, isUndoable, knockOnsOf, type Card, type CardMessage } from "../../data/card.ts";
import { carryOut, undoing } from "../../rules/history/carry-out.ts";
import { withoutRefilled, type Deed } from "../../rules/history/deed.ts";
import { undoingUnder } from "../../rules/history/overtaken.ts";
import { say, type Phrase } from "../../rules/phrase.ts";
import { isApplied, type Change } from "../../rules/record/changes.ts";
import type { World } from "../../rules/record/world.ts";
import { amendedSince, deedsAmended } from "../cards/amendments.ts";
import { amended, snapshotFor } from "../cards/card.ts";
import { marksFor } from "../cards/dependents.ts";
import { cardIn, cardsAfter } from "../cards/log.ts";
import { idMaker } from "../cards/roller.ts";
import { surplusUpdates } from "../cards/surplus.ts";
import type { RequestOf } from "../request.ts";
import type { Work } from "../write/commit.ts";
import { stateUpdates } from "../write/messages.ts";

function undone(card: Card, marks: Phrase[]): Card {
  const deeds = isOpen(card) ? [] : card.entries.flatMap(({ deed }) => deed ?? []);
  return { ...amended(card, undoing(deeds)), state: "undone", marks: [...card.marks, ...marks] };
}

/** Of a card that was saved in part, only what landed is taken back. */
function landed(world: World, card: Card): Deed[] {
  const hasLanded = (change: Change) =>
    card.state !== "partial" || !isApplied(world, { ...change, after: change.before });
  return deedsOf(card).map((deed) => ({ ...deed, changes: deed.changes.filter(hasLanded) }));
}

/** Takes a card back, and with it the later ones that the request names. */
export function undo({ along = [] }: RequestOf<"undo">, card: Card, message: CardMessage): Work | undefined {
  if (!isUndoable(card)) return undefined;
  const later = cardsAfter(message);
  const others = later.filter(({ id, system }) => along.includes(id) && isUndoable(system));
  const snapshot = snapshotFor(card);
  const standing = later.filter((other) => !others.includes(other));
  const since = standing.flatMap(({ system }) => deedsOf(system));
  const deeds = [card, ...others.map(cardIn)]
    .flatMap((one) => landed(snapshot, one))
    .map((deed) => withoutRefilled(deed, since));
  const earlier = amendedSince(card.moment);
  const knockOns = earlier.flatMap((one) => knockOnsOf(one.card));
  const corrected = earlier.map((one) => one.message);
  const carried = carryOut(snapshot, undoingUnder(deeds, deedsAmended(earlier), knockOns), idMaker(snapshot));
  return {
    snapshot,
    draft: carried.draft,
    card: undone(card, marksFor(carried, standing)),
    also: [
      stateUpdates(others, (other) => undone(other, [say("RL.Mark.undoneAlong")])),
      surplusUpdates({ deeds, knockOn: carried.knockOn, corrected, standing }),
    ],
  };
}
