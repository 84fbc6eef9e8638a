import { blankCreature } from "../defaults.ts";
import { planRoll } from "../conditions/plan-roll.ts";
import type { RollPlan } from "../dice/roll.ts";
import { modifier } from "../modifier.ts";
import { say, type Phrase, type Reason } from "../phrase.ts";
import type { World } from "../record/world.ts";
import { tagsOf, type Trigger, type Use } from "../mechanics/action.ts";
import type { Choice } from "../mechanics/choice.ts";
import { planContest, type Contest } from "../mechanics/contest.ts";
import { billOf, whyCannotAct, type Bill } from "../mechanics/cost.ts";
import type { Intent } from "../record/intent.ts";
import { prepare, type Prepared } from "./prepare.ts";
import { whyForbidden, whyImpossible, whyWieldIsBusy } from "../mechanics/refusals.ts";

export interface Refusal {
  reason: Phrase;
  /** `lacking` wants a target or a space; `forbidden` is what the GM can overrule. */
  kind: "lacking" | "impossible" | "forbidden";
}

/** What an action will cost and roll. Sheets show it and the resolver follows it, so the two cannot differ. */
export interface Plan {
  use: Use;
  /** The intent with its defaults filled in. */
  intent: Intent;
  bill: Bill;
  /** The action's own choices. */
  choices: Choice[];
  manifest: RollPlan | null;
  /** One for each target. With none chosen, it is against an ordinary creature. */
  contests: [Contest, ...Contest[]];
  refusal: Refusal | undefined;
}

function planManifest(use: Use): RollPlan | null {
  const { world, action, actor, intent, wield } = use;
  if (!action.spell) return null;
  const situation = { skill: "magic", kinds: ["manifest"], tags: tagsOf(use), parts: wield.parts } as const;
  return planRoll(world, actor, situation, [modifier("free", action.roll ? 0 : (intent.free ?? 0))]);
}

function firstReason<Item>(items: readonly Item[], why: (item: Item) => Reason): Reason {
  for (const item of items) {
    const reason = why(item);
    if (reason) return reason;
  }
  return undefined;
}

function refusalOf({ use, lacks, unarmed, invalid }: Prepared, bill: Bill, contests: Contest[]): Refusal | undefined {
  const unable = whyCannotAct(use, bill) || whyWieldIsBusy(use) || use.action.overrulableForActor?.(use);
  if (unarmed) return { kind: "impossible", reason: unarmed };
  if (lacks && unable && !use.intent.overrule) return { kind: "forbidden", reason: unable };
  if (lacks) return { kind: "lacking", reason: lacks };
  const impossible = invalid ?? firstReason(contests, whyImpossible);
  if (impossible) return { kind: "impossible", reason: impossible };
  const forbidden = unable || firstReason(contests, (contest) => whyForbidden(contest.use));
  return forbidden ? { kind: "forbidden", reason: forbidden } : undefined;
}

export function plan(world: World, intent: Intent, trigger?: Trigger): Plan {
  const actor = world.find(intent.by);
  const prepared = prepare(world, actor ?? blankCreature(intent.by), intent, trigger);
  const { use, targets, choices } = prepared;
  const bill = billOf(use);
  const others = targets.slice(1).map((target) => planContest({ ...use, target }, bill));
  const contests: Plan["contests"] = [planContest(use, bill), ...others];
  const refusal: Refusal | undefined = actor
    ? refusalOf(prepared, bill, contests)
    : { kind: "impossible", reason: say("RL.Refusal.noActor") };
  return { use, intent: use.intent, bill, choices, manifest: planManifest(use), contests, refusal };
}

/** Why the plan cannot go ahead, once the GM's say is counted. */
export const barrierTo = ({ refusal, intent }: Plan): Refusal | undefined =>
  refusal?.kind === "forbidden" && intent.overrule ? undefined : refusal;
