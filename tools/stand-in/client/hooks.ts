import { guarded, strict } from "./globals.ts";

type Callback = (...parameters: never[]) => unknown;

interface Entry {
  id: number;
  callback: Callback;
  once: boolean;
}

const entries = new Map<string, Entry[]>();
const entriesOf = (hook: string) => entries.get(hook) ?? [];
let lastId = 0;

function on(hook: string, callback: Callback, { once = false } = {}): number {
  entries.set(hook, [...entriesOf(hook), { id: ++lastId, callback, once }]);
  return lastId;
}

function off(hook: string, idOrCallback: number | Callback): void {
  const found = entriesOf(hook).find(({ id, callback }) => id === idOrCallback || callback === idOrCallback);
  entries.set(
    hook,
    entriesOf(hook).filter((entry) => entry !== found),
  );
}

function run(hook: string, entry: Entry, parameters: unknown[]): unknown {
  if (entry.once) off(hook, entry.id);
  return guarded(() => entry.callback(...(parameters as never[])));
}

/** Listeners are never awaited, and only a synchronous `false` stops a `call`. */
export const Hooks = strict("Hooks", {
  on,
  once: (hook: string, callback: Callback): number => on(hook, callback, { once: true }),
  off,
  call: (hook: string, ...parameters: unknown[]): boolean =>
    entriesOf(hook).every((entry) => run(hook, entry, parameters) !== false),
  callAll(hook: string, ...parameters: unknown[]): true {
    for (const entry of entriesOf(hook)) run(hook, entry, parameters);
    return true;
  },
});
