import { cure } from "../../conditions/inflict.ts";
import { hasCondition } from "../../conditions/tiers.ts";
import { ROLL_KINDS } from "../../dice/roll.ts";
import type { Action } from "../../resolution/action.ts";
import { oneTerm } from "../../resolution/choice.ts";
import { LIMITS } from "../../limits.ts";
import { say, who } from "../../phrase.ts";
import { SKILLS } from "../../terms.ts";
import { OVEREXERTION, tire } from "../encounter/turn.ts";

export const skill: Action = {
  cost: "free",
  byHand: "owner",
  solo: true,
  roll: ({ intent }) => ({
    skill: intent.skill ?? "observe",
    dl: intent.dl ?? null,
    kinds: intent.kind ? [intent.kind] : [],
  }),
  choices: [
    () => oneTerm("skill", SKILLS),
    () => ({ kind: "number", field: "dl", least: 0, most: LIMITS.amount }),
    () => ({
      kind: "one",
      field: "kind",
      options: ROLL_KINDS.map((value) => ({ value, label: say(`RL.RollKind.${value}`) })),
    }),
  ],
};

export const manifest: Action = {
  cost: "major",
  price: () => ({ energy: 1 }),
  uses: "manipulator",
  spell: true,
  effect: ({ actor }, exchange) => exchange.note("manifests", actor),
};

export const ceaseFocus: Action = {
  cost: "free",
  needs: ({ actor }) => !hasCondition(actor, "focused") && say("RL.Refusal.notFocused"),
  refuse: ({ world, actor }) => !!world.encounter && actor.turn.focusLocked && say("RL.Refusal.focusLocked"),
  effect: ({ actor }, exchange) => cure(exchange, actor, "focused"),
};

export const overexert: Action = {
  cost: "free",
  solo: true,
  roll: OVEREXERTION,
  after: ({ actor }, exchange, success) => success || tire(exchange, actor),
};

/** Takes a Priority halfway between the target's and the next below, so that nobody else moves. */
export const wait: Action = {
  cost: "free",
  onTurn: true,
  target: "creature",
  needs({ world, actor, target }) {
    const order = world.encounter?.order ?? [];
    if (!order.includes(actor.id)) return say("RL.Refusal.noEncounter");
    const later = order.indexOf(target.id) > order.indexOf(actor.id) && target.priority !== null;
    return !later && say("RL.Refusal.notLater", { who: who(target) });
  },
  effect({ actor, target }, exchange) {
    const above = target.priority ?? 0;
    const lower = (exchange.encounter?.order ?? [])
      .map((id) => exchange.find(id)?.priority ?? -Infinity)
      .filter((priority) => priority < above);
    exchange.change(actor, (creature) => (creature.priority = (above + Math.max(above - 1, ...lower)) / 2));
    exchange.note("waits", actor, { after: who(target) });
  },
};
