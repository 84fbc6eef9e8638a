import { game, strict } from "../globals.ts";

export interface KeyContext {
  event: KeyboardEvent;
  key: string;
  up: boolean;
  repeat: boolean;
  isControl: boolean;
  isShift: boolean;
  isAlt: boolean;
}

interface Binding {
  key: string;
  modifiers?: string[];
}

/** A handler that returns a truthy value consumes the key. */
interface KeyAction {
  namespace?: string;
  editable?: Binding[];
  uneditable?: Binding[];
  reservedModifiers?: string[];
  precedence?: number;
  restricted?: boolean;
  repeat?: boolean;
  onDown?: (context: KeyContext) => unknown;
  onUp?: (context: KeyContext) => unknown;
}

const MODIFIERS = ["Control", "Shift", "Alt"];
const actions = new Map<string, KeyAction>();
let held: string[] = [];

export const keyboard = strict("game.keyboard", {
  isModifierActive(modifier: string): boolean {
    if (!MODIFIERS.includes(modifier)) throw new Error(`"${modifier}" is not a modifier key.`);
    return held.includes(modifier);
  },
});

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace: string, action: string, config: KeyAction): void {
    if ("user" in game) throw new Error("A keybinding can be registered only during the init hook.");
    actions.set(`${namespace}.${action}`, { ...config, namespace });
  },
});

function noteModifiers({ ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent | PointerEvent): void {
  const down = [ctrlKey || metaKey, shiftKey, altKey];
  held = MODIFIERS.filter((_, index) => down[index]);
}

/** As in Foundry, keys do nothing while a field or a form's button has the focus. */
const isTyping = ({ target }: Event) =>
  target instanceof Element && target.matches("input, select, textarea, [contenteditable], form button");

function onKey(event: KeyboardEvent): void {
  if (isTyping(event)) return;
  const up = event.type === "keyup";
  const modifiers = {
    isControl: held.includes("Control"),
    isShift: held.includes("Shift"),
    isAlt: held.includes("Alt"),
  };
  const context = { event, key: event.code, up, repeat: event.repeat, ...modifiers };
  const byPrecedence = [...actions.values()].sort((a, b) => (a.precedence ?? 1) - (b.precedence ?? 1));
  for (const action of byPrecedence) {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
    const fits = ({ key, modifiers = [] }: Binding) => {
      const allowed = (name: string) =>
        key.startsWith(name) || [...modifiers, ...(action.reservedModifiers ?? [])].includes(name);
      return key === event.code && (up || (modifiers.every((name) => held.includes(name)) && held.every(allowed)));
    };
    const bound = [...(action.uneditable ?? []), ...(action.editable ?? [])].some(fits);
    if (bound && action[up ? "onUp" : "onDown"]?.(context)) return event.preventDefault();
  }
}

/** Core's own keys, which give way to a system's. */
export function bindCoreKey(
  name: string,
  keys: string[],
  onDown: KeyAction["onDown"],
  reservedModifiers: string[] = [],
): void {
  actions.set(`core.${name}`, { uneditable: keys.map((key) => ({ key })), onDown, reservedModifiers, precedence: 3 });
}

export function listenToKeyboard(): void {
  for (const type of ["keydown", "keyup", "pointerdown", "pointerup"] as const)
    addEventListener(type, noteModifiers, true);
  for (const type of ["keydown", "keyup"] as const) addEventListener(type, onKey);
}
