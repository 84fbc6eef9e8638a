import { borrowed } from "../../mechanics/borrow.ts";
import { say } from "../../phrase.ts";
import { field, RARE } from "../../vocabulary/fields.ts";
import { shape } from "../shapes.ts";
import { listed, signedWord } from "../words.ts";

/** The fields with which an ability makes another action its own. */
export const BORROWING = {
  action: field.action("melee"),
  dice: field.formula("", RARE),
  modifier: field.formula("", RARE),
  damage: field.formula("", { label: "RL.Ability.Field.extraDamage" }),
};

/** The clause is another action, with that action's weapon, choices and result. Its own effects come on top. */
export const asAction = shape({
  fields: BORROWING,
  gives: ["result", "margin", "dealt"],
  sentence({ action, ...added }) {
    const changes = Object.entries(added).flatMap(([to, amount]) =>
      amount ? say(`RL.Ability.Roll.asAction.${to}`, { amount: signedWord(amount) }) : [],
    );
    return say(`RL.Ability.Roll.asAction.${changes.length > 0 ? "changed" : "text"}`, {
      action,
      changes: listed(changes),
    });
  },
  share({ action: id, ...changes }, { actionNamed, context }) {
    const action = actionNamed(id);
    if (!action) return { impossible: () => say("RL.Refusal.noAction", { action: id }) };
    return borrowed(action, id, { ...changes, label: context.power.name });
  },
});
