import * as v from "valibot";
import { id, SHARED_CHOICES, type Intent } from "../record/intent.ts";
import { actionIds, declarationsIn, registeredActions } from "./registry.ts";

const NAMES = v.object({ action: v.string(), via: v.optional(v.string()) });

/** Another action's choice is let through, and has no effect, so that one set of choices can serve several actions. */
function schemaFor(given: unknown): v.GenericSchema<unknown, Intent> {
  const others = registeredActions().map(({ declaration }) => declaration);
  // The intent's own declarations come last, since two actions may give one name to different choices.
  const declarations = [...others, ...(v.is(NAMES, given) ? declarationsIn(given) : [])];
  const fields = declarations.flatMap(({ fields = {} }) => Object.entries(fields));
  const action = v.picklist(actionIds());
  const entries = { ...SHARED_CHOICES.entries, action, via: v.optional(action), by: id };
  const optional = Object.fromEntries(fields.map(([name, schema]) => [name, v.optional(schema)]));
  return v.strictObject({ ...optional, ...entries });
}

/** Checks an intent that comes from outside the rules, against the actions that are registered at the time. */
export const INTENT = v.lazy(schemaFor);

/** Whether an intent holds a choice that only the GM may make. */
export function isForGM(intent: Intent): boolean {
  const { overrule, blindDice, off = [] } = intent;
  const own = declarationsIn(intent).flatMap(({ gmFields = [] }) => gmFields.map((field) => intent[field]));
  return [overrule, blindDice?.length, off.some((one) => one.startsWith("defense:")), ...own].some(Boolean);
}
