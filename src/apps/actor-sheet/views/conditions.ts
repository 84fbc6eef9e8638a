import { conditionIcon, hasTiers } from "../../../documents/icons.ts";
import { conditionsOf, tierOf } from "../../../rules/conditions/tiers.ts";
import type { Effect } from "../../../rules/creature.ts";
import { CONCERNS, EMOTIONS, isOneOf, STORED_CONDITIONS, type Condition } from "../../../rules/terms.ts";
import { dotted, termText, text } from "../../shared/text.ts";
import type { ViewContext } from "./context.ts";
import { lastingViews } from "./lasting.ts";

const roundsLeft = ({ rounds }: Effect): string => text("RL.Sheet.rounds", { rounds });

const titleOf = (condition: Condition, tier: number): string =>
  hasTiers(condition) && tier > 0 ? `${termText(condition)} ${tier}` : termText(condition);

/** The condition under which an effect is shown; blank if it has a line of its own. */
const conditionOf = ({ kind, condition }: Effect) => (kind === "trip" ? "tripped" : condition);

function conditionView({ creature, nameOf, acts }: ViewContext, condition: Condition, tier: number) {
  const lasting = creature.effects.filter((effect) => conditionOf(effect) === condition);
  const stored = isOneOf(STORED_CONDITIONS, condition);
  const directed = isOneOf([...EMOTIONS, "focused"], condition);
  const concerns = isOneOf(CONCERNS, condition) && creature.concerns[condition];
  const escape =
    condition === "restraint" && text("RL.Sheet.escapeProgress", { progress: creature.escapeProgress, tier });
  return {
    condition,
    rule: condition,
    name: termText(condition),
    title: titleOf(condition, tier),
    icon: conditionIcon(condition),
    detail: dotted([
      concerns && text("RL.Sheet.toward", { name: nameOf(concerns) }),
      !concerns && isOneOf(EMOTIONS, condition) && text("RL.Sheet.towardNobody"),
      escape,
      ...lasting.map(roundsLeft),
    ]),
    // What follows from Holds, load or wounds ends only with its cause.
    lowers: acts && stored && creature.conditions[condition] + lasting.length > 0,
    raises: acts && stored && hasTiers(condition),
    directs: acts && directed,
  };
}

/** Conditions, then whatever else lasts for a time. */
export function conditionsView(context: ViewContext) {
  const { world, creature } = context;
  const { aiming, rapidLeft } = creature.turn;
  const effects = creature.effects.filter((effect) => !conditionOf(effect) && !effect.ability);
  return {
    conditions: conditionsOf(world, creature).map(({ condition, tier }) => conditionView(context, condition, tier)),
    lasting: lastingViews(context),
    effects: [
      ...effects.map((effect) => ({ rule: effect.kind, title: termText(effect.kind), detail: roundsLeft(effect) })),
      ...(aiming ? [{ rule: "calledShot", title: text("RL.Field.aiming"), detail: "" }] : []),
      ...(rapidLeft ? [{ rule: "rapidStrike", title: `${text("RL.Field.rapidLeft")}: ${rapidLeft}`, detail: "" }] : []),
    ],
  };
}

/** Every condition that can be set by hand. */
export function paletteOf({ world, creature }: ViewContext) {
  return STORED_CONDITIONS.map((condition) => {
    const tier = tierOf(world, creature, condition);
    const title = titleOf(condition, tier);
    const hint = text(hasTiers(condition) ? "RL.Sheet.tierHint" : "RL.Sheet.switchHint", { title });
    return { condition, tier, title, hint, icon: conditionIcon(condition, tier) };
  });
}
