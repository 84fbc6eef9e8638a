/** What the GM does on a card. Each change is an undo and a new resolve, in one batch. */
import { hasResult, type Card, type Entry } from "../../data/card.ts";
import { LUCK_BONUS, type Ruling } from "../../rules/record/events.ts";
import { say, type Phrase } from "../../rules/phrase.ts";
import { Refused, type Edit, type RequestOf } from "../request.ts";
import type { Work } from "../write/commit.ts";
import { requireLuck } from "./answer.ts";
import { playCard, snapshotFor, withEntry, worldBefore } from "./card.ts";

/** Resolves a card again. If that would now be refused, it stays as it was. */
async function replay(card: Card, changed: Card, ...marks: Phrase[]): Promise<Work> {
  const snapshot = snapshotFor(card);
  const work = await playCard(snapshot, { ...changed, marks: [...card.marks, ...marks] }, worldBefore(snapshot, card));
  const [refusal] = work.card.entries.flatMap((entry, index) =>
    card.entries[index]?.refusal ? [] : (entry.refusal ?? []),
  );
  if (refusal) throw new Refused(refusal);
  return work;
}

/** A forced verdict or Injury does not outlast the dice that it overrode. With no key, that is all of them. */
function rulingsLeft({ events, rulings }: Entry, key: string | undefined): Ruling[] {
  const decided = events.flatMap((event) =>
    event.type === "roll" && [event.roll.key, event.defense?.key].includes(key) ? event.key : [],
  );
  const falls = (ruling: Ruling) => key === undefined || [key, ...decided].includes(ruling.key);
  return rulings.filter((ruling) => ruling.kind === "modifier" || ruling.kind === "luck" || !falls(ruling));
}

function rerolled(entry: Entry, key: string | undefined): Entry {
  const dice = entry.dice.filter((rolled) => key !== undefined && rolled.key !== key);
  return { ...entry, dice, rulings: rulingsLeft(entry, key) };
}

function edited(entry: Entry, edit: Edit): Entry {
  if (edit.kind === "reroll") return rerolled(entry, edit.key);
  if (edit.kind === "blindDice") {
    const others = entry.intent.blindDice?.filter(({ of }) => of !== edit.of) ?? [];
    return { ...entry, intent: { ...entry.intent, blindDice: [...others, { of: edit.of, dice: edit.dice }] } };
  }
  if (edit.kind !== "die") return { ...entry, rulings: [...entry.rulings, edit] };
  const change = (faces: number[]) => faces.map((face, index) => (index === edit.index ? edit.face : face));
  return {
    ...entry,
    dice: entry.dice.map(({ key, faces }) => ({ key, faces: key === edit.key ? change(faces) : faces })),
    rulings: rulingsLeft(entry, edit.key),
  };
}

const markFor = (edit: Edit): string => (edit.kind === "verdict" ? (edit.success ? "hit" : "miss") : edit.kind);

export function edit({ entry, edits }: RequestOf<"edit">, card: Card): Promise<Work> | undefined {
  if (!hasResult(card) || edits.length === 0) return undefined;
  const marks = [...new Set(edits.map(markFor))].map((mark) => say(`RL.Mark.${mark}`));
  return replay(
    card,
    withEntry(card, entry, (original) => edits.reduce(edited, original)),
    ...marks,
  );
}

export function judgeLuck(
  { entry, key, accept }: RequestOf<"judgeLuck">,
  card: Card,
): Promise<Work> | Work | undefined {
  const offer = card.entries[entry]?.luck.find((one) => one.key === key);
  if (!offer || !hasResult(card)) return undefined;
  const snapshot = snapshotFor(card);
  const judged = withEntry(card, entry, ({ luck }) => ({ luck: luck.filter((one) => one !== offer) }));
  if (!accept) return { snapshot, card: judged };
  const { by, reroll } = offer;
  requireLuck(snapshot, by);
  const ruling: Ruling = { kind: "luck", key, by, value: reroll ? 0 : LUCK_BONUS };
  const lucky = withEntry(judged, entry, (original) => {
    const { dice, rulings } = reroll ? rerolled(original, key) : original;
    return { dice, rulings: [...rulings, ruling] };
  });
  return replay(card, lucky, say(reroll ? "RL.Mark.luckReroll" : "RL.Mark.luckBonus"));
}

/** Lets a result that waited for the GM take effect, with the dice that it showed. */
export function apply(card: Card): Promise<Work> | undefined {
  return card.state === "held" ? replay(card, { ...card, state: "applied" }) : undefined;
}

export function undoCard(card: Card): Work | undefined {
  if (card.state === "undone" || card.state === "refused") return undefined;
  const snapshot = snapshotFor(card);
  return { snapshot, draft: worldBefore(snapshot, card), card: { ...card, state: "undone" } };
}
