import { expandObject, flattenObject } from "../../shared/objects.ts";
import { strict } from "../globals.ts";

const CORE_STRINGS = ["Cancel", "Close", "Confirm", "Delete", "Name", "No", "Save", "Yes"];
const LOOKS_LIKE_A_KEY = /^[A-Z][A-Za-z]*(\.[\w-]+)+$/;
const strings = new Map();

function localize(key, data) {
  if (!strings.has(key)) throw new Error(`The translation "${key}" is missing.`);
  if (!data) return strings.get(key);
  return strings.get(key).replace(/{([^}]+)}/g, (_, slot) => {
    if (data[slot] === undefined) throw new Error(`The translation "${key}" was given nothing for {${slot}}.`);
    return data[slot];
  });
}

export const i18n = strict("game.i18n", {
  lang: "en",
  localize,
  format: (key, data = {}) => localize(key, data),
  has: (key) => strings.has(key),
  /** For the places where core accepts a key or finished text. */
  $label: (text = "") => (strings.has(text) || LOOKS_LIKE_A_KEY.test(text) ? localize(text) : text),
});

export async function loadTranslations({ id, languages = [] }) {
  for (const word of CORE_STRINGS) strings.set(word, word);
  for (const { path } of languages.filter(({ lang }) => lang === i18n.lang)) {
    const translations = await (await fetch(`systems/${id}/${path}`)).json();
    for (const [key, text] of Object.entries(flattenObject(expandObject(translations)))) strings.set(key, text);
  }
}
