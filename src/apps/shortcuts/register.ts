/** The hotbar and the keyboard. */
import { RisingActor } from "../../documents/actor.ts";
import { actionIcon } from "../../documents/icons.ts";
import { RisingItem } from "../../documents/item.ts";
import { documentAt } from "../../foundry/documents.ts";
import { registerKey } from "../../foundry/game.ts";
import { actorOf } from "../../play/creatures.ts";
import { selectedActors } from "../map/canvas.ts";
import { useAction } from "../action-dialog/use.ts";
import { WINDOWS } from "../windows.ts";
import { putOnHotbar } from "./hotbar.ts";
import { isAction } from "../../rules/actions/registry.ts";

export interface Shortcut {
  name: string;
  img: string;
  actor: RisingActor;
  action: string;
  choices: unknown;
}

function shortcutFor({ type, uuid, actor: id, action, choices = {} }: Record<string, unknown>): Shortcut | undefined {
  const actor = actorOf(String(id));
  if (type === "RisingLegendsAction" && actor && isAction(action)) {
    return {
      name: game.i18n.localize(`RL.Action.${String(action)}`),
      img: actionIcon(String(action)),
      actor,
      action: String(action),
      choices,
    };
  }
  const item = type === "Item" && !String(uuid).startsWith("Compendium") ? documentAt(String(uuid)) : null;
  if (!(item instanceof RisingItem) || !(item.parent instanceof RisingActor)) return undefined;
  const { gear, parts, features } = item.parent.creature;
  const key = item.id ?? "";
  const ability = features.some((feature) => feature.id === key && feature.ability) && "ability";
  const strike = gear[key]?.weapon?.melee || parts[key]?.damage ? "melee" : gear[key]?.weapon && "ranged";
  const used = ability || strike;
  return used
    ? { name: item.name, img: item.img ?? actionIcon(used), actor: item.parent, action: used, choices: { with: key } }
    : undefined;
}

/** Those selected, or else the user's own character. */
const actingActors = (): RisingActor[] =>
  selectedActors().length > 0
    ? selectedActors()
    : [game.user.character].filter((actor) => actor instanceof RisingActor);

function bind(action: string, name: string, key: string, run: () => Promise<void>): void {
  registerKey(action, { name, editable: [{ key, modifiers: ["Shift"] }], onDown: () => (void run(), true) });
}

export function registerShortcuts(): void {
  for (const [action, key] of [
    ["melee", "KeyM"],
    ["ranged", "KeyN"],
    ["grab", "KeyG"],
    ["harm", "KeyH"],
  ] as const) {
    bind(action, `RL.Action.${action}`, key, () => useAction(actingActors(), action));
  }
  bind("browser", "RL.Browser.title", "KeyB", WINDOWS.browser);
  Hooks.on("hotbarDrop", (_, data, slot) => {
    const shortcut = shortcutFor({ ...data });
    if (shortcut) void putOnHotbar(shortcut, Number(slot));
    return shortcut === undefined;
  });
}
