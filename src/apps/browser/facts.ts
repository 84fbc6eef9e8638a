import { words } from "../../documents/words.ts";
import { say, term, type Phrase } from "../../rules/phrase.ts";
import type { Entry } from "./entry.ts";

/** The few short facts that tell an entry from others of its type. */
export function factsOf(entry: Entry): string[] {
  const { abilityTypes, damage, strikeTypes, traits, reduction, guard, size, tier, torsos, bulk } = entry;
  const facts: (Phrase | false)[] = [
    ...abilityTypes.map((id) => term(id)),
    ...strikeTypes.map((id) => say("RL.Browser.Fact.strike", { damage, type: term(id) })),
    ...traits.map((id) => term(id)),
    reduction > 0 && say("RL.Browser.Fact.reduction", { reduction }),
    guard > 0 && say("RL.Browser.Fact.guard", { guard }),
    bulk === null && size !== null && say("RL.Browser.Fact.size", { size }),
    tier !== null && say("RL.Browser.Fact.tier", { tier }),
    ...torsos.map((id) => id !== "standard" && say("RL.Browser.Fact.torso", { torso: term(id) })),
    bulk !== null && say("RL.Browser.Fact.bulk", { bulk }),
  ];
  return facts.flatMap((fact) => (fact ? words(fact) : []));
}
