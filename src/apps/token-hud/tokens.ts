/** Keeps tokens true to their creatures. */
import { RisingActor } from "../../documents/actor.ts";
import { changedSystem } from "../../foundry/documents.ts";
import { left } from "../../rules/body/stats.ts";
import { isOneOf, POOLS } from "../../rules/terms.ts";
import { useAction } from "../action-dialog/use.ts";
import { resizeTokens } from "./resize.ts";

/** A bar shows a derived value. Its edit is a Pool change, so that Grit knocks out and wakes. */
function editBar(
  { attribute, value, isDelta }: Actor.ModifyTokenAttributeData,
  _updates: object,
  actor?: unknown,
): boolean {
  const [group, pool = "", end] = attribute.split(".");
  if (group !== "pools" || !isOneOf(POOLS, pool) || !(actor instanceof RisingActor)) return true;
  const amount = Math.round(isDelta ? value : value - left(actor.creature, pool));
  if (end !== "max" && amount) void useAction(actor, "adjust", { pool, amount });
  return false;
}

export function watchTokens(): void {
  Hooks.on("modifyTokenAttribute", editBar);
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (userId === game.userId && "size" in changedSystem(actor, changes)) void resizeTokens(actor);
  });
}
