import type { ApplicationV2 } from "./application.ts";
import type { DefaultOptions } from "./options.ts";

function canDetach(this: ApplicationV2): boolean {
  return this._canDetach();
}

function canAttach(this: ApplicationV2): boolean {
  return this._canAttach();
}

/** What every application's options start from. */
export const BASE_OPTIONS: DefaultOptions = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    minimizable: true,
    resizable: false,
    controls: [
      { action: "detach", label: "Detach", visible: canDetach },
      { action: "attach", label: "Attach", visible: canAttach },
    ],
    contentTag: "section",
    contentClasses: [],
  },
  actions: {
    attach(this: ApplicationV2) {
      return this.attachWindow();
    },
    detach(this: ApplicationV2) {
      return this.detachWindow();
    },
  },
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};
