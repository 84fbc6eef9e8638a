import type { Card, CardMessage } from "../../data/card.ts";
import { SYSTEM_ID } from "../../system.ts";
import { modifyBatch, type Operation } from "../../foundry/documents.ts";
import { messageAt } from "../../foundry/messages.ts";
import { storedRolls } from "../../foundry/game.ts";
import type { CreatureId } from "../../rules/creature.ts";
import { changesOf, type Change } from "../../rules/record/changes.ts";
import { isApplied } from "../../rules/history/undo.ts";
import { say } from "../../rules/phrase.ts";
import { Draft, type World } from "../../rules/record/world.ts";
import { Refused } from "../request.ts";
import { Snapshot } from "../snapshot.ts";
import { audienceOf, castOf } from "./audience.ts";
import { affected, markerOperations } from "./markers.ts";
import { operationsFor } from "./operations.ts";
import { ensurePileActor, isPileId } from "./piles.ts";
import { isWriter } from "./seat.ts";

/** All that one job writes. */
export interface Work {
  snapshot: Snapshot;
  /** The world as it is to be. */
  draft?: Draft | undefined;
  card?: Card | undefined;
  /** The message that has the card already, if one does. */
  message?: CardMessage | undefined;
  rolls?: Roll[];
  /** Creatures whose markers are checked, changed or not. */
  touched?: CreatureId[];
  also?: Operation[];
}

/** Tells our own writes from changes by hand, in the hooks that follow them. */
export const isOurWrite = (options: object): boolean => SYSTEM_ID in options;

/** The write of a card whose outcome lands in the same batch. */
export const isApplication = (options: object): boolean => SYSTEM_ID in options && options[SYSTEM_ID] === "applies";

export const write = (operations: Operation[]) =>
  modifyBatch(operations.map((operation) => ({ [SYSTEM_ID]: true, ...operation })));

export const removalOf = (request: ChatMessage | undefined): Operation[] =>
  request?.id && game.messages.has(request.id)
    ? [{ action: "delete", documentName: "ChatMessage", ids: [request.id] }]
    : [];

function cardOperation({ snapshot, draft: outcome, rolls = [] }: Work, id: string, written: Card): Operation {
  const message = messageAt(id);
  const card = { ...written, cast: castOf(snapshot, written), revision: message ? written.revision + 1 : 0 };
  // Dice So Nice animates what is appended to a message's rolls.
  const allRolls = [...storedRolls(message), ...rolls.map((roll) => JSON.stringify(roll))];
  const data = JSON.parse(JSON.stringify({ _id: id, system: card, rolls: allRolls, ...audienceOf(card) })) as object;
  const on = {
    documentName: "ChatMessage",
    [SYSTEM_ID]: outcome && card.state === "applied" ? "applies" : true,
  } as const;
  return message
    ? { ...on, action: "update", updates: [data] }
    : { ...on, action: "create", data: [{ ...data, type: "exchange", author: game.userId }], keepId: true };
}

function hasLanded({ card, message }: Work, id: string): boolean {
  const stored = foundry.utils.getProperty(messageAt(id) ?? {}, "system.revision");
  return !card || stored === (message ? card.revision + 1 : 0);
}

/** Says on the card that only part of its batch landed, or refuses the job if none of it did. */
async function reportPartial(work: Work, now: Snapshot, id: string, changes: Change[]): Promise<void> {
  const { card } = work;
  const untouched = changes.every((change) => isApplied(now, { ...change, after: change.before }));
  if (!card || (untouched && !hasLanded(work, id))) throw new Refused(say("RL.Table.notWritten"));
  await write([cardOperation({ snapshot: now }, id, { ...card, state: "partial", revision: card.revision + 1 })]);
}

const hasLostTheSeat = (): boolean => game.user.isGM && !isWriter();

/** Writes a job's work in one batch, which also removes the request for it. */
export async function commit(work: Work, request?: ChatMessage): Promise<void> {
  const { snapshot, card, message, touched = [], also = [] } = work;
  const draft = new Draft(snapshot);
  if (work.draft) draft.adopt(work.draft);
  const changes = changesOf(draft);
  const marked = affected(draft, [...changes.map(({ creature }) => creature), ...touched]);
  const markersIn = (world: World) => marked.flatMap((creature) => markerOperations(world, creature));
  const id = message?.id ?? foundry.utils.randomID();
  const operations = [
    ...(card ? [cardOperation(work, id, card)] : []),
    ...operationsFor(snapshot, draft, changes),
    ...markersIn(draft),
    ...also,
  ];
  if (changes.some(({ creature }) => isPileId(creature))) await ensurePileActor();
  const withdrawn = request && removalOf(request).length === 0;
  if (withdrawn || hasLostTheSeat()) return;
  // The removal comes first, so that of two writers who took up one request the second fails at once.
  await write([...removalOf(request), ...operations]).catch(console.warn);
  if (hasLostTheSeat()) return;

  // A batch is no transaction, so what it left is checked. As a rule, there is nothing more to write.
  const now = new Snapshot(snapshot.scene, snapshot.combat);
  const landed = changes.every((change) => isApplied(now, change)) && hasLanded(work, id);
  await write([...removalOf(request), ...markersIn(now)]);
  if (!landed) await reportPartial(work, now, id, changes);
}
