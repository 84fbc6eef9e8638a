/** Who may write what. `document` is a client's document or a node of the store; `user` is a user's stored data. */
import type { Data } from "./objects.ts";

export interface UserData extends Data {
  _id: string;
  name: string;
  role: number;
  permissions?: Record<string, boolean>;
}

/** As much of a document as the rules below read. */
export interface Owned {
  documentName: string;
  _source: Data;
  parent: Owned | null;
  actor?: Owned | null;
}

export type Action = "create" | "update" | "delete";
export type Level = keyof typeof LEVELS;
export type Role = keyof typeof ROLES;

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

const DEFAULT_ROLES: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  FILES_BROWSE: ROLES.TRUSTED,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
};

export const isGM = (user: UserData): boolean => user.role >= ROLES.ASSISTANT;

export function can(user: UserData, permission: string): boolean {
  const role = DEFAULT_ROLES[permission];
  if (role === undefined) throw new Error(`The stand-in knows no permission "${permission}".`);
  return user.permissions?.[permission] ?? user.role >= role;
}

export function levelOf(user: UserData, document: Owned): number {
  if (isGM(user)) return LEVELS.OWNER;
  const { documentName, _source: source, parent } = document;
  if (documentName === "Token" || documentName === "Combatant") {
    const { actor } = document;
    return actor ? levelOf(user, actor) : LEVELS.NONE;
  }
  if (documentName === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (source.author === user._id) return LEVELS.OWNER;
  if (parent && documentName !== "Actor") return levelOf(user, parent);
  const ownership = source.ownership as Record<string, number> | undefined;
  return ownership?.[user._id] ?? ownership?.default ?? LEVELS.NONE;
}

const owns = (user: UserData, document: Owned) => levelOf(user, document) === LEVELS.OWNER;
const only = (changes: Data, keys: string[]) =>
  Object.keys(changes).every((key) => ["_id", "_stats", ...keys].includes(key));

function mayCreate(user: UserData, document: Owned): boolean {
  const { documentName, _source: source, parent } = document;
  if (documentName === "ChatMessage") return source.author === user._id;
  if (documentName === "Macro") return source.author === user._id && can(user, "MACRO_SCRIPT");
  if (documentName === "Token") return can(user, "TOKEN_CREATE") && owns(user, document);
  if (documentName === "Combatant") return owns(user, document);
  if (parent) return owns(user, parent);
  const permission = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE" }[documentName];
  return permission !== undefined && can(user, permission);
}

function mayUpdate(user: UserData, document: Owned, changes: Data): boolean {
  const { documentName } = document;
  if (documentName === "Combat") return only(changes, ["round", "turn", "combatants"]);
  if (!owns(user, document)) return false;
  if (documentName === "Combatant") return only(changes, ["initiative", "flags", "defeated"]);
  return !["author", "ownership", "role", "permissions"].some((key) => key in changes);
}

export function mayModify(user: UserData, action: Action, document: Owned, changes: Data = {}): boolean {
  if (isGM(user)) return true;
  if (action === "create") return mayCreate(user, document);
  if (action === "update") return mayUpdate(user, document, changes);
  if (document.documentName === "Token") return can(user, "TOKEN_DELETE") && owns(user, document);
  return document.documentName !== "User" && owns(user, document);
}
