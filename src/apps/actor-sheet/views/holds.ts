import { conditionIcon } from "../../../documents/icons.ts";
import { words } from "../../../documents/words.ts";
import { grabsOn, mountOf, ridersOf, type Hold } from "../../../rules/body/ties.ts";
import type { Creature } from "../../../rules/creature.ts";
import { say, who, type Phrase } from "../../../rules/phrase.ts";
import type { Condition } from "../../../rules/terms.ts";
import { actionView, type ActionView } from "./actions.ts";
import { dotted, termText, text, type Seen } from "./seen.ts";

export interface TieView {
  icon: string;
  title: string;
  detail: string;
  /** The detail gives a Grab's Tier, which is our default. */
  ours: boolean;
  actions: ActionView[];
}

function tie({ nameOf }: Seen, condition: Condition, title: Phrase, actions: ActionView[], detail = ""): TieView {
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
    holder.parts[grab.limb]?.name,
    text("RL.Sheet.tier", { tier: grab.tier }),
    caught && text("RL.Sheet.Tie.caught", { part: caught.name }),
    grab.strangled > 0 && `${termText("strangled")} ${grab.strangled}`,
  ]);
}

function holding(seen: Seen): TieView[] {
  const { creature, world } = seen;
  return creature.grabs.map((grab) => {
    const { held: target, limb } = grab;
    const actions = [
      actionView(seen, "grapple", { target, with: limb }),
      actionView(seen, "reposition", { target }),
      actionView(seen, "letGo", { grab: limb }),
    ];
    const detail = grabText({ holder: creature, grab }, world.find(target));
    return tie(seen, "holder", say("RL.Sheet.Tie.holds", { who: who({ id: target }) }), actions, detail);
  });
}

function held(seen: Seen): TieView[] {
  return grabsOn(seen.world, seen.creature).map((hold) => {
    const choices = { target: hold.holder.id, grab: hold.grab.limb };
    const [release, struggle] = [actionView(seen, "release", choices), actionView(seen, "struggle", choices)];
    const ways = [
      release,
      ...(struggle.refused ? [] : [struggle]),
      actionView(seen, "grapple", { target: choices.target }),
    ];
    return tie(
      seen,
      "held",
      say("RL.Sheet.Tie.heldBy", { who: who(hold.holder) }),
      ways,
      grabText(hold, seen.creature),
    );
  });
}

/** Holds, rides and shared Grips, each with the actions that follow from it. */
export function tiesOf(seen: Seen): TieView[] {
  const { creature, world } = seen;
  const mount = mountOf(world, creature);
  const shortcut = (use: "dismount" | "letGo") => [actionView(seen, use, {}, { press: "act" })];
  return [
    ...held(seen),
    ...holding(seen),
    ...(mount ? [tie(seen, "mounted", say("RL.Sheet.Tie.rides", { who: who(mount) }), shortcut("dismount"))] : []),
    ...ridersOf(world, creature).map((rider) =>
      tie(seen, "mounted", say("RL.Sheet.Tie.carries", { who: who(rider) }), []),
    ),
    ...creature.sharedGrips.map(({ owner, gear }) => {
      const title = say("RL.Sheet.Tie.shares", { who: who({ id: owner }) });
      return { ...tie(seen, "holder", title, shortcut("letGo"), world.find(owner)?.gear[gear]?.name), ours: false };
    }),
  ];
}
