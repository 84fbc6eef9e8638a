import type { CreatureId } from "../creature.ts";
import { say, who, type Phrase } from "../phrase.ts";
import type { Event } from "../record/events.ts";
import type { Inputs } from "../record/exchange.ts";
import { Draft, type World } from "../record/world.ts";
import { Carrier, type Missing } from "./carrier.ts";
import { deedOf, inverse, type Deed } from "./deed.ts";
import { knockOnOf } from "./knock-on.ts";

export interface Carried {
  draft: Draft;
  /** What followed from the deeds, which has to be undone with them. */
  knockOn: Deed;
  /** What was left as it is, and what followed. */
  notes: Phrase[];
  missing: Missing[];
  restocked: ReadonlySet<CreatureId>;
}

function inWords(event: Event): Phrase[] {
  if (event.type === "note") return [event.phrase];
  if (event.type !== "damage") return [];
  return [say("RL.History.averageDamage", { who: who({ id: event.target }), injury: event.injury })];
}

export function outcomeOf(carrier: Carrier, newId: Inputs["newId"]): Carried {
  const followed = knockOnOf(carrier, newId);
  const draft = new Draft(carrier.base);
  draft.adopt(carrier);
  draft.adopt(followed);
  const notes = followed.events.flatMap(inWords);
  return {
    draft,
    knockOn: deedOf(followed),
    notes: [...carrier.kept, ...notes],
    missing: carrier.missing,
    restocked: carrier.restocked,
  };
}

/** Does deeds of an earlier time in today's world. No rule is asked again, and no die is rolled. */
export function carryOut(world: World, deeds: readonly Deed[], newId: Inputs["newId"]): Carried {
  const carrier = new Carrier(world);
  for (const deed of deeds) carrier.carry(deed);
  return outcomeOf(carrier, newId);
}

/** The deeds that take some back, the latest first. */
export const undoing = (deeds: readonly Deed[]): Deed[] => deeds.toReversed().map(inverse);
