import { button, element, formGroup, select } from "../applications/dom.ts";
import type { DefaultOptions } from "../applications/options.ts";
import { BooleanField, DataField, NumberField } from "../data/fields.ts";
import type { MenuConfig, SettingConfig } from "../game/settings.ts";
import { events, game } from "../globals.ts";
import { Panel } from "./panel.ts";

const label = (text?: string) => game.i18n.$label(text);

/** A setting whose type is a field takes from the field what it does not say itself. */
const fieldOf = ({ type }: SettingConfig) =>
  (type instanceof DataField ? type : {}) as Pick<SettingConfig, "choices" | "hint"> & { label?: string };

function inputFor(setting: SettingConfig): HTMLElement {
  const { id, namespace, key, type, choices = fieldOf(setting).choices } = setting;
  const value = game.settings.get(namespace, key) as string | number | boolean;
  const save = (property: "checked" | "value") => ({
    name: id,
    onchange: ({ target }: Event) => game.settings.set(namespace, key, (target as HTMLInputElement)[property]),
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
  static override DEFAULT_OPTIONS: DefaultOptions = { id: "settings" };

  override async _renderHTML(): Promise<HTMLElement[]> {
    const mayConfigure = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus].filter(([, { restricted }]) => mayConfigure || !restricted);
    const settings = [...game.settings.settings.values()].filter(
      ({ config, scope }) => config && (mayConfigure || scope !== "world"),
    );
    const menuRow = ([id, menu]: [string, MenuConfig]) =>
      element(
        "div",
        { class: "form-group" },
        button(label(menu.label), () => new menu.type().render({ force: true }), { "data-key": id }),
        element("p", { class: "hint" }, label(menu.hint)),
      );
    const settingRow = (setting: SettingConfig) =>
      formGroup(
        label(setting.name ?? fieldOf(setting).label),
        inputFor(setting),
        label(setting.hint ?? fieldOf(setting).hint),
      );
    const about = element("p", { class: "hint" }, `${game.system.title} ${game.system.version}`);
    return [element("div", { class: "scrollable standard-form" }, menus.map(menuRow), settings.map(settingRow), about)];
  }

  override async _onFirstRender(): Promise<void> {
    events.on("setting", () => this.$element.matches(":focus-within") || this.$refresh());
  }
}
