import { say } from "../../phrase.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";

export const flight = effect({
  fields: { winged: field.flag() },
  sentence: (_, { winged }) => say(`RL.Ability.Effect.flight.${winged ? "winged" : "text"}`),
  grant: ({ winged }) => ({ flight: winged ? "winged" : "wingless" }),
});
