import { deepClone, equals } from "../../shared/objects.ts";
import { DataField } from "../data/fields.ts";
import { DataModel } from "../data/model.ts";
import { checkNotPreparing, write } from "../documents/requests.ts";
import { events, session, strict } from "../globals.ts";

const registered = new Map();
const browserKey = (id) => `${session.query.get("world")}.${session.userId}.${id}`;

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered setting.`);
  return config;
}

function cast({ id, type: Type }, value) {
  if (Type instanceof DataField) return Type.$clean(value, id, {});
  if (Type?.prototype instanceof DataModel) return new Type(value?.toObject?.() ?? value ?? {});
  return [Boolean, Number, String].includes(Type) && value !== undefined ? Type(value) : deepClone(value);
}

/** A world's stored settings also supply the first value of a client's setting, so that a test can choose it. */
function stored({ id, scope }) {
  const own = scope === "world" ? null : localStorage.getItem(browserKey(id));
  return own === null ? session.store.data.settings[id] : JSON.parse(own);
}

export const settings = strict("game.settings", {
  settings: registered,
  menus: new Map(),

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    registered.set(id, { scope: "client", ...config, id, namespace, key });
  },

  registerMenu(namespace, key, config) {
    settings.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },

  get(namespace, key) {
    const config = configOf(namespace, key);
    const value = stored(config);
    return cast(config, value === undefined ? config.default : value);
  },

  async set(namespace, key, input) {
    checkNotPreparing();
    const config = configOf(namespace, key);
    const value = JSON.parse(JSON.stringify(cast(config, input)));
    if (equals(value, stored(config))) return input;
    if (config.scope === "world") await write([{ action: "setting", key: config.id, value }]);
    else {
      localStorage.setItem(browserKey(config.id), JSON.stringify(value));
      events.emit("setting", config.id, session.userId);
    }
    return input;
  },
});

events.on("setting", (id, userId) => {
  const config = registered.get(id);
  config?.onChange?.(settings.get(config.namespace, config.key), {}, userId);
});
