import { isOneOf, TIERED_CONDITIONS, type Condition, type PartKind } from "../rules/terms.ts";
import { systemPath } from "../system.ts";
import { isModuleId, lookOf } from "../rules/actions/registry.ts";

const HIGHEST_DRAWN_TIER = 9;

export const hasTiers = (condition: Condition): boolean =>
  condition === "wounded" || isOneOf(TIERED_CONDITIONS, condition);

export const typeIcon = (type: string): string => systemPath(`assets/types/${type}.svg`);

export const partIcon = (kind: PartKind): string => systemPath(`assets/parts/${kind}.svg`);

export const actionIcon = (action: string): string =>
  isModuleId(action) ? lookOf(action).icon || typeIcon("feature") : systemPath(`assets/actions/${action}.svg`);

export function conditionIcon(condition: Condition, tier = 0): string {
  const suffix = tier > 0 && hasTiers(condition) ? `-${tier > HIGHEST_DRAWN_TIER ? "many" : tier}` : "";
  return systemPath(`assets/conditions/${condition}${suffix}.svg`);
}
