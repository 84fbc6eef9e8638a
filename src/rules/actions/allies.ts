import type { Action, Use } from "../mechanics/action.ts";
import { say, who, type Reason } from "../phrase.ts";

export const isAlly: NonNullable<Action["suits"]> = ({ side }, { actor }) => side === actor.side;
export const whyNotAlly = ({ actor, target }: Use): Reason =>
  target.side !== actor.side && say("RL.Refusal.unwilling", { who: who(target) });
