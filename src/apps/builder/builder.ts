import { words } from "../../documents/words.ts";
import { createMessage } from "../../foundry/documents.ts";
import { recordOf, SKILLS } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { builderView, playableSpecies } from "./builder-view.ts";
import { characterFrom } from "./character.ts";
import { blankChoices } from "./choices.ts";
import { Maker } from "./maker.ts";
import { summaryOf } from "./summary.ts";
import { templatePath } from "../../system.ts";

const mayCreate = (): boolean => game.user.can("ACTOR_CREATE");

class CharacterBuilder extends Maker {
  static override DEFAULT_OPTIONS = {
    id: "rl-builder",
    classes: ["rl-builder"],
    window: { title: "RL.Builder.title" },
    position: { width: 900, height: 720 },
  };

  static override PARTS = { choices: { template: templatePath("builder/builder"), scrollable: [""] }, ...Maker.PARTS };

  #choices = blankChoices();

  protected override async _prepareContext(): Promise<object> {
    this.#choices.species ||= playableSpecies(this.catalog)[0]?.uuid ?? "";
    const { faults, made, price } = await characterFrom(this.#choices, game.user, this.catalog);
    return {
      ...(await builderView(this.#choices, this.catalog)),
      ...{ price, name: this.#choices.name, summary: made && summaryOf(made) },
      faults: faults.map((fault) => words(fault)),
      submit: mayCreate() ? "RL.Builder.create" : "RL.Builder.propose",
    };
  }

  protected override read(entered: (name: string) => string, form: FormData): void {
    const sameSpecies = entered("species") === this.#choices.species;
    this.#choices = {
      ...recordOf(["name", "species", "speciesName", "weapon", "second", "armor"], entered),
      option: sameSpecies ? entered("option") : "",
      skills: recordOf(SKILLS, (skill) => Number(entered(skill))),
      extras: form.getAll("extras").map(String),
    };
  }

  protected override async make(): Promise<boolean> {
    const { faults, made } = await characterFrom(this.#choices, game.user, this.catalog);
    if (faults.length > 0 || !made) {
      warn(faults.map((fault) => words(fault)).join(" "));
      return false;
    }
    const proposal = { type: "proposal", system: this.#choices, speaker: { alias: game.user.name } };
    const created = mayCreate()
      ? await Actor.create(made.data, { renderSheet: true })
      : await createMessage(proposal, { messageMode: "gm" });
    if (!created) return false;
    if (!mayCreate()) ui.notifications.info(game.i18n.localize("RL.Builder.sent"));
    this.#choices = blankChoices();
    return true;
  }
}

const builder = new CharacterBuilder();

export const openBuilder = (): Promise<void> => builder.open();
