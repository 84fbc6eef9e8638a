import type { HouseRules } from "../house-rules.ts";

export const USUAL_DL = 3;

/** With no defense, the margin counts from the DL. */
export const marginOf = (total: number, defense: number | null, dl: number | null): number =>
  total - (defense ?? dl ?? total);

export function succeeds(total: number, defense: number | null, dl: number | null, { ties }: HouseRules): boolean {
  if (dl !== null && total < dl) return false;
  return defense === null || total > defense || (total === defense && ties === "attacker");
}
