import type { Tactic } from "../../mechanics/action.ts";
import { isAimed } from "../../mechanics/aiming.ts";
import type { Choice } from "../../mechanics/choice.ts";
import { say } from "../../phrase.ts";
import { heightOfSpace } from "./height-of-space.ts";

/** What is taken from the target, and where it or its gear goes, cannot be chosen before anyone is found. */
const needsNoTarget = (choice: Choice): boolean =>
  choice.kind === "one" ? choice.options.length > 0 : choice.kind !== "space" && choice.kind !== "path";

export const attackBlind: Tactic = {
  usualAttack: "melee",
  allows: (attack, family) => isAimed(attack) && family !== "hinder" && family !== "other",
  modify: (attack) => ({
    ...attack,
    target: "space",
    blind: true,
    choices: [heightOfSpace, ...(attack.choices ?? [])].map((choose) => (use) => {
      const choice = choose(use);
      return choice && (use.target.id !== "" || needsNoTarget(choice)) && choice;
    }),
    impossible(use) {
      const foundAThing = use.target.id !== "" && use.target.kind !== "creature";
      return foundAThing && attack.target === "creature" ? say("RL.Refusal.notACreature") : attack.impossible?.(use);
    },
  }),
};
