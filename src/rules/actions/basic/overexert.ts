import type { Action } from "../../mechanics/action.ts";
import { OVEREXERTION, tire } from "../encounter/turn.ts";

export const overexert: Action = {
  cost: "free",
  solo: true,
  roll: OVEREXERTION,
  after: ({ actor }, exchange, success) => success || tire(exchange, actor),
};
