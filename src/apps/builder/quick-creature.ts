import { speciesFault } from "../../documents/species-items.ts";
import { words } from "../../documents/words.ts";
import { LIMITS } from "../../rules/limits.ts";
import { say, type Phrase } from "../../rules/phrase.ts";
import { isOneOf, recordOf, SKILLS } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { gearOptions } from "./builder-view.ts";
import { PLAIN_HUMANOID } from "./character.ts";
import { copyOf, loadItem, makeActor, type Made } from "./make-actor.ts";
import { ActorForm } from "./actor-form.ts";
import type { Edit } from "../shared/form/edit.ts";
import { refusesPlayer } from "../shared/only-gm.ts";
import { summaryOf } from "./summary.ts";
import { templatePath } from "../../system.ts";

const HIGHEST_TIER = 10;

const numbers = (least: number, most: number, chosen: number) =>
  Array.from({ length: most - least + 1 }, (_, index) => ({ value: least + index, chosen: least + index === chosen }));

class QuickCreature extends ActorForm {
  static override DEFAULT_OPTIONS = {
    id: "rl-quick-creature",
    classes: ["rl-quick"],
    window: { title: "RL.Quick.title" },
    position: { width: 620, height: 460 },
  };

  static override PARTS = {
    choices: { template: templatePath("builder/quick-creature"), scrollable: [""] },
    ...ActorForm.PARTS,
  };

  #choices = { name: "", form: PLAIN_HUMANOID, option: "", size: 0, tier: 2, weapon: "" };

  async #build(): Promise<{ fault?: Phrase; made?: Made; options?: { id: string; label: string }[] }> {
    const { name, size, tier } = this.#choices;
    const [form, weapon] = await Promise.all([this.#choices.form, this.#choices.weapon].map(loadItem));
    if (!form?.is("species")) return { fault: say("RL.Quick.noForm") };
    const species = copyOf(form);
    const { options } = species.system;
    const option = (options.find(({ id }) => id === this.#choices.option) ?? options[0])?.id ?? "";
    const fault = speciesFault(species, option);
    if (fault) return { fault };
    const gear = weapon?.is("weapon") ? [weapon] : [];
    const design = {
      name: name.trim() || form.name,
      species,
      option,
      size,
      skills: recordOf(SKILLS, () => tier),
      gear,
    };
    return { options, made: await makeActor({ ...design, type: "creature" }, this.catalog) };
  }

  protected override async _prepareContext(): Promise<object> {
    const { name, form, option, size, tier, weapon } = this.#choices;
    const { fault, made, options = [] } = await this.#build();
    const ofType = (type: string) => this.catalog.filter((listing) => listing.type === type);
    return {
      name,
      forms: ofType("species").map((listing) => ({ ...listing, chosen: listing.uuid === form })),
      options: options.map(({ id, label }) => ({ id, label, chosen: id === option })),
      sizes: numbers(-LIMITS.size, LIMITS.size, size),
      tiers: numbers(1, HIGHEST_TIER, tier),
      weapons: gearOptions(ofType("weapon"), weapon),
      summary: made && summaryOf(made),
      faults: fault ? [words(fault)] : [],
      submit: "RL.Quick.create",
    };
  }

  protected override choose({ field, text }: Edit): void {
    const choices = this.#choices;
    if (field === "form") choices.size = this.catalog.find(({ uuid }) => uuid === text)?.size ?? choices.size;
    if (field === "size" || field === "tier") choices[field] = Number(text);
    else if (isOneOf(["name", "form", "option", "weapon"] as const, field)) choices[field] = text;
  }

  protected override async make(): Promise<boolean> {
    const { fault, made } = await this.#build();
    if (fault) warn(words(fault));
    if (!made || !(await Actor.create(made.data, { renderSheet: true }))) return false;
    this.#choices.name = "";
    return true;
  }
}

let quickCreature: QuickCreature | undefined;

export async function openQuickCreature(): Promise<void> {
  if (!refusesPlayer("RL.Quick.title")) await (quickCreature ??= new QuickCreature()).open();
}
