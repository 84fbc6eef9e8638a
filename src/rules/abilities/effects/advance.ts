import { moverOf } from "../../body/ties.ts";
import { NOTHING_WIELDED } from "../../body/wield.ts";
import { blankGear } from "../../defaults.ts";
import type { Use } from "../../mechanics/action.ts";
import { whyNoAdvance, whyNoMovement } from "../../mechanics/advance.ts";
import { straightPath } from "../../space/movement.ts";
import { distanceBetween } from "../../space/range.ts";
import { effect } from "../../vocabulary/blocks.ts";

/** Its user walks straight up to the target, as far as its Movement and the way allow. */
export const advance = effect({
  fields: {},
  apply(_, { actor, target, power }, exchange) {
    const use: Use = {
      ...{ world: exchange, actor, target, wield: NOTHING_WIELDED, object: blankGear("") },
      ...{ intent: { action: "advance", by: actor.id }, action: { cost: "free" } },
    };
    const mover = moverOf(exchange, actor);
    const gap = (distanceBetween(exchange, mover, target) ?? 0) - 1;
    const steps = gap > 0 ? straightPath(exchange, mover, target, -gap) : [];
    while (steps.length > 0 && (whyNoAdvance(use, steps) || whyNoMovement(use, steps))) steps.pop();
    if (steps.length > 0) exchange.borrow({ ...use.intent, path: steps }, { label: power.name });
  },
});
