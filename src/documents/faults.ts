import { say, type Phrase } from "../rules/phrase.ts";
import { isNewer, type Versioned } from "../data/format.ts";
import { repair } from "../data/repair.ts";
import type { RecordShape } from "../data/shape.ts";
import { words } from "./words.ts";

interface Stored {
  name: string;
  system: Partial<Versioned>;
}

const LONGEST_QUOTE = 40;

const quote = (was: string): string => (was.length > LONGEST_QUOTE ? `${was.slice(0, LONGEST_QUOTE)}…` : was);

const newerFormat = (name: string): Phrase => say("RL.Stored.newer", { name });

/** Notifications are HTML. */
const tell = (fault: Phrase) => ui.notifications.error(foundry.utils.escapeHTML(words(fault)));

/** What was wrong with a document's own stored data. */
export function storedFaults({ name, system }: Stored): Phrase[] {
  if (isNewer(system)) return [newerFormat(name)];
  return (system.repaired ?? []).map(({ path, was }) => say("RL.Stored.repaired", { name, path, was: quote(was) }));
}

/** Whether a write must be refused, since it would lose what a newer release stored. Tells the user if so. */
export function refusesWrite(...documents: (Stored | null)[]): boolean {
  const newer = documents.find((document) => document && isNewer(document.system));
  if (newer) tell(newerFormat(newer.name));
  return Boolean(newer);
}

/** Whether an update holds a value that Foundry would clamp or a repair would reset. Tells the user if so. */
export function refusesValues(name: string, shape: RecordShape, changes: object): boolean {
  const [bad] = repair(shape, foundry.utils.deepClone({ ...changes }));
  if (bad) tell(say("RL.Stored.refused", { name, path: bad.path, was: quote(bad.was) }));
  return Boolean(bad);
}
