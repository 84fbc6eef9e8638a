/** Who may write what. `document` is a client's document or a node of the store; `user` is a user's stored data. */

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 };
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 };

const DEFAULT_ROLES = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  FILES_BROWSE: ROLES.TRUSTED,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
};

export const isGM = (user) => user.role >= ROLES.ASSISTANT;

export function can(user, permission) {
  if (!(permission in DEFAULT_ROLES)) throw new Error(`The stand-in knows no permission "${permission}".`);
  return user.permissions?.[permission] ?? user.role >= DEFAULT_ROLES[permission];
}

export function levelOf(user, document) {
  if (isGM(user)) return LEVELS.OWNER;
  const { documentName, _source: source, parent } = document;
  if (documentName === "Token" || documentName === "Combatant") {
    const { actor } = document;
    return actor ? levelOf(user, actor) : LEVELS.NONE;
  }
  if (documentName === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (source.author === user._id) return LEVELS.OWNER;
  if (parent && documentName !== "Actor") return levelOf(user, parent);
  return source.ownership?.[user._id] ?? source.ownership?.default ?? LEVELS.NONE;
}

const owns = (user, document) => levelOf(user, document) === LEVELS.OWNER;
const only = (changes, keys) => Object.keys(changes).every((key) => ["_id", "_stats", ...keys].includes(key));

function mayCreate(user, document) {
  const { documentName, _source: source, parent } = document;
  if (documentName === "ChatMessage") return source.author === user._id;
  if (documentName === "Macro") return source.author === user._id && can(user, "MACRO_SCRIPT");
  if (documentName === "Token") return can(user, "TOKEN_CREATE") && owns(user, document);
  if (documentName === "Combatant") return owns(user, document);
  if (parent) return owns(user, parent);
  const permission = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE", JournalEntry: "JOURNAL_CREATE" }[documentName];
  return Boolean(permission) && can(user, permission);
}

function mayUpdate(user, document, changes) {
  const { documentName } = document;
  if (documentName === "Combat") return only(changes, ["round", "turn", "combatants"]);
  if (!owns(user, document)) return false;
  if (documentName === "Combatant") return only(changes, ["initiative", "flags", "defeated"]);
  return !["author", "ownership", "role", "permissions"].some((key) => key in changes);
}

export function mayModify(user, action, document, changes = {}) {
  if (isGM(user)) return true;
  if (action === "create") return mayCreate(user, document);
  if (action === "update") return mayUpdate(user, document, changes);
  if (document.documentName === "Token") return can(user, "TOKEN_DELETE") && owns(user, document);
  return document.documentName !== "User" && owns(user, document);
}
