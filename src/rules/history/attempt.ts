import type { DiceRequest, Event, Ruling } from "../record/events.ts";
import type { Acceptance, Answer, Inputs, Question } from "../record/exchange.ts";
import type { Intent } from "../record/intent.ts";
import type { World } from "../record/world.ts";
import { resolve, type Outcome } from "../resolution/resolve.ts";

/** An action with all that decided it from outside the world. */
export interface Attempt {
  intent: Intent;
  /** Those with a `key` came up as it was being resolved. */
  offers: (Answer & Acceptance & { key?: string; taken: boolean | null })[];
  dice: { key: string; faces: number[] }[];
  rulings: Ruling[];
  /** It was made with no GM there. */
  alone?: boolean;
  /** The ids that it gave to new gear and piles, so that they are the same things each time. */
  ids: MadeId[];
}

interface MadeId {
  kind: Parameters<Inputs["newId"]>[0];
  id: string;
}

interface Resolved {
  outcome: Outcome;
  ids: MadeId[];
  /** The first roll that has too few dice yet. If there is one, the outcome is only a guess. */
  wanted: DiceRequest | undefined;
  /** The first question that has no answer yet, if it came before that roll. The outcome takes it as passed. */
  unanswered: { question: Question; told: Event[] } | undefined;
}

export function resolveAttempt(world: World, attempt: Attempt, newId: Inputs["newId"]): Resolved {
  const ids = [...attempt.ids];
  const used = new Set<MadeId>();
  let wanted: DiceRequest | undefined;
  let unanswered: Resolved["unanswered"];
  const outcome = resolve(world, attempt.intent, {
    answers: attempt.offers.filter(({ taken, key }) => taken && key === undefined),
    asks(question, told) {
      const answer = attempt.offers.find(({ key }) => key === question.key);
      // A roll can still be changed by what follows, so the record is copied as it stands.
      if (!answer && !wanted) unanswered ??= { question, told: told.map((event) => ({ ...event })) };
      return answer?.taken ? answer : undefined;
    },
    rulings: attempt.rulings,
    alone: attempt.alone,
    dice(request) {
      const faces = attempt.dice.find(({ key }) => key === request.key)?.faces ?? [];
      if (faces.length < request.count) wanted ??= request;
      return Array.from({ length: request.count }, (_, index) => Math.min(faces[index] ?? 1, request.sides));
    },
    newId(kind) {
      const made = ids.find((one) => one.kind === kind && !used.has(one)) ?? { kind, id: newId(kind) };
      if (!ids.includes(made)) ids.push(made);
      used.add(made);
      return made.id;
    },
  });
  return { outcome, ids, wanted, unanswered };
}
