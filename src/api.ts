/** `game.risingLegends`, for macros and modules. docs/api.md describes it, and what it says has to keep working. */
import * as v from "valibot";
import { RisingActor } from "./documents/actor.ts";
import { words } from "./documents/words.ts";
import { ACTION_IDS, INTENT, type ActionId, type Intent } from "./rules/record/intent.ts";
import { say, type Phrase } from "./rules/phrase.ts";
import { isOneOf } from "./rules/terms.ts";
import { actorOf } from "./play/creatures.ts";
import { Viewpoint } from "./play/viewpoint.ts";
import { readyFight } from "./apps/welcome/ready-fight.ts";
import { intentFor, type Choices } from "./apps/shared/intents.ts";
import { WINDOWS } from "./apps/windows.ts";
import { useAction } from "./apps/action-dialog/use.ts";

function fail(key: string, data?: Phrase["data"]): never {
  throw new Error(words(say(`RL.Api.${key}`, data)));
}

/** An actor, a token on the canvas, a token document, or an actor's UUID. */
function actorFrom(who: unknown): RisingActor {
  const actor =
    typeof who === "string" ? actorOf(who) : typeof who === "object" && who && "actor" in who ? who.actor : who;
  return actor instanceof RisingActor ? actor : fail("noActor");
}

function checked(action: string, { target, targets, ...given }: Record<string, unknown>): [ActionId, Choices] {
  if (!isOneOf(ACTION_IDS, action)) fail("noAction", { action });
  const aimed = {
    target: target && actorFrom(target).uuid,
    targets: targets && [targets].flat().map((one) => actorFrom(one).uuid),
  };
  const { success, output, issues } = v.safeParse(INTENT, { ...given, ...aimed, action, by: "" });
  if (!success) fail("badChoice", { field: v.getDotPath(issues[0]) ?? "", problem: issues[0].message });
  return [action, output satisfies Intent];
}

export const API = {
  actions: ACTION_IDS,
  readyFight,

  async use(who: unknown, action: string, choices = {}, options: { dialog?: boolean } = {}): Promise<void> {
    await useAction([who ?? []].flat().map(actorFrom), ...checked(action, choices), options);
  },

  preview(who: unknown, action: string, choices = {}) {
    const actor = actorFrom(who);
    const viewpoint = Viewpoint.around(actor);
    const { plan, odds, assumed } = viewpoint.preview(intentFor(actor, ...checked(action, choices)));
    return {
      cost: plan.bill.cost,
      odds,
      assumed,
      refusal: plan.refusal ? words(plan.refusal.reason, viewpoint.nameOf) : null,
    };
  },

  async open(name: string): Promise<void> {
    const [, open] = Object.entries(WINDOWS).find(([key]) => key === name) ?? fail("noWindow", { name });
    await open();
  },
};
