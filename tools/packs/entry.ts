import { stableId, SYSTEM_ID, systemPath } from "../../src/system.ts";
import manifest from "../../system.json" with { type: "json" };

/** What each document in a pack has, embedded ones too. */
export interface Entry {
  _id: string;
  name: string;
  flags: { [SYSTEM_ID]: { slug: string } };
  _stats: { coreVersion: string; systemId: string };
}

/** Foundry refuses a document stamped by a later build than itself, so the stamp is our minimum. */
export const entry = (slug: string, name: string): Entry => ({
  _id: stableId(slug),
  name,
  flags: { [SYSTEM_ID]: { slug } },
  _stats: { coreVersion: manifest.compatibility.minimum, systemId: SYSTEM_ID },
});

export const slugOf = ({ flags }: Entry): string => flags[SYSTEM_ID].slug;

export const iconPath = (icon: string): string => systemPath(`assets/${icon}.svg`);
