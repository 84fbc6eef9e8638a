import { conditionIcon } from "../../../documents/icons.ts";
import { words } from "../../../documents/words.ts";
import { grabsOn, mountOf, ridersOf, type Hold } from "../../../rules/body/ties.ts";
import type { Creature } from "../../../rules/creature.ts";
import { say, who, type Phrase } from "../../../rules/phrase.ts";
import type { Condition } from "../../../rules/terms.ts";
import { actionView, type ActionView } from "./actions.ts";
import { dotted, termText, text } from "../../shared/text.ts";
import type { ViewContext } from "./context.ts";

export interface TieView {
  icon: string;
  title: string;
  detail: string;
  /** The detail gives a Grab's Tier, which is our default. */
  ours: boolean;
  actions: ActionView[];
}

function tie(
  { nameOf }: ViewContext,
  condition: Condition,
  title: Phrase,
  actions: ActionView[],
  detail = "",
): TieView {
  return {
    icon: conditionIcon(condition),
    title: words(title, nameOf),
    detail,
    ours: condition !== "mounted",
    actions,
  };
}

function grabText({ holder, grab }: Hold, held: Creature | undefined): string {
  const caught = held?.parts[grab.caught];
  return dotted([
    (holder.gear[grab.weapon] ?? holder.parts[grab.limb])?.name,
    text("RL.Sheet.tier", { tier: grab.tier }),
    caught && text("RL.Sheet.Tie.caught", { part: caught.name }),
    grab.strangled > 0 && `${termText("strangled")} ${grab.strangled}`,
  ]);
}

function holding(context: ViewContext): TieView[] {
  const { creature, world } = context;
  return creature.grabs.map((grab) => {
    const { held: target, limb } = grab;
    const actions = [
      actionView(context, "grapple", { target, with: grab.weapon || limb }),
      actionView(context, "reposition", { target }),
      actionView(context, "letGo", { grab: limb }),
    ];
    const detail = grabText({ holder: creature, grab }, world.find(target));
    return tie(context, "holder", say("RL.Sheet.Tie.holds", { who: who({ id: target }) }), actions, detail);
  });
}

function held(context: ViewContext): TieView[] {
  return grabsOn(context.world, context.creature).map((hold) => {
    const choices = { target: hold.holder.id, grab: hold.grab.limb };
    const [release, struggle] = [actionView(context, "release", choices), actionView(context, "struggle", choices)];
    const ways = [
      release,
      ...(struggle.refused ? [] : [struggle]),
      actionView(context, "grapple", { target: choices.target }),
    ];
    return tie(
      context,
      "held",
      say("RL.Sheet.Tie.heldBy", { who: who(hold.holder) }),
      ways,
      grabText(hold, context.creature),
    );
  });
}

/** Holds, rides and shared Grips, each with the actions that follow from it. */
export function tiesOf(context: ViewContext): TieView[] {
  const { creature, world } = context;
  const mount = mountOf(world, creature);
  const shortcut = (use: "dismount" | "letGo") => [actionView(context, use, {}, { press: "act" })];
  return [
    ...held(context),
    ...holding(context),
    ...(mount ? [tie(context, "mounted", say("RL.Sheet.Tie.rides", { who: who(mount) }), shortcut("dismount"))] : []),
    ...ridersOf(world, creature).map((rider) =>
      tie(context, "mounted", say("RL.Sheet.Tie.carries", { who: who(rider) }), []),
    ),
    ...creature.sharedGrips.map(({ owner, gear }) => {
      const title = say("RL.Sheet.Tie.shares", { who: who({ id: owner }) });
      return { ...tie(context, "holder", title, shortcut("letGo"), world.find(owner)?.gear[gear]?.name), ours: false };
    }),
  ];
}
