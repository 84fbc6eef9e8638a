import { actionIcon, partIcon } from "../../../documents/icons.ts";
import { words } from "../../../documents/words.ts";
import { isStance } from "../../../rules/abilities/lasting.ts";
import { priceWords } from "../../../rules/abilities/read-back.ts";
import { actionName, actionsByFamily } from "../../../rules/actions/registry.ts";
import { grippedGear } from "../../../rules/body/limbs.ts";
import { strikeTypesOf, whyUnready, wieldsFor, type Wield } from "../../../rules/body/wield.ts";
import type { Gear, Weapon } from "../../../rules/creature.ts";
import { dlFor, modifierOf, poolOf, type RollPlan } from "../../../rules/dice/roll.ts";
import type { ActionId, Choices } from "../../../rules/record/intent.ts";
import type { Odds } from "../../../rules/resolution/odds.ts";
import { isOneOf, POOLS } from "../../../rules/terms.ts";
import type { Preview } from "../../../play/viewpoint.ts";
import { abilityItemsOf, isUsable, type AbilityItem } from "../../../rules/vocabulary/powers.ts";
import { linesAsUsed, readingContext } from "../../shared/ability-words.ts";
import { explain, percent, signed } from "../../shared/explain.ts";
import { dotted, rounded, termText, text } from "../../shared/text.ts";
import { poolFact } from "./abilities.ts";
import type { ViewContext } from "./context.ts";

export interface ActionView {
  use: ActionId;
  /** The `data-action` of its main button: "use" once for each action, and "act" for a shortcut with choices made. */
  press: "use" | "act";
  choices: string;
  drag: string;
  icon: string;
  label: string;
  cost: string;
  costLabel: string;
  /** Its Skills, or why it cannot be used. */
  detail: string;
  odds: string;
  /** Its odds are against an ordinary defense. */
  assumed: boolean;
  /** Why it cannot be used. `waiting` is for a reason that holds for many actions alike, and is shown once. */
  refused: string;
  waiting: string;
  tooltip: string;
  disabled: boolean;
}

const SHARED_REASONS = ["RL.Refusal.notYourTurn", "RL.Refusal.fallen", "RL.Refusal.cannotPay"];
const EVERYDAY_PARTS = ["arm", "leg", "hand", "foot", "teeth", "wing"];

/** What the hotbar takes. */
export const actionDrag = ({ actor }: ViewContext, action: ActionId, choices: Choices): string =>
  JSON.stringify({ type: "RisingLegendsAction", actor: actor.uuid, action, choices });

export function diceText(roll: RollPlan): string {
  const bonus = modifierOf(roll);
  return `${poolOf(roll)}d12${bonus ? signed(bonus) : ""}`;
}

function oddsLines({ success, injury, serious }: Odds, assumed: boolean): (string | false)[] {
  return [
    text(assumed ? "RL.Sheet.Odds.assumed" : "RL.Sheet.Odds.success", { chance: percent(success) }),
    injury !== null && text("RL.Sheet.Odds.injury", { injury: rounded(injury) }),
    serious !== null && text("RL.Sheet.Odds.serious", { chance: percent(serious) }),
  ];
}

function tooltipOf({ nameOf }: ViewContext, { plan, odds, assumed }: Preview, reason: string): string {
  const [{ roll, defense }] = plan.contests;
  const { price } = plan.bill;
  const rolls = [plan.manifest, roll, !assumed && defense].flatMap((one) =>
    one && one.skill ? explain(`${termText(one.skill)} ${diceText(one)}`, one.modifiers, nameOf) : [],
  );
  const prices = dotted(POOLS.map((pool) => !!price[pool] && `${termText(pool)} −${price[pool]}`));
  const lines = [reason, plan.use.wield.name, prices, ...(odds ? oddsLines(odds, assumed) : [])];
  return [...rolls, ...lines.flatMap((line) => (line ? foundry.utils.escapeHTML(line) : []))].join("<br>");
}

function skillsOf({ plan: { contests, manifest } }: Preview): string {
  const [{ roll, defense, dl }] = contests;
  const own = roll ?? manifest;
  if (!own?.skill) return "";
  const skill = termText(own.skill);
  if (defense?.skill) return text("RL.Sheet.against", { skill, against: termText(defense.skill) });
  const needed = dlFor(own, dl);
  return needed === null ? skill : text("RL.Sheet.againstDl", { skill, dl: needed });
}

export function actionView(
  context: ViewContext,
  use: ActionId,
  choices: Choices = {},
  given: Partial<ActionView> = {},
): ActionView {
  const preview = context.preview(use, choices);
  const { refusal, bill } = preview.plan;
  const barrier = refusal?.kind === "lacking" ? undefined : refusal?.reason;
  const reason = barrier ? words(barrier, context.nameOf) : "";
  const shared = SHARED_REASONS.some((key) => key === barrier?.key);
  // A Hinder is never refused: it waits to be offered.
  const refused = shared || barrier?.key === "RL.Refusal.offeredOnly" ? "" : reason;
  return {
    use,
    press: Object.keys(choices).length > 0 && !preview.plan.use.action.fromFeature ? "act" : "use",
    choices: JSON.stringify(choices),
    drag: actionDrag(context, use, choices),
    icon: actionIcon(use),
    label: words(actionName(use)),
    cost: bill.cost,
    costLabel: text(`RL.Cost.${bill.cost}`),
    odds: preview.odds && !refused ? percent(preview.odds.success) : "",
    assumed: preview.assumed,
    refused,
    waiting: shared ? reason : "",
    tooltip: tooltipOf(context, preview, reason),
    disabled: !context.acts,
    ...given,
    detail: refused || (given.detail ?? skillsOf(preview)),
  };
}

export function familiesOf(context: ViewContext): { family: string; label: string; actions: ActionView[] }[] {
  return Object.entries(actionsByFamily()).map(([family, actions]) => ({
    family,
    label: text(`RL.Family.${family}`),
    actions: actions.map((action) => actionView(context, action)),
  }));
}

export const strikeText = (strike: Pick<Weapon, "damage" | "strikeType">): string =>
  text("RL.Sheet.strike", { damage: strike.damage, type: strikeTypesOf(strike).map(termText).join("/") });

function itemLook({ actor }: ViewContext, id: string): Partial<ActionView> {
  const item = actor.items.get(id);
  return item ? { label: item.name, icon: item.img ?? "", drag: JSON.stringify(item.toDragData()) } : {};
}

function meleeView(context: ViewContext, { id, name, weapon, reach, gear, parts }: Wield): ActionView {
  const detail = dotted([strikeText(weapon), text("RL.Sheet.reach", { reach })]);
  const look = gear ? itemLook(context, id) : { label: name, icon: partIcon(parts.at(-1)?.kind ?? "other") };
  return actionView(context, "melee", { with: id }, { ...look, detail });
}

function rangedView(context: ViewContext, { id, name, weapon }: Gear): ActionView[] {
  if (!weapon?.range) return [];
  if (weapon.unloaded) return [actionView(context, "reload", { object: id }, { detail: name })];
  const detail = dotted([strikeText(weapon), text("RL.Sheet.range", { range: weapon.range })]);
  const look = weapon.melee ? { label: text("RL.Sheet.throw", { name }) } : itemLook(context, id);
  return [actionView(context, "ranged", { with: id }, { ...look, detail })];
}

/** The tile of a Stance that has been entered leaves it. */
function abilityTile(context: ViewContext, item: AbilityItem): ActionView {
  const { creature } = context;
  const { id, ability } = item;
  const look = itemLook(context, id);
  const name = creature.effects.find((effect) => isStance(effect) && effect.ability?.item === id)?.ability?.name;
  if (name !== undefined) {
    const [label, detail] = [text("RL.Sheet.Ability.leave", { name }), text("RL.Sheet.Ability.entered")];
    return actionView(context, "dismiss", { name }, { ...look, label, detail });
  }
  const view = actionView(context, "ability", { with: id }, look);
  const reading = readingContext(item, creature);
  const clause = reading.power.clauses.find(({ when }) => when.kind === "used");
  const prices =
    clause && priceWords({ ...clause, prices: clause.prices.filter(({ pool }) => isOneOf(POOLS, pool)) }, reading);
  const pieces = creature.gear[id]?.quantity ?? 1;
  const facts = [
    ability.type !== "action" && termText(ability.type),
    ...(prices ?? []).map((price) => words(price)),
    poolFact(creature, id),
    pieces > 1 && `× ${pieces}`,
  ];
  const lines = linesAsUsed(reading).map((line) => foundry.utils.escapeHTML(line));
  return {
    ...view,
    detail: view.refused || dotted(facts) || view.detail,
    tooltip: [...lines, view.tooltip].join("<br>"),
  };
}

/** Gripped weapons, one of each kind of natural weapon, and abilities. Fists and feet show only if nothing else does. */
export function arsenalOf(context: ViewContext): ActionView[] {
  const { creature, world } = context;
  const kindOf = ({ parts }: Wield) => parts.at(-1)?.kind ?? "other";
  const wields = wieldsFor(creature, "melee");
  const ready = wields.filter((wield) => !wield.gear && !whyUnready(world, creature, wield));
  const natural = ready.filter((wield) => ready.find((other) => kindOf(other) === kindOf(wield)) === wield);
  const armed = [
    ...wields.filter(({ gear }) => gear?.grip.length),
    ...natural.filter((wield) => !EVERYDAY_PARTS.includes(kindOf(wield))),
  ];
  const abilities = abilityItemsOf(creature).filter(({ ability }) => isUsable(ability));
  return [
    ...grippedGear(creature).flatMap((gear) => (gear.weapon?.melee ? [] : rangedView(context, gear))),
    ...(armed.length > 0 ? armed : natural.slice(0, 1)).map((wield) => meleeView(context, wield)),
    ...grippedGear(creature).flatMap((gear) => (gear.weapon?.melee ? rangedView(context, gear) : [])),
    ...abilities.map((item) => abilityTile(context, item)),
  ];
}
