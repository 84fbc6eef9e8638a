import { storedRolls } from "../../foundry/table.ts";
import { hasCard, type Card, type CardMessage } from "../../documents/cards.ts";
import { SYSTEM_ID } from "../../documents/ids.ts";
import { modifyBatch, type Operation } from "../../foundry/documents.ts";
import type { CreatureId } from "../../rules/creature.ts";
import { changesOf, type Change } from "../../rules/exchange/changes.ts";
import { isApplied } from "../../rules/exchange/undo.ts";
import { say } from "../../rules/phrase.ts";
import { Draft } from "../../rules/world.ts";
import { Refused } from "../request.ts";
import { Snapshot } from "../snapshot.ts";
import { audienceOf, castOf } from "./audience.ts";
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
  const message = game.messages.get(id);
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

/** A batch is no transaction, so what it left is checked, and a card that only half landed says so. */
async function reportPartial(
  work: Work,
  id: string,
  changes: Change[],
  request: ChatMessage | undefined,
): Promise<void> {
  const { snapshot, card, message } = work;
  const now = new Snapshot(snapshot.scene, snapshot.combat);
  const untouched = changes.every((change) => isApplied(now, { ...change, after: change.before }));
  const shown = game.messages.get(id);
  const cardLanded = shown && hasCard(shown) && (!message || shown.system.revision > (card?.revision ?? 0));
  if (!card || (untouched && !cardLanded)) throw new Refused(say("RL.Table.notWritten"));
  const partial: Card = { ...card, state: "partial", revision: card.revision + 1 };
  await write([...removalOf(request), cardOperation({ snapshot: now }, id, partial)]);
}

/** Writes a job's work in one batch, which also removes the request for it. */
export async function commit(work: Work, request?: ChatMessage): Promise<void> {
  const { snapshot, card, message, touched = [], also = [] } = work;
  const draft = new Draft(snapshot);
  if (work.draft) draft.adopt(work.draft);
  const changes = changesOf(draft);
  // Two writers that took up one request would make the same id, and the second would fail.
  const id = message?.id ?? [...(request?.id ?? foundry.utils.randomID())].reverse().join("");
  const operations = [
    ...(card ? [cardOperation(work, id, card)] : []),
    ...operationsFor(snapshot, draft, touched),
    ...also,
  ];
  if (changes.some(({ creature }) => isPileId(creature))) await ensurePileActor();
  const overtaken = request && removalOf(request).length === 0;
  if (overtaken || (game.user.isGM && !isWriter())) return;
  const failed = await write([...removalOf(request), ...operations]).then(
    () => false,
    (error: unknown) => (console.warn(error), true),
  );
  const now = new Snapshot(snapshot.scene, snapshot.combat);
  const landed = changes.every((change) => isApplied(now, change)) && (!card || game.messages.has(id));
  if (!landed || (failed && changes.length === 0) || removalOf(request).length > 0)
    await reportPartial(work, id, changes, request);
}
