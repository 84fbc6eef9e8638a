import { changeSetting, houseRules } from "../../documents/settings.ts";
import { ApplicationBase } from "../../foundry/applications.ts";
import { HOUSE_RULE_CHOICES, OPTIONAL_EFFECTS, type HouseRules } from "../../rules/house-rules.ts";
import { isOneOf } from "../../rules/terms.ts";
import { templatePath } from "../../system.ts";

const RULES = Object.keys(HOUSE_RULE_CHOICES) as (keyof HouseRules)[];

function ruleView(id: keyof HouseRules) {
  const offered: readonly (string | number | boolean)[] = HOUSE_RULE_CHOICES[id];
  const effect = isOneOf(OPTIONAL_EFFECTS, id);
  const chosen = offered.indexOf(houseRules()[id]);
  const labels = offered.map((choice) => `RL.House.${effect ? "effect" : id}.${choice}`);
  const name = effect ? `RL.Term.${id}` : `RL.House.${id}.name`;
  return { id, effect, name, hint: `RL.House.${id}.hint`, labels, chosen };
}

/** Every ruling that a table can set. Only what differs from our defaults is stored. */
export class HouseRulesForm extends ApplicationBase {
  static override DEFAULT_OPTIONS = {
    id: "rl-house-rules",
    tag: "form",
    classes: ["rl", "rl-house"],
    window: { title: "RL.House.title", resizable: true },
    position: { width: 640, height: 720 },
    actions: { reset: HouseRulesForm.prototype.reset },
  };

  static override PARTS = {
    rules: { template: templatePath("settings/house-rules"), scrollable: [".rl-house-rules"] },
  };

  protected override async _prepareContext(): Promise<object> {
    const rules = RULES.map(ruleView);
    const groups = [
      { title: "RL.House.rulings", rules: rules.filter(({ effect }) => !effect) },
      { title: "RL.House.effects", rules: rules.filter(({ effect }) => effect) },
    ];
    return { groups };
  }

  protected override _onChangeForm(): void {
    const form = new FormData(this.element as HTMLFormElement);
    const picked = RULES.map((id) => [id, Number(form.get(id))] as const).filter(([, index]) => index > 0);
    const changed = Object.fromEntries(picked.map(([id, index]) => [id, HOUSE_RULE_CHOICES[id][index]]));
    void changeSetting("houseRules", changed);
  }

  async reset(): Promise<void> {
    await changeSetting("houseRules", {});
    await this.render();
  }
}
