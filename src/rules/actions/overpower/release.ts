import { shiftGrab } from "../../body/holds.ts";
import type { Grab } from "../../creature.ts";
import type { Action, Use } from "../../mechanics/action.ts";
import type { Choice } from "../../mechanics/choice.ts";
import { say, who, type Phrase } from "../../phrase.ts";

export function oneGrab({ target }: Use, grabs: readonly Grab[], none?: Phrase): Choice {
  const options = grabs.map(({ limb, held, tier }) => ({
    value: limb,
    label: say("RL.Choice.aGrab", { limb: target.parts[limb]?.name ?? "", held: who({ id: held }), tier }),
  }));
  return { kind: "one", field: "grab", options, ...(none && { none, asks: true }) };
}

export const release: Action = {
  counts: "overpower",
  cost: "major",
  roll: { skill: "athletics", against: "endure" },
  target: "creature",
  uses: "manipulator",
  choices: [
    (use) => {
      const onSelf = ({ held }: Grab) => Number(held === use.actor.id);
      const grabs = use.target.grabs.toSorted((a, b) => onSelf(b) - onSelf(a));
      return oneGrab(use, grabs, say("RL.Refusal.notAHolder", { who: who(use.target) }));
    },
  ],
  effect: ({ target, intent }, exchange) => shiftGrab(exchange, target, intent.grab ?? "", -2),
};
