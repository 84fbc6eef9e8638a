import { guarded, strict } from "./globals.ts";

const entries = new Map();
let lastId = 0;

function run(hook, entry, parameters) {
  if (entry.once) Hooks.off(hook, entry.id);
  return guarded(() => entry.callback(...parameters));
}

/** Listeners are never awaited, and only a synchronous `false` stops a `call`. */
export const Hooks = strict("Hooks", {
  on(hook, callback, { once = false } = {}) {
    entries.set(hook, [...(entries.get(hook) ?? []), { id: ++lastId, callback, once }]);
    return lastId;
  },
  once: (hook, callback) => Hooks.on(hook, callback, { once: true }),
  off(hook, idOrCallback) {
    const found = entries.get(hook)?.find(({ id, callback }) => id === idOrCallback || callback === idOrCallback);
    if (found) entries.set(hook, entries.get(hook).toSpliced(entries.get(hook).indexOf(found), 1));
  },
  call: (hook, ...parameters) => (entries.get(hook) ?? []).every((entry) => run(hook, entry, parameters) !== false),
  callAll(hook, ...parameters) {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, parameters);
    return true;
  },
});
