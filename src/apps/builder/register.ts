import { skills } from "../../data/models/actors.ts";
import { listOf, text, type SchemaOf } from "../../data/models/fields.ts";
import { Model } from "../../foundry/data.ts";
import { addDirectoryButton } from "../shared/directory-button.ts";
import { openBuilder } from "./builder.ts";
import type { Choices } from "./choices.ts";
import { openQuickCreature } from "./quick-creature.ts";

class ProposalModel extends Model {
  static override defineSchema(): SchemaOf<Choices> {
    return {
      name: text(),
      species: text(),
      speciesName: text(),
      option: text(),
      skills: skills(),
      weapon: text(),
      second: text(),
      armor: text(),
      extras: listOf(text()),
    };
  }
}

export function registerBuilder(): void {
  Object.assign(CONFIG.ChatMessage.dataModels, { proposal: ProposalModel });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addDirectoryButton(element, "builder", "RL.Builder.title", openBuilder);
    if (game.user.isGM) addDirectoryButton(element, "quickCreature", "RL.Quick.title", openQuickCreature);
  });
}
