import { addDirectoryButton } from "../shared/directory-button.ts";
import { openBrowser } from "./browser.ts";

export function registerBrowser(): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => {
    addDirectoryButton(element, "browser", "RL.Browser.title", () => openBrowser());
  });
}
