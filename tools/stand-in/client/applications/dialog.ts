import type { Data } from "../../shared/objects.ts";
import { game } from "../globals.ts";
import { ApplicationV2 } from "./application.ts";
import { cleanHTML, element } from "./dom.ts";
import { FormDataExtended } from "./forms.ts";
import type { DefaultOptions, Options } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  type?: string;
  class?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogOptions {
  buttons?: DialogButton[];
  content?: string | HTMLElement;
  modal?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
}

type Question = Options &
  DialogOptions &
  Partial<Record<"close" | "render", (event: Event, dialog: DialogV2) => unknown>> &
  Partial<Record<"yes" | "no" | "ok", Partial<DialogButton>>> & { rejectClose?: boolean };

const withButtons = (first: DialogButton[], { buttons = [], position, ...question }: Question): Question => ({
  ...question,
  position: { width: 400, ...position },
  buttons: [...first, ...buttons],
});

export class DialogV2 extends ApplicationV2<DialogOptions> {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose = false, close, render, ...options }: Question = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await options.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...options, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without a choice."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, ...options }: Question = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait(withButtons(answers, options));
  }

  static prompt({ ok, ...options }: Question = {}): Promise<unknown> {
    const answer = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait(withButtons([answer], options));
  }

  static input({ ok, ...options }: Question = {}): Promise<Data | null> {
    const callback = (_event: Event, { form }: HTMLButtonElement) => form && new FormDataExtended(form).object;
    return this.prompt({ ...options, ok: { callback, ...ok } }) as Promise<Data | null>;
  }

  override _initializeApplicationOptions(options: Options & DialogOptions) {
    const merged = super._initializeApplicationOptions(options);
    if (!merged.buttons?.length) throw new Error("A dialog needs at least one button.");
    return merged;
  }

  /** An element given as content is copied as markup, so its listeners are lost. */
  override async _renderHTML(): Promise<HTMLElement> {
    const { content = "", buttons = [] } = this.options;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const toButton = (button: DialogButton) => {
      const { action, label, type = "submit", disabled } = button;
      const attributes = {
        type,
        disabled,
        class: button.class,
        "data-action": action,
        autofocus: button === preferred,
      };
      return element("button", attributes, game.i18n.$label(label));
    };
    return element(
      "form",
      { class: "dialog-form standard-form", onsubmit: (event) => this._onSubmit(event.submitter, event) },
      element("div", {
        class: "dialog-content standard-form",
        innerHTML: typeof content === "string" ? cleanHTML(content) : content.innerHTML,
      }),
      element("footer", { class: "form-footer" }, buttons.map(toButton)),
    );
  }

  override _replaceHTML(form: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(form);
  }

  override async _onFirstRender(): Promise<void> {
    (this.$element as HTMLDialogElement)[this.options.modal ? "showModal" : "show"]();
    this.$element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      void this.close();
    });
  }

  override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    if (target.matches(".form-footer button")) void this._onSubmit(target, event);
  }

  async _onSubmit(target: HTMLElement | null, event: Event): Promise<void> {
    event.preventDefault();
    const button = this.options.buttons?.find(({ action }) => action === target?.dataset.action);
    const result = (await button?.callback?.(event, target as HTMLButtonElement, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
