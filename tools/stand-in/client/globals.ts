/**
 * Foundry's global namespaces, which start-up fills, and the client's own state.
 * Throughout the stand-in, a member that begins with `$` is ours and no part of Foundry's API.
 */
import type { Stored } from "../shared/objects.ts";
import type { Action } from "../shared/permissions.ts";
import type { News } from "../shared/protocol.ts";
import { Store } from "../shared/store.ts";
import type { Canvas } from "./canvas/canvas.ts";
import type { Config, DocumentConfig } from "./config.ts";
import type { DocumentCollection } from "./documents/collections.ts";
import type { Document } from "./documents/document.ts";
import type { Scene } from "./documents/scene.ts";
import type { TokenDocument } from "./documents/token.ts";
import type { Game } from "./game/game.ts";
import type { CompendiumCollection } from "./game/packs.ts";
import type { notifications } from "./interface/notifications.ts";
import { switches } from "./switches.ts";

const PROBED_BY_THE_LANGUAGE = new Set(["then", "toJSON"]);
export const namespaces = new WeakSet<object>();

/** A namespace that throws when asked for a member that it does not have. */
export function strict<Members extends object>(name: string, members: Members = {} as Members): Members {
  const namespace = new Proxy(members, {
    get(target, key): unknown {
      if (key in target || typeof key === "symbol" || PROBED_BY_THE_LANGUAGE.has(key)) return Reflect.get(target, key);
      throw new Error(`The stand-in has no ${name}.${key}: it is unknown, or not there yet at this point of start-up.`);
    },
  });
  namespaces.add(namespace);
  return namespace;
}

/** Like `Object.assign`, but getters stay getters. */
export function extend<Target extends object>(target: Target, members: Partial<Target>): void {
  Object.defineProperties(target, Object.getOwnPropertyDescriptors(members));
}

export interface Ui {
  notifications: typeof notifications;
}

export const game = strict<Game>("game");
export const ui = strict<Ui>("ui");
export const canvas = strict<Canvas>("canvas");
export const CONFIG = strict<Config>("CONFIG");

/** The part of `CONFIG` for a kind of document that is known only by name. */
export const configFor = (documentName: string) => Reflect.get(CONFIG, documentName) as DocumentConfig;

export const session = {
  query: new URLSearchParams(location.search),
  /** The mirror of the server's store. */
  store: new Store(),
  switches,
  /** Above zero while a document prepares its data. */
  preparing: 0,
  /** World collections by document name. */
  collections: {} as Record<string, DocumentCollection>,
};

type ServerEvents = { [Message in News as `server:${Message["type"]}`]: [message: Message] };

/** Each event, with what its listeners are given. */
export interface Events extends ServerEvents {
  disconnected: [];
  document: [document: Document, action: Action, entry: Stored, userId: string];
  setting: [id: string, userId: string];
  openPack: [pack: CompendiumCollection];
  /** A token's actor has changed. */
  token: [token: TokenDocument];
  /** What decides which token lies on top may have changed. */
  refresh: [];
  view: [scene: Scene, levelId?: string];
  viewed: [];
  pan: [];
}

type Listener<Name extends keyof Events> = (...details: Events[Name]) => unknown;
const listeners: { [Name in keyof Events]?: Listener<Name>[] } = {};

/** How the stand-in's interface follows the documents, apart from the hooks that a system can see. */
export const events = {
  on<Name extends keyof Events>(name: Name, listener: Listener<Name>): void {
    const list: Listener<Name>[] = (listeners[name] ??= []);
    list.push(listener);
  },
  emit<Name extends keyof Events>(name: Name, ...details: Events[Name]): void {
    for (const listener of listeners[name] ?? []) guarded(() => listener(...details));
  },
};

/** Foundry logs an error in a callback and carries on. Here it also reaches the test, as an uncaught error. */
export function guarded<Result>(callback: () => Result): Result | undefined {
  try {
    return callback();
  } catch (error) {
    reportError(error);
    return undefined;
  }
}
