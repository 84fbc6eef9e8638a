import { hasCard, openOffers, type Card, type CardMessage, type Entry } from "../../data/card.ts";
import { FORMAT, setting } from "../../documents/settings.ts";
import { sourceOf } from "../../foundry/documents.ts";
import { allMessages } from "../../foundry/messages.ts";
import type { CreatureId } from "../../rules/creature.ts";
import { changesOf } from "../../rules/record/changes.ts";
import { undo } from "../../rules/history/undo.ts";
import { Draft } from "../../rules/record/world.ts";
import { Refused } from "../request.ts";
import { Snapshot } from "../snapshot.ts";
import { tokensNamed } from "../where.ts";
import type { Work } from "../write/commit.ts";
import { idMaker, Play } from "./play.ts";
import { declarationOf } from "../declaration.ts";

/** Only a GM's card counts. A player can write anything in a message of their own. */
export const isCard = (message: ChatMessage | undefined): message is CardMessage =>
  !!message && hasCard(message) && (message.author?.isGM ?? false);

/** A copy, since the rules freeze what they are given. */
export const cardIn = (message: CardMessage): Card => sourceOf<Card>(message).system;

export const allCards = (): CardMessage[] => allMessages().filter(isCard);

/** The offers that still wait for a creature's answer, on any card, the latest first. */
export const offersTo = (by: CreatureId) =>
  allCards()
    .toReversed()
    .flatMap(({ id, system }) =>
      openOffers(system).flatMap(({ offer, at }) => (offer.by === by ? { card: id ?? "", offer, at } : [])),
    );

export function newCard({ scene, tokens, combat, encounter }: Snapshot, entries: Entry[], given: Partial<Card>): Card {
  return {
    ...{ format: FORMAT, kind: "action", state: "offering", revision: 0, requester: game.user.id, mode: "public" },
    ...{ scene: scene?.id ?? "", tokens, combat: combat?.id ?? "", acting: [...(encounter?.acting ?? [])] },
    ...{ entries, changes: [], cast: [], marks: [], ...given },
  };
}

export function snapshotFor(card: Card): Snapshot {
  const scene = game.scenes.get(card.scene);
  return new Snapshot(scene, game.combats.get(card.combat), tokensNamed(scene, card.tokens));
}

export const hasOpenOffers = (card: Card): boolean => openOffers(card).length > 0;

export function withEntry(card: Card, index: number, change: (entry: Entry) => Partial<Entry>): Card {
  return { ...card, entries: card.entries.map((entry, at) => (at === index ? { ...entry, ...change(entry) } : entry)) };
}

const hasChangedWorld = ({ state }: Card): boolean => state === "applied" || state === "partial";

/** The world as it was before a card. */
export function worldBefore(snapshot: Snapshot, card: Card): Draft {
  const draft = new Draft(snapshot);
  if (!hasChangedWorld(card)) return draft;
  const undone = undo(snapshot, card.changes, { dice: () => [], newId: idMaker(snapshot) }, card.state === "partial");
  if ("key" in undone) throw new Refused(undone);
  draft.adopt(undone);
  return draft;
}

function waitsForGM({ state, entries }: Card): boolean {
  const weighty = ({ intent }: Entry) => !declarationOf(intent).bookkeeping && !declarationOf(intent).quiet;
  return state === "held" || (state === "offering" && setting("confirmResults") && entries.some(weighty));
}

/** Resolves a card from the world before it, unless it still waits for reactions. */
export async function playCard(
  snapshot: Snapshot,
  card: Card,
  before = worldBefore(snapshot, card),
): Promise<Work & { card: Card }> {
  if (hasOpenOffers(card)) return { snapshot, card, draft: before };
  // The turn may have passed since, which is no reason to refuse what was done in it.
  const encounter = snapshot.encounter && { ...snapshot.encounter, acting: card.acting };
  const play = new Play(snapshot, before, encounter);
  const entries = await play.entries(card.entries);
  const changes = changesOf(play.draft);
  const state = entries.every(({ refusal }) => refusal)
    ? "refused"
    : waitsForGM(card) && changes.length > 0
      ? "held"
      : "applied";
  const draft = new Draft(snapshot);
  draft.adopt(before);
  if (state === "applied") draft.adopt(play.draft);
  return { snapshot, draft, rolls: play.rolls, card: { ...card, entries, changes, state } };
}

/** A quiet action that nothing came of needs no card. */
export const isWorthACard = ({ entries, state }: Card): boolean =>
  state !== "applied" ||
  entries.some(({ intent, events, offers }) => events.length + offers.length > 0 || !declarationOf(intent).quiet);
