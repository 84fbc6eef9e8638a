import { readFileSync } from "node:fs";

const LANG = new URL("../../lang/en.json", import.meta.url);

const flatten = (tree, stem) =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[stem + key, value]] : flatten(value, `${stem}${key}.`),
  );

const TEXTS = new Map(flatten(JSON.parse(readFileSync(LANG, "utf8")), ""));

export const addText = (key, text) => TEXTS.set(key, text);

/** A Phrase in English. It must name no creature. */
export const inWords = (word) =>
  word.key ? TEXTS.get(word.key).replace(/{(\w+)}/g, (_, slot) => inWords(word.data[slot])) : String(word);

/** What would read wrongly anywhere in some data: a Phrase with no text, an unfilled slot, or a NaN. */
export function unreadable(value) {
  if (Number.isNaN(value)) return ["NaN"];
  if (typeof value !== "object" || value === null) return [];
  const faults = Object.values(value).flatMap(unreadable);
  if (!value.key?.startsWith?.("RL.")) return faults;
  if (!TEXTS.has(value.key)) return [`no text for ${value.key}`];
  const slots = [...TEXTS.get(value.key).matchAll(/{(\w+)}/g)].map(([, slot]) => slot);
  const unfilled = slots.filter((slot) => (value.data?.[slot] ?? Infinity) === Infinity);
  return [...faults, ...unfilled.map((slot) => `${value.key} lacks {${slot}}`)];
}
