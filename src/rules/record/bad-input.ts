import * as v from "valibot";
import { say, type Phrase } from "../phrase.ts";

type Issue = v.BaseIssue<unknown>;

/** The longest that a rejected value is quoted. */
const MOST_QUOTED = 40;

/** What each kind of schema wants, as the end of a language key. */
const WANTED: Record<string, string> = {
  number: "number",
  integer: "wholeNumber",
  boolean: "flag",
  string: "text",
  array: "list",
  tuple: "list",
  object: "object",
  strict_object: "object",
  record: "object",
};

/** A value as someone who passed it would recognise it. */
export function quoted(value: unknown): Phrase | string {
  if (Array.isArray(value)) return say("RL.Input.list");
  if (typeof value === "function") return say("RL.Input.function");
  if (typeof value === "object" && value !== null) return say("RL.Input.object");
  const text = String(value);
  const short = text.length > MOST_QUOTED ? `${text.slice(0, MOST_QUOTED)}…` : text;
  return typeof value === "string" ? `“${short}”` : short;
}

function wantedBy({ type, expected, requirement }: Issue): Phrase | undefined {
  const limit = Number(requirement);
  if (type === "min_value") return say("RL.Input.atLeast", { limit });
  if (type === "max_value") return say("RL.Input.atMost", { limit });
  // Valibot lists the options as ("a" | "b").
  if (type === "picklist") return say("RL.Input.oneOf", { options: expected?.match(/[^\s()|"]+/g)?.join(", ") ?? "" });
  return WANTED[type] ? say(`RL.Input.${WANTED[type]}`) : undefined;
}

/** Says in plain words why a schema rejected some input. */
export function whyRejected(issue: Issue): Phrase {
  const { type, input, expected, requirement } = issue;
  const field = v.getDotPath(issue) ?? say("RL.Input.whole");
  if (expected === "never") return say("RL.Input.unknown", { field });
  if (input === undefined) return say("RL.Input.missing", { field });
  if (type === "max_length") return say("RL.Input.tooLong", { field, limit: Number(requirement) });
  const [wanted, given] = [wantedBy(issue), quoted(input)];
  return wanted ? say("RL.Input.mustBe", { field, wanted, given }) : say("RL.Input.cannotBe", { field, given });
}
