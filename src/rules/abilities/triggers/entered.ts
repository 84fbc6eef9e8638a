import { say } from "../../phrase.ts";
import { trigger } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";

/** `whose` and `within` take the place of those that every trigger has. */
export const ENTERING = {
  whose: field.term(["anyone", "foe", "ally"]),
  within: field.formula("0"),
  stops: field.flag(),
};

/** A trap. It is never announced: `resolution/exposures.ts` sets it off as a creature moves. */
export const entered = trigger({
  fields: ENTERING,
  moment: "entered",
  sentence: ({ whose }, { within, stops }) => {
    const [near, here] = stops ? ["nearAndStops", "textAndStops"] : ["near", "text"];
    return say(`RL.Ability.Trigger.entered.${within > 0 ? near : here}`, { whose });
  },
});
