import type { Tactic } from "../../mechanics/action.ts";
import { say } from "../../phrase.ts";

export const attackBlind: Tactic = {
  usualAttack: "melee",
  allows: ({ worksBlind }) => !!worksBlind,
  modify: (attack) => ({
    ...attack,
    target: "space",
    blind: true,
    impossible(use) {
      const foundAThing = use.target.id !== "" && use.target.kind !== "creature";
      return foundAThing && attack.target === "creature" ? say("RL.Refusal.notACreature") : attack.impossible?.(use);
    },
  }),
};
