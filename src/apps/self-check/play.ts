/** Plays actions so that neither the dice nor the world's settings decide what comes of them. */
import { openOffers, type CardMessage } from "../../data/card.ts";
import { createMessage } from "../../foundry/documents.ts";
import { positionOf } from "../../foundry/game.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { isCard } from "../../play/cards/log.ts";
import { workFor } from "../../play/jobs/serve.ts";
import { Refused, type Edit, type WorkRequest } from "../../play/request.ts";
import { commit } from "../../play/write/commit.ts";
import { inTurn } from "../../play/write/seat.ts";
import { expectSame, present } from "./expect.ts";
import { writerAtRest, type Stage } from "./stage.ts";

/** Unlike `send`, it throws a refusal, which belongs in the report. */
async function carryOut(request: WorkRequest): Promise<void> {
  await inTurn(async () => {
    const work = await workFor(game.user, request);
    if (work) await commit(work);
  });
  await writerAtRest();
}

/** The way that a player's request takes. */
async function post(stage: Stage, request: WorkRequest): Promise<void> {
  const _id = foundry.utils.randomID();
  const earlier = new Set(game.messages.keys());
  stage.messageIds.add(_id);
  await createMessage({ _id, type: "request", system: { request }, whisper: [game.userId] }, { keepId: true });
  await writerAtRest();
  const refusal = (game.messages.contents as ChatMessage[])
    .filter(isCard)
    .find(({ id, system }) => !earlier.has(id ?? "") && system.state === "refused" && system.requester === game.userId);
  if (refusal) {
    stage.messageIds.add(refusal.id ?? "");
    throw new Refused(present("Card#marks", refusal.system.marks[0]));
  }
  expectSame("the request is still there", game.messages.has(_id), false);
}

const onCard = ({ id, system: { revision } }: CardMessage) => ({ card: id ?? "", revision });

async function forceSuccess(message: CardMessage): Promise<void> {
  const roll = message.system.entries[0]?.events.find((event) => event.type === "roll" && !event.reactor);
  const edits: Edit[] = roll?.type === "roll" ? [{ kind: "verdict", key: roll.key, success: true }] : [];
  await carryOut({ kind: "edit", ...onCard(message), entry: 0, edits });
}

/** Nobody reacts, the roll succeeds, and the result is applied. */
export async function play(stage: Stage, intent: Intent, { asMessage = false } = {}): Promise<CardMessage> {
  const earlier = stage.messages;
  const request: WorkRequest = {
    kind: "act",
    intents: [{ ...intent, overrule: true }],
    mode: "self",
    scene: stage.ids.scene,
  };
  await (asMessage ? post(stage, request) : carryOut(request));
  const isNew = (card: CardMessage) => !earlier.includes(card) && card.system.kind === "action";
  const message = present(`the card of ${intent.action}`, stage.messages.filter(isCard).find(isNew));
  const offers = openOffers(message.system).map(({ at }) => at);
  if (offers.length > 0) await carryOut({ kind: "answer", card: message.id ?? "", offers, take: false });
  await forceSuccess(message);
  if (message.system.state === "held") await carryOut({ kind: "apply", ...onCard(message) });
  expectSame("Card#state", message.system.state, "applied");
  return message;
}

export async function undo(message: CardMessage): Promise<void> {
  await carryOut({ kind: "undo", ...onCard(message) });
  expectSame("Card#state", message.system.state, "undone");
}

/** All that an action can change, by path. An item that comes back has new times in what is `stored`. */
function stateOf({ scene }: Stage): Record<string, unknown> {
  const tokens = scene.tokens.contents.map((token) => {
    const markers = token.actor?.effects.map(({ name }) => name).sort();
    return [token.id, { ...positionOf(token), markers, ...token.actor?.creature }];
  });
  const text = JSON.stringify(Object.fromEntries(tokens), (key, value: unknown) =>
    key === "stored" ? undefined : value,
  );
  return { ...foundry.utils.flattenObject(JSON.parse(text) as object) };
}

/** Plays an action, has `inspect` look at the result, and checks that Undo puts everything back. */
export async function playAndUndo(
  stage: Stage,
  intent: Intent,
  inspect: (message: CardMessage) => void,
  route?: { asMessage: boolean },
): Promise<void> {
  const before = stateOf(stage);
  const message = await play(stage, intent, route);
  try {
    inspect(message);
  } finally {
    await undo(message);
  }
  const after = stateOf(stage);
  for (const path of Object.keys({ ...before, ...after })) expectSame(`after Undo, ${path}`, after[path], before[path]);
}
