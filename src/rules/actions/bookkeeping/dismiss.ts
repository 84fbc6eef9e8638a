import { isNamed, lessen } from "../../abilities/lasting.ts";
import type { Action, Use } from "../../mechanics/action.ts";
import { say, who } from "../../phrase.ts";
import { id } from "../../record/intent.ts";

interface Dismissal {
  name: string;
}

const bearerOf = ({ world, actor, intent }: Use) => (intent.target === undefined ? actor : world.find(intent.target));

const effectMeant = (use: Use<Dismissal>) => bearerOf(use)?.effects.find(isNamed(use.intent.name ?? ""));

/** Ends what an ability has left on the actor, or what the actor has left on a `target`. `amount` takes only so many Tiers. */
export const dismiss: Action<Dismissal> = {
  cost: "free",
  bookkeeping: "owner",
  fields: { name: id },
  impossible: (use) => !effectMeant(use) && say("RL.Refusal.noSuchEffect", { name: use.intent.name ?? "" }),
  overrulable: (use) =>
    bearerOf(use)?.id !== use.actor.id &&
    effectMeant(use)?.source !== use.actor.id &&
    say("RL.Refusal.notItsEffect", { who: who(use.actor) }),
  effect(use, exchange) {
    const [bearer, { name, amount }] = [bearerOf(use), use.intent];
    if (bearer && name) lessen(exchange, bearer, name, amount);
  },
};
