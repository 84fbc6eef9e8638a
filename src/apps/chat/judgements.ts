import type { Entry } from "../../data/card.ts";
import { counted, say, type Phrase } from "../../rules/phrase.ts";
import { signed } from "../shared/explain.ts";
import { declarationOf } from "../../play/declaration.ts";

/** What a person decided about an action, as opposed to what the rules did. */
export function judgementsOf({ intent }: Entry, stealthy: boolean): Phrase[] {
  const { free, off, obstruction, aware, distance, blindDice } = intent;
  const judgements = [
    !!free && say("RL.Judgement.free", { value: signed(free) }),
    !!off?.length && say("RL.Judgement.off", { count: off.length }),
    obstruction !== undefined &&
      say(obstruction > 0 ? "RL.Judgement.obstruction" : "RL.Judgement.unobstructed", {
        sizes: counted("size", obstruction),
      }),
    aware !== undefined && !stealthy && say(aware ? "RL.Judgement.aware" : "RL.Judgement.notAware"),
    distance !== undefined && say("RL.Judgement.distance", { distance }),
    !!blindDice?.length && say("RL.Judgement.blindDice"),
    ...(declarationOf(intent).judgements?.(intent) ?? []),
  ];
  return judgements.filter((judgement) => judgement !== false);
}
