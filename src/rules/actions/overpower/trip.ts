import { keepBalance, torsoBonus } from "../../conditions/balance.ts";
import { inflict, startEffect } from "../../conditions/inflict.ts";
import { USUAL_DL } from "../../dice/verdict.ts";
import type { Action } from "../../mechanics/action.ts";
import { throwRider } from "../../space/movement.ts";

export const trip: Action = {
  counts: "overpower",
  cost: "major",
  roll: ({ target }) => ({ skill: "athletics", against: target.mount ? "athletics" : "nimble" }),
  target: "creature",
  uses: "melee",
  trait: "trip",
  defenseModifiers: ({ target }) => [torsoBonus(target)],
  effect({ actor, target }, exchange, { margin }) {
    if (target.mount) return throwRider(exchange, target);
    startEffect(exchange, target, { kind: "trip", source: actor.id });
    exchange.note("tripped", target);
    if (exchange.rules.trip === "prone") inflict(exchange, target, "prone", 1);
    else keepBalance(exchange, target, USUAL_DL + Math.max(0, margin));
  },
};
