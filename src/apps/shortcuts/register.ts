import { registerHotbar } from "./hotbar.ts";
import { registerKeys } from "./keys.ts";

export function registerShortcuts(): void {
  registerKeys();
  registerHotbar();
}
