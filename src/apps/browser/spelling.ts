/** Finds words however people spell them. */

const SPELLINGS: [RegExp, string][] = [
  [/\p{M}|['’‘`´]/gu, ""],
  [/æ/g, "ae"],
  [/œ/g, "oe"],
  [/ø/g, "o"],
  [/ß/g, "ss"],
  [/[^\p{L}\p{N}]+/gu, " "],
  // British to American. The first also takes a word that is half typed.
  [/(?<=\p{L}{3})ou(?=r|$)/gu, "o"],
  [/(?<=[eo]f{1,2}en)c/g, "s"],
  [/(?<=\p{L}{3}[iy])s(?=e|ing|ation)/gu, "z"],
  [/(?<=\p{L}{2}[bt])re(?=s?\b)/gu, "er"],
  [/manoeuvre/g, "maneuver"],
  [/grey/g, "gray"],
];

/** Lower-case words in one spelling, with a space between them. */
export const fold = (text: string): string =>
  SPELLINGS.reduce((folded, [from, to]) => folded.replace(from, to), text.normalize("NFKD").toLowerCase()).trim();

/** A singular finds its regular plural anyway, being the start of it. */
const OTHER_NUMBERS: [RegExp, string][] = [
  [/(?<=..[^s])s$/, ""],
  [/(?<=.(?:[sxzo]|[cs]h))es$/, ""],
  [/(?<=..)ies$/, "y"],
  [/(?<=.[^aeiou])y$/, "ies"],
  [/(?<=..)ves$/, "f"],
  [/(?<=..)f[ef]?$/, "ves"],
  [/(?<=f)eet$/, "oot"],
  [/(?<=f)oot$/, "eet"],
  [/teeth$/, "tooth"],
  [/tooth$/, "teeth"],
  [/(?<=...)men$/, "man"],
];

function wordMatcher(word: string) {
  const forms = [...new Set([word, ...OTHER_NUMBERS.map(([from, to]) => word.replace(from, to))])];
  const spaced = forms.map((form) => [...form].join(" ?")).join("|");
  // In a name it may be the end of a word, as in "Longsword". In prose that would find too much.
  return {
    name: new RegExp(`(?:^| )(?:${spaced})|${forms.join("|")}`, "u"),
    prose: new RegExp(`(?:^| )(?:${spaced})`, "u"),
  };
}

/** Tests folded text for every word that was typed, or for all of them written as one. */
export function matcher(typed: string): (where: "name" | "prose", folded: string) => boolean {
  const words = fold(typed).split(" ");
  const [each, joined] = [words.map(wordMatcher), wordMatcher(words.join(""))];
  return (where, folded) => each.every((word) => word[where].test(folded)) || joined[where].test(folded);
}
