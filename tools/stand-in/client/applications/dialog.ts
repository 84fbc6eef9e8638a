import { mergeObject } from "../../shared/objects.ts";
import { game } from "../globals.ts";
import { ApplicationV2 } from "./application.ts";
import { cleanHTML, element } from "./dom.ts";
import { FormDataExtended } from "./forms.ts";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog", form: { closeOnSubmit: true } };

  static wait({ rejectClose = false, close, render, ...options } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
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

  static confirm({ yes, no, buttons = [], ...options } = {}) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait(mergeObject({ position: { width: 400 } }, { ...options, buttons: [...answers, ...buttons] }));
  }

  static prompt({ ok, buttons = [], ...options } = {}) {
    const answer = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait(mergeObject({ position: { width: 400 } }, { ...options, buttons: [answer, ...buttons] }));
  }

  static input({ ok, ...options } = {}) {
    return this.prompt({
      ...options,
      ok: { callback: (_, button) => new FormDataExtended(button.form).object, ...ok },
    });
  }

  _initializeApplicationOptions(options) {
    const merged = super._initializeApplicationOptions(options);
    if (!merged.buttons?.length) throw new Error("A dialog needs at least one button.");
    return merged;
  }

  /** An element given as content is copied as markup, so its listeners are lost. */
  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const toButton = (button) => {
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
      element("div", { class: "dialog-content standard-form", innerHTML: content.innerHTML ?? cleanHTML(content) }),
      element("footer", { class: "form-footer" }, buttons.map(toButton)),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      this.close();
    });
  }

  _onClickAction(event, target) {
    if (target.matches(".form-footer button")) this._onSubmit(target, event);
  }

  async _onSubmit(target, event) {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === target?.dataset.action);
    const result = (await button?.callback?.(event, target, this)) ?? button?.action;
    await this.options.submit?.(result, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
