import { deal } from "../../damage/deal.ts";
import { plainHarm } from "../../damage/plan.ts";
import { DAMAGE_TYPES, STRIKE_TYPES } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field, RARE } from "../../vocabulary/fields.ts";
import { tagsOfPower } from "../types.ts";

export const damage = effect({
  fields: {
    amount: field.formula("3"),
    type: field.term(DAMAGE_TYPES),
    strikeType: field.term(["", ...STRIKE_TYPES], RARE),
  },
  gives: ["dealt"],
  isHostile: () => true,
  harm: ({ type, amount, strikeType }) => ({ type, amount, tags: [strikeType] }),
  apply({ type, amount, strikeType }, { power, target }, exchange) {
    const harm = { ...plainHarm(type, amount, { label: power.name }), tags: [strikeType, ...tagsOfPower(power)] };
    return { dealt: amount > 0 ? deal(exchange, harm, { by: power.source, target }) : 0 };
  },
});
