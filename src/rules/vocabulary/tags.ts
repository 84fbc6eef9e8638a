/** Tags describe a roll, some damage or an action, for bonuses and "only ifs" to ask about. */
import { ABILITY_TYPES } from "../ability.ts";
import { term, type Word } from "../phrase.ts";
import * as terms from "../terms.ts";

const OF_ACTIONS = [
  "strike",
  "overpower",
  ...terms.COSTS,
  ...ABILITY_TYPES,
  "magical",
  "unarmed",
  "armed",
  "oneTarget",
];
const OF_ROLLS = ["attack", "defense", "manifest", "mobility", "recovery", "guard", "doubles", "success", "failure"];
const OF_DAMAGE = [...terms.INJURY_TYPES, ...terms.ELEMENT_GROUP_NAMES, "element", ...terms.STRIKE_TYPES, "collision"];
const OTHERS = [
  ...terms.SKILLS,
  ...terms.POOLS,
  "ailment",
  ...terms.STORED_CONDITIONS,
  ...terms.PART_KINDS,
  "shortRest",
  "longRest",
];

/** The name of each tag that the rules give. Each action adds its id. An ability's name and keywords are tags too. */
export const TAGS = new Map<string, Word>(
  [...OF_ACTIONS, ...OF_ROLLS, ...OF_DAMAGE, ...OTHERS].map((tag) => [tag, term(tag)]),
);

export const tagWord = (tag: string): Word => TAGS.get(tag) ?? tag;

/** Tags and names are compared in this form, so that a user may type them in any case. */
export const folded = (word: string): string => word.trim().toLowerCase();

export const hasTag = (tags: readonly string[], wanted: string): boolean =>
  tags.some((tag) => folded(tag) === folded(wanted));

/** A damage type or a condition, with the groups that it belongs to. */
export function withGroups(tag: string): string[] {
  const groups = terms.ELEMENT_GROUP_NAMES.filter((group) => terms.isOneOf(terms.ELEMENT_GROUPS[group], tag));
  return [tag, ...groups, ...(groups.length > 0 ? ["element"] : terms.isOneOf(terms.AILMENTS, tag) ? ["ailment"] : [])];
}
