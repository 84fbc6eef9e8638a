import { tick } from "../../conditions/expiry.ts";
import { say } from "../../phrase.ts";
import type { Effect } from "../../creature.ts";
import { STORED_CONDITIONS } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { isNamed } from "../lasting.ts";

/** Adds rounds to a timed effect, or with rounds below 0 takes them off. */
export const prolong = effect({
  fields: { condition: field.name(["everyEffect", "cooldown", ...STORED_CONDITIONS]), rounds: field.formula("1") },
  apply({ condition, rounds }, { target, power }, exchange) {
    const isMeant = (one: Effect) =>
      condition === "everyEffect"
        ? one.kind === "ability" || one.kind === "condition"
        : one.kind === condition || one.condition === condition || isNamed(condition)(one);
    if (rounds === 0 || !target.effects.some(isMeant)) return;
    const change = say(`RL.Note.${rounds > 0 ? "longer" : "shorter"}`, { rounds: Math.abs(rounds) });
    exchange.note("prolonged", target, { name: power.name, change });
    tick(exchange, target, isMeant, -rounds);
  },
});
