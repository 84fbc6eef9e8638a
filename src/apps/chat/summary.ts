/** Cards in a few words. */
import type { Entry } from "../../data/card.ts";
import { declarationOf } from "../../play/declaration.ts";
import { injuryOf, mayRead, verdictOf } from "./event-views.ts";
import type { Reader } from "./reader.ts";
import { actionName } from "../../rules/actions/registry.ts";

export function titleOf(reader: Reader, { intent, means }: Entry): string {
  const { action, via } = intent;
  const { fromFeature, title } = declarationOf(intent);
  const ability = fromFeature && reader.knows(intent.by) && means;
  if (ability && !via) return ability;
  const name = title?.(intent) || actionName(action);
  return via ? reader.text("tactic", { tactic: name, attack: ability || actionName(via) }) : reader.words(name);
}

/** The result in a few words. */
export function summaryOf(reader: Reader, { events, refusal }: Entry): string {
  if (refusal) return reader.text("refused");
  const results = events
    .filter((event) => mayRead(reader, event))
    .flatMap((event) =>
      event.type === "roll" && !event.reactor
        ? verdictOf(reader, event)
        : event.type === "damage" && (!event.reactor || reader.card.kind !== "action")
          ? injuryOf(reader, event)
          : [],
    );
  return results.filter(Boolean).join(", ");
}

/** Whether this reader is told of an entry at all. */
export function isTold(reader: Reader, entry: Entry): boolean {
  const { intent, events } = entry;
  const { bookkeeping, quiet } = declarationOf(intent);
  if (events.length === 0 && bookkeeping && quiet) return false;
  return reader.isTold(entry) && (reader.card.kind === "action" || events.some((event) => mayRead(reader, event)));
}

export const targetsOf = (reader: Reader, { intent: { by, target, targets } }: Entry): string[] =>
  (targets ?? (target ? [target] : [])).filter((id) => id !== by && reader.knows(id));

/** Who did what to whom, and what came of it. */
export function lineOf(reader: Reader, entry: Entry): string {
  const deed = [titleOf(reader, entry), targetsOf(reader, entry).map(reader.nameOf).join(", ")].filter(Boolean);
  const summary = summaryOf(reader, entry);
  return `${reader.nameOf(entry.intent.by)}: ${deed.join(" → ")}${summary && ` (${summary})`}`;
}

/** A whole card as one line. */
export function headlineOf(reader: Reader): string {
  const told = reader.card.entries.filter((entry) => isTold(reader, entry));
  const first = told[0] ?? reader.card.entries[0];
  if (!first) return "";
  return told.length > 1
    ? reader.text("andMore", { line: lineOf(reader, first), count: told.length - 1 })
    : lineOf(reader, first);
}

/** A card as lines of plain text, for a saved log. */
export function transcriptOf(reader: Reader): string[] {
  const { entries, state } = reader.card;
  const notesOf = ({ events }: Entry) =>
    events.flatMap((event) => (event.type === "note" && mayRead(reader, event) ? reader.words(event.phrase) : []));
  return [
    ...entries.filter((entry) => isTold(reader, entry)).flatMap((entry) => [lineOf(reader, entry), ...notesOf(entry)]),
    ...reader.marks,
    ...(state === "applied" || state === "refused" ? [] : [reader.text(`status.${state}`)]),
  ];
}
