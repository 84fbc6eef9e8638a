import { startEffect } from "../../conditions/inflict.ts";
import type { Action } from "../../mechanics/action.ts";
import { LIMITS } from "../../limits.ts";
import { counted, say } from "../../phrase.ts";

export const rapidStrike: Action = {
  cost: "major",
  choices: [
    () => ({
      kind: "number",
      field: "amount",
      label: say("RL.Choice.attacks"),
      least: 1,
      most: LIMITS.skill,
      initial: 2,
      asks: true,
    }),
  ],
  effect({ actor, intent: { amount = 1 } }, exchange) {
    startEffect(exchange, actor, { kind: "rapidStrike", source: actor.id, value: amount });
    exchange.change(actor, ({ turn }) => (turn.rapidLeft = amount));
    exchange.note("rapidStrike", actor, { attacks: counted("attack", amount) });
  },
};
