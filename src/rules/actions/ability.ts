import { inflictFor } from "../conditions/inflict.ts";
import type { Ability, Feature } from "../creature.ts";
import { plainHarm } from "../damage/plan.ts";
import { heal } from "../damage/pools.ts";
import type { Action, Compiled, Roll } from "../mechanics/action.ts";
import { say } from "../phrase.ts";
import { force, straightPath } from "../space/movement.ts";

function rollFor({ skill, against, dl, physical }: Ability): Roll | undefined {
  if (!skill) return undefined;
  return {
    skill,
    dl: dl > 0 || !against ? dl : null,
    kinds: physical ? ["physical"] : [],
    ...(against && { against }),
  };
}

/** Turns the ability that a user wrote on a feature into an action like any other. */
function abilityOf(feature: Feature | undefined): Action {
  if (!feature?.ability) return { cost: "free", fromFeature: true, impossible: () => say("RL.Refusal.noAbility") };
  const { ability, name } = feature;
  const { cost, counts, energy, range, targets, damage, damageType, healing, push, condition, tiers, rounds } = ability;
  const roll = rollFor(ability);
  return {
    cost,
    fromFeature: true,
    price: () => ({ energy: Math.max(energy, Number(counts === "spell")) }),
    ...(counts === "spell" && { spell: true, uses: "manipulator" }),
    ...((counts === "strike" || counts === "overpower") && { counts }),
    ...(roll && { roll }),
    ...(targets > 0 && { target: targets > 1 ? "several" : "anything", onSelf: !ability.against && damage === 0 }),
    range: () => range,
    overrulable: ({ intent }) =>
      (intent.targets?.length ?? 0) > Math.max(1, targets) && say("RL.Refusal.tooManyTargets", { most: targets }),
    harm: () => damage > 0 && plainHarm(damageType, damage, { label: name }),
    forces: ({ target }) => ({ moved: target, spaces: Math.abs(push) }),
    effect({ actor, target }, exchange, { hindered }) {
      const spaces = Math.sign(push) * (Math.abs(push) - hindered);
      if (spaces !== 0) force(exchange, target, straightPath(exchange, target, actor, spaces));
      if (healing > 0) heal(exchange, target, healing);
      if (condition) inflictFor(exchange, target, { condition, value: tiers, rounds, source: actor.id });
    },
  };
}

export const ability: Compiled = {
  compile: ({ features }, intent) => abilityOf(features.find(({ id }) => id === intent.with)),
};
