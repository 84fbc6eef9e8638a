import { tierOf } from "./tiers.ts";
import type { Creature, Part } from "../creature.ts";
import { bonuses, half, modifier, nonZero, OURS, type Modifier } from "../modifier.ts";
import { OPTIONAL_EFFECTS } from "../house-rules.ts";
import { say, term } from "../phrase.ts";
import { ATTRIBUTES, isOneOf, type Condition, type Skill } from "../terms.ts";
import type { World } from "../record/world.ts";
import type { RollKind, RollPlan } from "../dice/roll.ts";

export interface Situation {
  skill: Skill;
  kinds?: readonly RollKind[];
  /** The action and its family, for bonuses that count only there. */
  tags?: readonly string[];
  /** The body parts that do the work. */
  parts?: readonly Part[];
}

type Facts = Record<RollKind | "bodily", boolean>;

const whole = (tier: number) => tier;

/** Each condition's penalty by Tier, and the rolls that suffer it. */
const PENALTIES: [Condition, (tier: number) => number, (roll: Facts) => boolean][] = [
  ["fatigued", whole, () => true],
  ["encumbered", whole, (roll) => roll.physical || roll.mobility],
  ["stiff", whole, (roll) => roll.mobility],
  ["clumsy", half, (roll) => roll.attack && roll.bodily],
  ["dazzled", half, (roll) => roll.manifest],
  ["unsteady", half, (roll) => roll.defense && roll.physical],
  ["blind", half, (roll) => roll.attack && roll.physical],
  ["crowded", half, (roll) => (roll.attack && roll.physical) || roll.mobility],
  ["prone", (tier) => 2 * tier, (roll) => (roll.attack || roll.defense) && roll.physical],
];

function conditionModifiers(world: World, creature: Creature, facts: Facts): Modifier[] {
  const modifiers: Modifier[] = [];
  for (const [condition, penalty, applies] of PENALTIES) {
    const tier = applies(facts) ? tierOf(world, creature, condition) : 0;
    const optional = tier > 0 && isOneOf(OPTIONAL_EFFECTS, condition);
    if (tier === 0 || (optional && !world.rules[condition])) continue;
    // Encumbered Tiers from a Hold or a load are this system's default, not the publisher's rule.
    const ours = optional || (condition === "encumbered" && tier > creature.conditions.encumbered);
    modifiers.push(modifier(condition, -penalty(tier), { label: term(condition), ours }));
  }
  return modifiers;
}

function effectModifiers({ effects }: Creature, facts: Facts): Modifier[] {
  return effects.flatMap(({ kind, value }) => {
    if (kind === "trip" && facts.mobility) return modifier("tripped", -3);
    if (kind === "plunge" && facts.defense && facts.physical) return modifier("plunged", -1);
    return kind === "rapidStrike" && facts.attack ? modifier("rapidStrike", -value, { dice: true }) : [];
  });
}

function woundModifiers(world: World, parts: readonly Part[]): Modifier[] {
  return parts
    .filter(({ wounded }) => wounded > 0 && world.rules.wounded)
    .map(({ id, name, wounded }) =>
      modifier(`wounded-${id}`, -half(wounded), { ...OURS, label: say("RL.Modifier.wounded", { part: name }) }),
    );
}

function writtenBonuses(creature: Creature, { skill, kinds = [], tags = [] }: Situation): Modifier[] {
  const all = [skill, ...tags];
  const targets = kinds.filter((kind) => kind !== "physical");
  return [...targets, "roll" as const, ...(kinds.includes("attack") ? ["attackDice" as const] : [])].flatMap((target) =>
    bonuses(creature, target, all),
  );
}

export function planRoll(world: World, creature: Creature, situation: Situation, extra: Modifier[] = []): RollPlan {
  const { skill, kinds = [], parts = [] } = situation;
  const facts: Facts = {
    attack: kinds.includes("attack"),
    defense: kinds.includes("defense"),
    physical: kinds.includes("physical"),
    mobility: kinds.includes("mobility"),
    manipulate: kinds.includes("manipulate"),
    manifest: kinds.includes("manifest"),
    overexertion: kinds.includes("overexertion"),
    bodily: isOneOf(ATTRIBUTES.might, skill) || isOneOf(ATTRIBUTES.finesse, skill),
  };
  const modifiers = nonZero([
    ...extra,
    ...conditionModifiers(world, creature, facts),
    ...effectModifiers(creature, facts),
    ...woundModifiers(world, parts),
    ...writtenBonuses(creature, situation),
  ]);
  return { by: creature.id, skill, tier: creature.skills[skill], modifiers };
}
