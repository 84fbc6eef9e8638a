/** What the server and the clients both know of compendiums. */
import type { Data, Stored } from "./objects.ts";
import { LEVELS, ROLES, type Role, type UserData } from "./permissions.ts";
import type { PackMetadata } from "./protocol.ts";

/** The world setting that holds `{ locked }` for each compendium, by its id. */
export const PACK_SETTING = "core.compendiumConfiguration";

export type PackConfigs = Record<string, { locked?: boolean }>;

export const configOf = ({ id }: PackMetadata, settings: Data): PackConfigs[string] =>
  (settings[PACK_SETTING] as PackConfigs | undefined)?.[id] ?? {};

export const isLocked = (pack: PackMetadata, settings: Data): boolean =>
  configOf(pack, settings).locked ?? pack.packageType !== "world";

export function packLevelOf(user: UserData, pack: PackMetadata): number {
  if (user.role === ROLES.GAMEMASTER) return LEVELS.OWNER;
  const ownership = Object.entries(pack.ownership ?? ({ PLAYER: "OBSERVER", ASSISTANT: "OWNER" } as const));
  return Math.max(
    0,
    ...ownership.filter(([role]) => user.role >= ROLES[role as Role]).map(([, level]) => LEVELS[level]),
  );
}

const INDEXED = ["name", "img", "type", "sort", "folder"];

export const indexEntry = (source: Stored): Stored => ({
  _id: source._id,
  ...Object.fromEntries(INDEXED.filter((key) => key in source).map((key) => [key, source[key]])),
});
