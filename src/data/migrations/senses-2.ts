/** Format 1 had no Primary Sense. A species item does not say where it came from, so the packs' own words tell. */
import type { Sense } from "../../rules/terms.ts";
import type { RawData } from "../record.ts";

/** From the descriptions of the Cyclops, the Mammalfused and the Insectfused. */
const TELLING: [string, Sense][] = [
  ["Relies on hearing before any other sense", "hearing"],
  ["Relies on smell before any other sense", "smell"],
  ["Has four legs, six eyes and no feet", "smell"],
];

export function giveSpeciesSenses(system: RawData): RawData {
  const { body, description, primarySense } = system;
  if (!Array.isArray(body) || typeof description !== "string" || primarySense) return system;
  const [, sense] = TELLING.find(([words]) => description.includes(words)) ?? [];
  return sense ? { ...system, primarySense: sense } : system;
}
