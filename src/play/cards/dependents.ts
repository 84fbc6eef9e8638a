import { deedsOf, isReplayable, type Card, type CardMessage } from "../../data/card.ts";
import type { Missing } from "../../rules/history/carrier.ts";
import { carryOut, undoing, type Carried } from "../../rules/history/carry-out.ts";
import { isGoods, type Deed } from "../../rules/history/deed.ts";
import { dependsOn } from "../../rules/history/dependence.ts";
import { say, type Phrase } from "../../rules/phrase.ts";
import type { Change } from "../../rules/record/changes.ts";
import { Refused } from "../request.ts";
import { snapshotFor } from "./card.ts";
import { cardIn, cardsAfter } from "./log.ts";
import { idMaker } from "./roller.ts";

export interface Dependent {
  message: CardMessage;
  /** It has moved gear or money that has to be given back, so it cannot stay. */
  inTheWay: boolean;
}

const goodsOf = ({ creature, path: [field, id] }: Change): string => `${creature} ${field} ${id}`;

function hasMoved(card: Card, { change }: Missing): boolean {
  const changes = deedsOf(card).flatMap((deed) => deed.changes);
  return changes.some((other) => isGoods(other) && goodsOf(other) === goodsOf(change));
}

function concerns({ entries }: Card, deeds: Deed[]): boolean {
  const changed = new Set(deeds.flatMap(({ changes }) => changes.map(({ creature }) => creature)));
  return entries.some(({ facts, deed }) => deed && facts?.creatures.some(({ id }) => changed.has(id)));
}

/** The later cards that would have gone otherwise, had `deeds` been done right after this one. */
export function dependentsOf(message: CardMessage, deeds: Deed[]): Dependent[] {
  const present = snapshotFor(message.system);
  const missingFor = (some: Deed[]) => carryOut(present, some, idMaker(present)).missing;
  let [instead, missing] = [deeds, missingFor(deeds)];
  return cardsAfter(message).flatMap((later) => {
    if (deedsOf(later.system).length === 0) return [];
    const inTheWay = missing.some((one) => hasMoved(later.system, one));
    if (!inTheWay && !concerns(later.system, instead)) return [];
    const card = cardIn(later);
    if (!inTheWay && !card.entries.some((entry) => isReplayable(entry) && dependsOn(entry, instead, present)))
      return [];
    instead = [...undoing(deedsOf(card)), ...instead];
    missing = missingFor(instead);
    return { message: later, inTheWay };
  });
}

/**
 * What a card has to say once its past has been changed. Refuses what would double gear or money.
 * Gear that no `standing` card has moved was deleted by hand, and is no reason to refuse.
 */
export function marksFor({ notes, missing }: Carried, standing: CardMessage[]): Phrase[] {
  for (const one of missing) {
    const isMoved = standing.some(({ system }) => hasMoved(system, one));
    if (isMoved) throw new Refused(say("RL.History.movedLater", { missing: one.phrase }));
    if (one.change.path[0] === "shards") throw new Refused(say("RL.History.spent", { missing: one.phrase }));
  }
  return [...notes, ...missing.map(({ phrase }) => phrase)];
}
