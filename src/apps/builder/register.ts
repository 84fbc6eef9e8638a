import { schemaOf } from "../../data/fields.ts";
import { Model } from "../../foundry/data.ts";
import { addDirectoryButton } from "../shared/directory-button.ts";
import { openBuilder } from "./builder.ts";
import { PROPOSAL } from "./choices.ts";
import { openQuickCreature } from "./quick-creature.ts";

class ProposalModel extends Model {
  static override defineSchema() {
    return schemaOf(PROPOSAL);
  }
}

export function registerBuilder(): void {
  Object.assign(CONFIG.ChatMessage.dataModels, { proposal: ProposalModel });
  Hooks.on("renderActorDirectory", (_directory, element) => {
    addDirectoryButton(element, "builder", "RL.Builder.title", openBuilder);
    if (game.user.isGM) addDirectoryButton(element, "quickCreature", "RL.Quick.title", openQuickCreature);
  });
}
