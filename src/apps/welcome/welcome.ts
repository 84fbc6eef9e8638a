import { systemPath, templatePath } from "../../system.ts";
import { changeSetting } from "../../documents/settings.ts";
import { ApplicationBase } from "../../foundry/applications.ts";
import { shippedUuid } from "../../foundry/compendiums.ts";
import { loadDocument, openSheet } from "../../foundry/documents.ts";
import { openBuilder } from "../builder/builder.ts";
import { readyFight } from "./ready-fight.ts";
import { once } from "../shared/repeats.ts";

async function quickStart(): Promise<void> {
  const entry = await loadDocument(shippedUuid("rules", "JournalEntry", "quickStart"));
  if (entry instanceof JournalEntry) await openSheet(entry);
}

async function toReadyFight(this: Welcome): Promise<void> {
  await readyFight();
  await this.close();
}

const ICONS = { readyFight: "macros/readyFight", quickStart: "types/feature", builder: "macros/builder" };

class Welcome extends ApplicationBase {
  static override DEFAULT_OPTIONS = {
    id: "rl-welcome",
    classes: ["rl", "rl-welcome"],
    window: { title: "RL.Welcome.title" },
    position: { width: 480 },
    actions: { readyFight: once(toReadyFight), quickStart: once(quickStart), builder: once(openBuilder) },
  };

  static override PARTS = { welcome: { template: templatePath("welcome/welcome") } };

  protected override async _prepareContext(): Promise<object> {
    const steps = Object.entries(ICONS).map(([id, icon]) => ({
      id,
      img: systemPath(`assets/${icon}.svg`),
      name: game.i18n.localize(`RL.Welcome.${id}.name`),
      hint: game.i18n.localize(`RL.Welcome.${id}.hint`),
    }));
    return { steps };
  }

  protected override _onClose(...options: Parameters<ApplicationBase["_onClose"]>): void {
    super._onClose(...options);
    if (game.user.isGM) void changeSetting("welcomed", true);
  }
}

export async function openWelcome(): Promise<void> {
  await new Welcome().render({ force: true });
}
