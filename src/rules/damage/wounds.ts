import { branchOf, canBeSevered, partsOf } from "../body/anatomy.ts";
import { inflict } from "../conditions/inflict.ts";
import type { Creature, Part } from "../creature.ts";
import type { Exchange } from "../record/exchange.ts";
import { LIMITS } from "../limits.ts";
import { total } from "../modifier.ts";
import { say, who } from "../phrase.ts";

const SEVERING_DL = 13;

/** A part's share of the die for a random part, rounded up since a die has whole sides. */
const weightOf = ({ chance }: Part): number => Math.ceil(chance);

function randomPart(exchange: Exchange, creature: Creature): Part | undefined {
  const parts = partsOf(creature).toSorted((a, b) => Number(b.kind === "torso") - Number(a.kind === "torso"));
  const sides = total(parts.map(weightOf));
  if (sides < 2) return parts.find(({ chance }) => chance > 0) ?? parts[0];
  let [face = 1] = exchange.draw("chance", "", 1, { sides }).faces;
  return parts.find((part) => (face -= weightOf(part)) <= 0) ?? parts[0];
}

function sever(exchange: Exchange, creature: Creature, part: Part): void {
  const branch = branchOf(creature, part).filter(canBeSevered);
  exchange.change(creature, ({ parts }) => {
    for (const lost of branch) parts[lost.id] = { ...lost, severed: true };
  });
  exchange.note("severed", creature, { part: part.name });
  if (!branch.some(({ kind }) => kind === "head" || kind === "neck")) return;
  const intent = { action: "condition", by: creature.id, condition: "dead", amount: 1 } as const;
  exchange.events.push({ type: "prompt", gm: true, label: say("RL.Prompt.dead", { who: who(creature) }), intent });
}

function rollToSever(exchange: Exchange, target: Creature, { id }: Part): void {
  const creature = exchange.now(target);
  const part = creature.parts[id];
  if (!part || !canBeSevered(part) || part.wounded === 0) return;
  const roll = { by: "", skill: "" as const, tier: part.wounded, modifiers: [] };
  const title = say("RL.Roll.sever", { part: part.name });
  if (exchange.test({ purpose: "sever", title, roll, dl: SEVERING_DL, target: creature.id }).success) {
    sever(exchange, creature, part);
  }
}

interface SeriousInjury {
  tiers: number;
  /** The part that a Called Shot struck. */
  aimedAt: Part | undefined;
  trauma: boolean;
  chopping: boolean;
}

export function injureSeriously(
  exchange: Exchange,
  target: Creature,
  { tiers, aimedAt, trauma, chopping }: SeriousInjury,
): void {
  const part = aimedAt ?? randomPart(exchange, exchange.now(target));
  if (!part) return;
  if (aimedAt && trauma) inflict(exchange, target, "trauma", 2 * tiers);
  else {
    exchange.change(target, ({ parts }) => {
      const struck = parts[part.id];
      if (struck) struck.wounded = Math.min(LIMITS.tier, struck.wounded + tiers);
    });
    exchange.note("wounded", target, { part: part.name, tiers });
  }
  if (aimedAt && chopping) rollToSever(exchange, target, part);
}
