/**
 * Foundry's global namespaces, which start-up fills, and the client's own state.
 * Throughout the stand-in, a member that begins with `$` is ours and no part of Foundry's API.
 */

const PROBED_BY_THE_LANGUAGE = new Set(["then", "toJSON"]);
export const namespaces = new WeakSet();

/** A namespace that throws when asked for a member that it does not have. */
export function strict(name, members = {}) {
  const namespace = new Proxy(members, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || PROBED_BY_THE_LANGUAGE.has(key)) return target[key];
      throw new Error(`The stand-in has no ${name}.${key}: it is unknown, or not there yet at this point of start-up.`);
    },
  });
  namespaces.add(namespace);
  return namespace;
}

/** Like `Object.assign`, but getters stay getters. */
export const extend = (target, members) => Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));

export const game = strict("game");
export const ui = strict("ui");
export const canvas = strict("canvas");
export const CONFIG = strict("CONFIG");

export const session = {
  query: new URLSearchParams(location.search),
  /** The mirror of the server's store. */
  store: null,
  /** Above zero while a document prepares its data. */
  preparing: 0,
  /** World collections by document name. */
  collections: {},
};

const listeners = {};

/** How the stand-in's interface follows the documents, apart from the hooks that a system can see. */
export const events = {
  on: (name, listener) => (listeners[name] ??= []).push(listener),
  emit: (name, ...details) => listeners[name]?.forEach((listener) => guarded(() => listener(...details))),
};

/** Foundry logs an error in a callback and carries on. Here it also reaches the test, as an uncaught error. */
export function guarded(callback) {
  try {
    return callback();
  } catch (error) {
    reportError(error);
  }
}
