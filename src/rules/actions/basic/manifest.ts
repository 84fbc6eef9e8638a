import type { Action } from "../../mechanics/action.ts";

export const manifest: Action = {
  cost: "major",
  price: () => ({ energy: 1 }),
  uses: "manipulator",
  spell: true,
  effect: ({ actor }, exchange) => exchange.note("manifests", actor),
};
