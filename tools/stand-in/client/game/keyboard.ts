import { game, strict } from "../globals.ts";

const MODIFIERS = { Control: "ctrlKey", Shift: "shiftKey", Alt: "altKey" };
const actions = new Map();
let held = [];

export const keyboard = strict("game.keyboard", {
  isModifierActive(modifier) {
    if (!(modifier in MODIFIERS)) throw new Error(`"${modifier}" is not a modifier key.`);
    return held.includes(modifier);
  },
});

export const keybindings = strict("game.keybindings", {
  actions,
  register(namespace, action, config) {
    if ("user" in game) throw new Error("A keybinding can be registered only during the init hook.");
    actions.set(`${namespace}.${action}`, { ...config, namespace });
  },
});

function noteModifiers(event) {
  held = Object.keys(MODIFIERS).filter((name) => event[MODIFIERS[name]] || (name === "Control" && event.metaKey));
}

/** As in Foundry, keys do nothing while a field or a form's button has the focus. */
const isTyping = ({ target }) => target.matches?.("input, select, textarea, [contenteditable], form button");

function onKey(event) {
  if (isTyping(event)) return;
  const up = event.type === "keyup";
  const [isControl, isShift, isAlt] = Object.keys(MODIFIERS).map((name) => held.includes(name));
  const context = { event, key: event.code, up, repeat: event.repeat, isControl, isShift, isAlt };
  const byPrecedence = [...actions.values()].sort((a, b) => (a.precedence ?? 1) - (b.precedence ?? 1));
  for (const action of byPrecedence) {
    if ((action.restricted && !game.user.isGM) || (event.repeat && !action.repeat)) continue;
    const fits = ({ key, modifiers = [] }) => {
      const allowed = (name) =>
        key.startsWith(name) || [...modifiers, ...(action.reservedModifiers ?? [])].includes(name);
      return key === event.code && (up || (modifiers.every((name) => held.includes(name)) && held.every(allowed)));
    };
    const bound = [...(action.uneditable ?? []), ...(action.editable ?? [])].some(fits);
    if (bound && action[up ? "onUp" : "onDown"]?.(context)) return event.preventDefault();
  }
}

/** Core's own keys, which give way to a system's. */
export function bindCoreKey(name, keys, onDown, reservedModifiers = []) {
  actions.set(`core.${name}`, { uneditable: keys.map((key) => ({ key })), onDown, reservedModifiers, precedence: 3 });
}

export function listenToKeyboard() {
  for (const type of ["keydown", "keyup", "pointerdown", "pointerup"]) addEventListener(type, noteModifiers, true);
  for (const type of ["keydown", "keyup"]) addEventListener(type, onKey);
}
