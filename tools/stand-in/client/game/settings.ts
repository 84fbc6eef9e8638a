import { deepClone, equals, type Data } from "../../shared/objects.ts";
import type { ApplicationV2 } from "../applications/application.ts";
import { DataField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { checkNotPreparing, write } from "../documents/requests.ts";
import { events, game, session, strict } from "../globals.ts";

export interface SettingConfig {
  id: string;
  namespace: string;
  key: string;
  scope: "world" | "client" | "user";
  name?: string;
  hint?: string;
  config?: boolean;
  type?: DataField | typeof DataModel | BooleanConstructor | NumberConstructor | StringConstructor;
  choices?: Record<string, string>;
  default?: unknown;
  onChange?: (value: unknown, options: object, userId: string) => void;
}

export interface MenuConfig {
  namespace: string;
  key: string;
  label: string;
  hint?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

const registered = new Map<string, SettingConfig>();
const menus = new Map<string, MenuConfig>();
const browserKey = (id: string) => `${session.query.get("world")}.${game.userId}.${id}`;

function configOf(namespace: string, key: string): SettingConfig {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered setting.`);
  return config;
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) {
    const cleaned = type.clean(value);
    type.validate(cleaned, { strict: true });
    return cleaned;
  }
  if (type?.prototype instanceof DataModel) {
    return new (type as typeof DataModel)(value instanceof DataModel ? value.toObject() : ((value ?? {}) as Data));
  }
  const primitive = [Boolean, Number, String].find((candidate) => candidate === type);
  return primitive && value !== undefined ? primitive(value) : deepClone(value);
}

/** A world's stored settings also supply the first value of a client's setting, so that a test can choose it. */
function stored({ id, scope }: SettingConfig): unknown {
  const own = scope === "world" ? null : localStorage.getItem(browserKey(id));
  return own === null ? session.store.data.settings[id] : JSON.parse(own);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus,

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const id = `${namespace}.${key}`;
    registered.set(id, { scope: "client", ...config, id, namespace, key });
  },

  registerMenu(namespace: string, key: string, config: Omit<MenuConfig, "namespace" | "key">): void {
    menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },

  get(namespace: string, key: string): unknown {
    const config = configOf(namespace, key);
    const value = stored(config);
    return cast(config, value === undefined ? config.default : value);
  },

  async set(namespace: string, key: string, input: unknown): Promise<unknown> {
    checkNotPreparing();
    const config = configOf(namespace, key);
    const value: unknown = JSON.parse(JSON.stringify(cast(config, input)));
    if (equals(value, stored(config))) return input;
    if (config.scope === "world") await write([{ action: "setting", key: config.id, value }]);
    else {
      localStorage.setItem(browserKey(config.id), JSON.stringify(value));
      events.emit("setting", config.id, game.userId);
    }
    return input;
  },
});

events.on("setting", (id, userId) => {
  const config = registered.get(id);
  config?.onChange?.(settings.get(config.namespace, config.key), {}, userId);
});
