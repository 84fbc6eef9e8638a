import type { AbilityType, Clause } from "../ability.ts";
import type { Cost, Skill } from "../terms.ts";
import type { Power } from "../vocabulary/context.ts";

interface TypeRules {
  cost: Cost;
  /** The Skill that it Manifests by. */
  manifest?: Skill;
  energy?: number;
}

export const TYPE_RULES: Record<AbilityType, TypeRules> = {
  action: { cost: "major" },
  spell: { cost: "major", manifest: "magic", energy: 1 },
  talent: { cost: "major", manifest: "endure", energy: 1 },
  trick: { cost: "minor" },
  response: { cost: "reaction" },
  stance: { cost: "minor" },
  aspect: { cost: "free" },
  form: { cost: "free" },
};

/** A type's cost and Manifest are those of using the ability, or of making the Response. Its other clauses are free. */
export function rulesFor({ type }: Pick<Power, "type">, { when, during, cost }: Clause): TypeRules {
  const isMain = !during && (when.kind === "used" || (type === "response" && when.kind !== "always"));
  const usual: TypeRules = isMain ? TYPE_RULES[type] : { cost: "free" };
  return { ...usual, cost: cost || usual.cost };
}

/** What bonuses, immunities and "only ifs" can name an ability by. */
export const tagsOfPower = ({ type, name, keywords }: Power): string[] => [
  ...[type, name, ...keywords],
  ...(type === "spell" ? ["magical"] : []),
];
