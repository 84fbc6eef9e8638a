import { RisingActor } from "../../documents/actor.ts";
import { isOneOf, POOLS } from "../../rules/terms.ts";
import { useAction } from "../action-dialog/use.ts";

/** A bar shows a derived value. Its edit is a Pool change, so that Grit knocks out and wakes. */
function editBar(
  { attribute, value, isDelta }: Actor.ModifyTokenAttributeData,
  _updates: object,
  actor?: unknown,
): boolean {
  const [group, pool = "", end] = attribute.split(".");
  if (group !== "pools" || !isOneOf(POOLS, pool) || !(actor instanceof RisingActor)) return true;
  const change = isDelta ? { amount: Math.round(value) } : { to: Math.max(0, Math.round(value)) };
  if (end !== "max") void useAction(actor, "adjust", { pool, ...change });
  return false;
}

export function watchBarEdits(): void {
  Hooks.on("modifyTokenAttribute", editBar);
}
