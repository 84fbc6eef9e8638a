import { changeSetting, houseRules } from "../../documents/settings.ts";
import { ApplicationBase, type RenderOptions } from "../../foundry/applications.ts";
import { DEFAULT_RULES, HOUSE_RULE_CHOICES, OPTIONAL_EFFECTS, type HouseRules } from "../../rules/house-rules.ts";
import { isOneOf } from "../../rules/terms.ts";
import { SYSTEM_ID, templatePath } from "../../system.ts";
import type { Edit } from "../shared/form/edit.ts";
import { Fields } from "../shared/form/fields.ts";
import { FormMixin } from "../shared/form/form.ts";
import { followWhileOpen } from "../shared/redraw.ts";

const RULES = Object.keys(HOUSE_RULE_CHOICES) as (keyof HouseRules)[];

function ruleView(id: keyof HouseRules) {
  const offered: readonly (string | number | boolean)[] = HOUSE_RULE_CHOICES[id];
  const effect = isOneOf(OPTIONAL_EFFECTS, id);
  const chosen = offered.indexOf(houseRules()[id]);
  const labels = offered.map((choice) => `RL.House.${effect ? "effect" : id}.${choice}`);
  const name = effect ? `RL.Term.${id}` : `RL.House.${id}.name`;
  return { id, effect, name, hint: `RL.House.${id}.hint`, labels, chosen };
}

/** Only what differs from our defaults is stored. It is stored whole, so all the lists are one field, saved in order. */
async function saveRule({ dataset, text }: Edit): Promise<void> {
  const choiceOf = (id: keyof HouseRules) =>
    id === dataset.rule ? HOUSE_RULE_CHOICES[id][Number(text)] : houseRules()[id];
  const changed = RULES.filter((id) => choiceOf(id) !== DEFAULT_RULES[id]);
  await changeSetting("houseRules", Object.fromEntries(changed.map((id) => [id, choiceOf(id)])));
}

/** Every ruling that a table can set. */
class HouseRulesForm extends FormMixin(ApplicationBase) {
  static override DEFAULT_OPTIONS = {
    id: "rl-house-rules",
    tag: "form",
    classes: ["rl", "rl-house"],
    window: { title: "RL.House.title", resizable: true },
    position: { width: 640, height: 720 },
    actions: { reset: HouseRulesForm.#reset },
  };

  static override PARTS = {
    rules: { template: templatePath("settings/house-rules"), scrollable: [".rl-house-rules"] },
  };

  readonly fields = new Fields(this, saveRule);

  protected override async _prepareContext(): Promise<object> {
    const rules = RULES.map(ruleView);
    const groups = [
      { title: "RL.House.rulings", rules: rules.filter(({ effect }) => !effect) },
      { title: "RL.House.effects", rules: rules.filter(({ effect }) => effect) },
    ];
    return { groups };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    followWhileOpen(this);
  }

  static async #reset(this: HouseRulesForm): Promise<void> {
    await this.fields.accepted();
    await changeSetting("houseRules", {});
    await this.render();
  }
}

export function registerHouseRulesMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "houseRulesMenu", {
    name: "RL.House.title",
    label: "RL.House.title",
    hint: "RL.House.hint",
    icon: "fa-solid fa-scale-balanced",
    type: HouseRulesForm,
    restricted: true,
  });
}
