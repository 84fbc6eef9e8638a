import { expandObject, flattenObject, type Data } from "../../shared/objects.ts";
import type { Manifest } from "../../shared/protocol.ts";
import { strict } from "../globals.ts";

const CORE_STRINGS = ["Cancel", "Close", "Confirm", "Delete", "Name", "No", "Save", "Yes"];
const LOOKS_LIKE_A_KEY = /^[A-Z][A-Za-z]*(\.[\w-]+)+$/;
const strings = new Map<string, string>();

function localize(key: string, data?: Data): string {
  const text = strings.get(key);
  if (text === undefined) throw new Error(`The translation "${key}" is missing.`);
  if (!data) return text;
  return text.replace(/{([^}]+)}/g, (_, slot: string) => {
    if (data[slot] === undefined) throw new Error(`The translation "${key}" was given nothing for {${slot}}.`);
    return String(data[slot]);
  });
}

export const i18n = strict("game.i18n", {
  lang: "en",
  localize,
  format: (key: string, data: Data = {}): string => localize(key, data),
  has: (key: string): boolean => strings.has(key),
  /** For the places where core accepts a key or finished text. */
  $label: (text = ""): string => (strings.has(text) || LOOKS_LIKE_A_KEY.test(text) ? localize(text) : text),
});

export async function loadTranslations({ id, languages = [] }: Manifest): Promise<void> {
  for (const word of CORE_STRINGS) strings.set(word, word);
  for (const { path } of languages.filter(({ lang }) => lang === i18n.lang)) {
    const translations = (await (await fetch(`systems/${id}/${path}`)).json()) as Data;
    for (const [key, text] of Object.entries(flattenObject(expandObject(translations)))) strings.set(key, String(text));
  }
}
