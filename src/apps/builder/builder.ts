import { words } from "../../documents/words.ts";
import { createMessage } from "../../foundry/documents.ts";
import { isOneOf, SKILLS } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { toggled, type Edit } from "../shared/form/edit.ts";
import { once } from "../shared/repeats.ts";
import { ActorForm } from "./actor-form.ts";
import { builderView, playableSpecies } from "./builder-view.ts";
import { characterFrom } from "./character.ts";
import { blankChoices } from "../../data/proposal.ts";
import { declinedOf, forgetDeclined, type Declined } from "./declined.ts";
import { summaryOf } from "./summary.ts";
import { templatePath } from "../../system.ts";

const TEXT_CHOICES = ["name", "species", "speciesName", "option", "weapon", "second", "armor"] as const;

const mayCreate = (): boolean => game.user.can("ACTOR_CREATE");

class CharacterBuilder extends ActorForm {
  static override DEFAULT_OPTIONS = {
    id: "rl-builder",
    classes: ["rl-builder"],
    window: { title: "RL.Builder.title" },
    position: { width: 900, height: 720 },
    actions: { discard: once(CharacterBuilder.#discard) },
  };

  static override PARTS = {
    choices: { template: templatePath("builder/builder"), scrollable: [""] },
    ...ActorForm.PARTS,
  };

  #choices = blankChoices();
  #touched = false;
  /** The declined proposal that the choices started from. */
  #declined: Declined | undefined;

  /** Choices that the user is working on are never replaced. */
  #takeUpDeclined(): void {
    if (this.#touched) return;
    [this.#declined] = declinedOf(game.user);
    this.#choices = { ...blankChoices(), ...structuredClone(this.#declined?.choices) };
  }

  async #startAfresh(): Promise<void> {
    if (this.#declined) await forgetDeclined(game.user, this.#declined);
    this.#touched = false;
  }

  static async #discard(this: CharacterBuilder): Promise<void> {
    await this.#startAfresh();
    await this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    this.#takeUpDeclined();
    this.#choices.species ||= playableSpecies(this.catalog)[0]?.uuid ?? "";
    const { faults, made, price } = await characterFrom(this.#choices, game.user, this.catalog);
    return {
      ...(await builderView(this.#choices, this.catalog)),
      ...{ price, name: this.#choices.name, summary: made && summaryOf(made) },
      declined: this.#declined?.choices.name,
      faults: faults.map((fault) => words(fault)),
      submit: mayCreate() ? "RL.Builder.create" : "RL.Builder.propose",
    };
  }

  protected override choose({ field, text, checked }: Edit): void {
    const choices = this.#choices;
    this.#touched = true;
    if (field === "species") choices.option = "";
    if (field === "extras") choices.extras = toggled(choices.extras, text, checked);
    else if (isOneOf(SKILLS, field)) choices.skills[field] = Number(text);
    else if (isOneOf(TEXT_CHOICES, field)) choices[field] = text;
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
    await this.#startAfresh();
    return true;
  }
}

let builder: CharacterBuilder | undefined;

export const openBuilder = (): Promise<void> => (builder ??= new CharacterBuilder()).open();
