import { borrowed } from "../../mechanics/borrow.ts";
import { say, type Word } from "../../phrase.ts";
import { field, RARE, type Values } from "../../vocabulary/fields.ts";
import { shape } from "../shapes.ts";
import { listed, signedWord } from "../words.ts";

/** The fields with which an ability makes another action its own. */
export const BORROWING = {
  action: field.action("melee"),
  dice: field.formula("", RARE),
  modifier: field.formula("", RARE),
  damage: field.formula("", { label: "RL.Ability.Field.extraDamage" }),
};

/** The action, with each of the changes that the ability makes to it. */
export function borrowingWords(words: Record<keyof typeof BORROWING, Word>, values: Values<typeof BORROWING>): Word {
  const changes = (["dice", "modifier", "damage"] as const).filter((name) => values[name] !== undefined);
  const said = changes.map((name) =>
    say(`RL.Ability.Roll.asAction.${name}`, { amount: name === "dice" ? words.dice : signedWord(words[name]) }),
  );
  return said.length > 0 ? say("RL.Ability.Roll.asAction.changed", { ...words, changes: listed(said) }) : words.action;
}

/** The clause is another action, with that action's weapon, choices and result. Its own effects come on top. */
export const asAction = shape({
  fields: BORROWING,
  gives: ["result", "margin", "dealt"],
  sentence: (words, values) => say("RL.Ability.Roll.asAction.text", { action: borrowingWords(words, values) }),
  share({ action: id, ...changes }, { actionNamed, context }) {
    const action = actionNamed(id);
    if (!action) return { impossible: () => say("RL.Refusal.noAction", { action: id }) };
    return borrowed(action, id, { ...changes, label: context.power.name });
  },
});
