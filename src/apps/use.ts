/** The one way in for sheets, the HUD, cards, keys and macros. */
import type { RisingActor } from "../documents/actor.ts";
import { words } from "../documents/words.ts";
import { ACTIONS_BY_FAMILY, type ActionId, type Intent } from "../rules/exchange/intent.ts";
import { barrierTo } from "../rules/exchange/plan.ts";
import { needsAsking } from "../rules/exchange/questions.ts";
import { isOneOf } from "../rules/terms.ts";
import { actorOf } from "../table/creatures.ts";
import { allCards, declarationOf, hasOpenOffers } from "../table/jobs/card.ts";
import { warn } from "../table/notify.ts";
import { send, sendIntents } from "../table/send.ts";
import { Snapshot } from "../table/snapshot.ts";
import { targeted, Viewpoint } from "../table/viewpoint.ts";

export type Choices = Omit<Intent, "action" | "by">;

export const isRepeat = (event: Event): boolean =>
  ("detail" in event && Number(event.detail) > 1) || ("repeat" in event && event.repeat === true);

/** Whom an action is plainly meant for when nobody is targeted. */
function obviousTarget(actor: RisingActor, action: ActionId): string | undefined {
  if (action === "grapple" && actor.creature.grabs[0]) return actor.creature.grabs[0].held;
  if (!["grapple", "release", "struggle"].includes(action) || !actor.statuses.has("held")) return undefined;
  const { uuid } = actor;
  return Snapshot.around(actor, game.scenes.current)
    .tiedTo(uuid)
    .find(({ grabs }) => grabs.some(({ held }) => held === uuid))?.id;
}

/** An intent with the user's targets filled in. */
export function intentFor(actor: RisingActor, action: ActionId, choices: Choices = {}): Intent {
  const intent: Intent = { ...choices, action, by: actor.uuid };
  const { target: takes, onSelf } = declarationOf(intent);
  if (!takes || takes === "space" || intent.target || intent.targets) return intent;
  const targets = targeted().filter((id) => onSelf || id !== actor.uuid);
  if (takes === "several") return targets.length > 0 ? { ...intent, targets } : intent;
  const target = targets[0] ?? obviousTarget(actor, action);
  return target ? { ...intent, target } : intent;
}

/** A Hinder that is used from a sheet takes the latest offer of it. Returns undefined if there is none. */
function takeOffer(actor: RisingActor, reaction: ActionId): Promise<void> | undefined {
  for (const message of allCards().toReversed()) {
    if (!hasOpenOffers(message.system)) continue;
    const [open] = message.system.entries.flatMap(({ offers }, entry) =>
      offers.flatMap((one, offer) =>
        one.by === actor.uuid && one.reaction === reaction && one.taken === null ? { entry, offer } : [],
      ),
    );
    if (open) return send({ kind: "answer", card: message.id ?? "", offers: [open], take: true });
  }
  return undefined;
}

/** Acts at once if nothing has to be decided, and otherwise through the dialog. Several actors share one card. */
export async function useAction(
  who: RisingActor | RisingActor[],
  action: ActionId,
  choices: Choices = {},
  { dialog = false } = {},
): Promise<void> {
  const actors = [who].flat();
  const [first] = actors;
  if (!first) return warn(game.i18n.localize("RL.Table.nobodySelected"));
  if (!actors.every(({ isOwner }) => isOwner)) return warn(game.i18n.localize("RL.Table.notYours"));
  if (action === "rest" && choices.long === undefined) return (await import("./encounter/rest.ts")).openRest(actors);
  const answered = isOneOf(ACTIONS_BY_FAMILY.hinder, action) && takeOffer(first, action);
  if (answered) return answered;

  const viewpoint = Viewpoint.around(first);
  const intents = actors.map((actor) => intentFor(actor, action, choices));
  const uses = intents.map((intent) => ({ intent, plan: viewpoint.preview(intent).plan }));
  const possible = uses.find(({ plan }) => (barrierTo(plan)?.kind ?? "lacking") === "lacking");
  const { intent, plan } = possible ?? uses[0] ?? {};
  if (!intent || !plan) return undefined;
  if (dialog || (possible && needsAsking(plan, intent))) {
    const { ActionDialog } = await import("./dialog/action-dialog.ts");
    return ActionDialog.open(intent, actors);
  }
  if (possible || !plan.refusal) return sendIntents(intents);
  const overrulable = game.user.isGM && plan.refusal.kind === "forbidden";
  const { reason } = plan.refusal;
  return warn(words(overrulable ? { key: "RL.Table.orOverrule", data: { reason } } : reason, viewpoint.nameOf));
}

/** Uses an intent that a card suggested. */
export async function useIntent({ action, by, ...choices }: Intent): Promise<void> {
  await useAction([actorOf(by) ?? []].flat(), action, choices);
}
