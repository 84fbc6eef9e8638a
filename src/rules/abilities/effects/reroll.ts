import { effect } from "../../vocabulary/blocks.ts";

/** Its target makes again the roll that it has just made, and keeps the new result. */
export const reroll = effect({
  fields: {},
  isHostile: () => true,
  apply: (_, { target }, exchange) => void exchange.rerolling.add(target.id),
});
