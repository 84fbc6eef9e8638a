import { documentAt } from "../foundry/documents.ts";
import type { CreatureId } from "../rules/creature.ts";
import type { Word } from "../rules/phrase.ts";

export type NameOf = (id: CreatureId) => string;

export const trueName: NameOf = (id) => documentAt(id)?.name ?? game.i18n.localize("RL.Stored.gone");

/** A phrase in this user's language, as plain text: it holds names that users typed, so escape it for HTML. */
export function words(word: Word, nameOf: NameOf = trueName): string {
  if (typeof word !== "object") return String(word);
  if ("creature" in word) return nameOf(word.creature);
  if (!word.data) return game.i18n.localize(word.key);
  const slots = Object.entries(word.data).map(([slot, value]) => [slot, words(value, nameOf)]);
  return game.i18n.format(word.key, Object.fromEntries(slots));
}
