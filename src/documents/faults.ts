import { say, type Phrase } from "../rules/phrase.ts";
import { isNewer, type Versioned } from "./stored/format.ts";
import { words } from "./words.ts";

interface Stored {
  name: string;
  system: Partial<Versioned>;
}

const LONGEST_QUOTE = 40;

const newerFormat = (name: string): Phrase => say("RL.Stored.newer", { name });

/** What was wrong with a document's own stored data. */
export function storedFaults({ name, system }: Stored): Phrase[] {
  if (isNewer(system)) return [newerFormat(name)];
  const quote = (was: string) => (was.length > LONGEST_QUOTE ? `${was.slice(0, LONGEST_QUOTE)}…` : was);
  return (system.repaired ?? []).map(({ path, was }) => say("RL.Stored.repaired", { name, path, was: quote(was) }));
}

/** Whether a write must be refused, since it would lose what a newer release stored. Tells the user if so. */
export function refusesWrite(...documents: (Stored | null)[]): boolean {
  const newer = documents.find((document) => document && isNewer(document.system));
  if (newer) ui.notifications.error(words(newerFormat(newer.name)));
  return Boolean(newer);
}
