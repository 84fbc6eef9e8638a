import { element, type Attributes } from "../applications/dom.ts";
import type { DefaultOptions } from "../applications/options.ts";
import { TextEditor } from "../applications/text-editor.ts";
import { Macro } from "../documents/others.ts";
import { fromUuid } from "../documents/uuid.ts";
import { bindCoreKey } from "../game/keyboard.ts";
import { events, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { Panel } from "./panel.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const macroIn = (slot: number) => game.macros.get(game.user.hotbar[slot]);

export class Hotbar extends Panel {
  static override DEFAULT_OPTIONS: DefaultOptions = { id: "hotbar" };

  async #drop(event: DragEvent, slot: number): Promise<void> {
    event.preventDefault();
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("hotbarDrop", this, data, String(slot)) || !data.uuid) return;
    const macro = await fromUuid(data.uuid);
    if (!(macro instanceof Macro)) return;
    const imported = macro.pack && (await Macro.create({ ...game.macros.fromCompendium(macro), author: game.userId }));
    await game.user.assignHotbarMacro(imported instanceof Macro ? imported : macro, slot);
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const attributes: Attributes = {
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

  override async _onFirstRender(): Promise<void> {
    for (const slot of SLOTS) bindCoreKey(`macro${slot}`, [`Digit${slot % 10}`], () => macroIn(slot)?.execute());
    events.on("document", ({ documentName }) => ["User", "Macro"].includes(documentName) && this.$refresh());
  }
}
