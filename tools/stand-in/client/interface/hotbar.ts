import { element } from "../applications/dom.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { fromUuid } from "../documents/uuid.ts";
import { bindCoreKey } from "../game/keyboard.ts";
import { events, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { Panel } from "./panel.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const macroIn = (slot) => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends Panel {
  static DEFAULT_OPTIONS = { id: "hotbar" };

  async #drop(event, slot) {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, String(slot)) || data.type !== "Macro") return;
    const macro = await fromUuid(data.uuid);
    const imported =
      macro.pack && (await macro.constructor.create({ ...game.macros.fromCompendium(macro), author: game.userId }));
    await game.user.assignHotbarMacro(imported || macro, slot);
  }

  async _renderHTML() {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const attributes = {
        ...{ type: "button", class: "slot", "data-slot": slot, "data-tooltip-text": macro?.name },
        "aria-label": macro?.name ?? `Empty slot ${slot % 10}`,
        onclick: () => macro?.execute(),
        oncontextmenu: () => game.user.assignHotbarMacro(null, slot),
        ondragover: (event) => event.preventDefault(),
        ondrop: (event) => this.#drop(event, slot),
      };
      return element(
        "button",
        attributes,
        macro && element("img", { src: macro.img, alt: "" }),
        element("kbd", {}, slot % 10),
      );
    });
  }

  async _onFirstRender() {
    for (const slot of SLOTS) bindCoreKey(`macro${slot}`, [`Digit${slot % 10}`], () => macroIn(slot)?.execute());
    events.on("document", ({ documentName }) => ["User", "Macro"].includes(documentName) && this.$refresh());
  }
}
