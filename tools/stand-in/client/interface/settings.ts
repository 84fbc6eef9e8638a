import { button, element, formGroup, select } from "../applications/dom.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import { events, game } from "../globals.ts";
import { Panel } from "./panel.ts";

const label = (text) => game.i18n.$label(text);

function inputFor({ id, namespace, key, type, choices = type?.choices }) {
  const value = game.settings.get(namespace, key);
  const save = (property) => ({
    name: id,
    onchange: ({ target }) => game.settings.set(namespace, key, target[property]),
  });
  if (type === Boolean || type instanceof BooleanField)
    return element("input", { type: "checkbox", checked: value, ...save("checked") });
  const labels = choices && Object.fromEntries(Object.entries(choices).map(([choice, text]) => [choice, label(text)]));
  if (labels) return select(labels, { value, ...save("value") });
  return element("input", {
    type: type === Number || type instanceof NumberField ? "number" : "text",
    value,
    ...save("value"),
  });
}

export class Settings extends Panel {
  static DEFAULT_OPTIONS = { id: "settings" };

  async _renderHTML() {
    const mayConfigure = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus].filter(([, { restricted }]) => mayConfigure || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (mayConfigure || scope !== "world"),
    );
    const menuRow = ([id, menu]) =>
      element(
        "div",
        { class: "form-group" },
        button(label(menu.label), () => new menu.type().render({ force: true }), { "data-key": id }),
        element("p", { class: "hint" }, label(menu.hint)),
      );
    const settingRow = (setting) =>
      formGroup(
        label(setting.name ?? setting.type.label),
        inputFor(setting),
        label(setting.hint ?? setting.type?.hint),
      );
    const about = element("p", { class: "hint" }, `${game.system.title} ${game.system.version}`);
    return [element("div", { class: "scrollable standard-form" }, menus.map(menuRow), settings.map(settingRow), about)];
  }

  async _onFirstRender() {
    events.on("setting", () => this.element.matches(":focus-within") || this.$refresh());
  }
}
