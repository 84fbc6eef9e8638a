import { keepBalance } from "../../conditions/balance.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";

export const balance = effect({
  fields: { dl: field.formula("3") },
  isHostile: () => true,
  apply: ({ dl }, { target }, exchange) => keepBalance(exchange, target, dl),
});
