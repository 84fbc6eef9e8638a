import type { Entry } from "../../data/card.ts";
import { say, who, type Phrase } from "../../rules/phrase.ts";
import { signed } from "../shared/explain.ts";

/** What a person decided about an action, as opposed to what the rules did. */
export function judgementsOf({ intent }: Entry, stealthy: boolean): Phrase[] {
  const { free, off, obstruction, aware, expecting = [], distance, full, blindDice, pools, action } = intent;
  const judgements = [
    !!free && say("RL.Judgement.free", { value: signed(free) }),
    !!off?.length && say("RL.Judgement.off", { count: off.length }),
    !!obstruction && say("RL.Judgement.obstruction", { obstruction }),
    aware !== undefined && !stealthy && say(aware ? "RL.Judgement.aware" : "RL.Judgement.notAware"),
    distance !== undefined && say("RL.Judgement.distance", { distance }),
    !!full && say("RL.Judgement.full"),
    !!blindDice?.length && say("RL.Judgement.blindDice"),
    action === "rest" && !!pools && say("RL.Judgement.rest"),
    ...expecting.map((id) => say("RL.Judgement.expects", { who: who({ id }) })),
  ];
  return judgements.filter((judgement) => judgement !== false);
}
