import type { Tactic } from "../../exchange/action.ts";
import { say } from "../../phrase.ts";

export const attackBlind: Tactic = {
  attacks: ["melee", "ranged", "grab", "trip", "impede", "provoke", "demoralize"],
  modify: (attack) => ({
    ...attack,
    target: "space",
    blind: true,
    needs: (use) =>
      (attack.target === "creature" &&
        use.target.kind === "object" &&
        !!use.target.id &&
        say("RL.Refusal.notACreature")) ||
      attack.needs?.(use),
  }),
};
