import { SYSTEM_ID, templatePath } from "../../system.ts";
import { ApplicationBase } from "../../foundry/applications.ts";
import { inTurn } from "../../play/write/seat.ts";
import { deleteDocuments } from "./documents.ts";
import { runSelfCheck } from "./run.ts";

/** Asks, and shows the report. */
class SelfCheck extends ApplicationBase {
  static override DEFAULT_OPTIONS = {
    id: "rl-self-check",
    classes: ["rl", "rl-self-check"],
    window: { title: "RL.SelfCheck.title" },
    position: { width: 560, top: 60 },
    actions: { run: SelfCheck.#run, copy: SelfCheck.#copy },
  };

  static override PARTS = { check: { template: templatePath("self-check/window") } };

  // Shared, since Foundry makes a new window for each click on the menu.
  static #running = false;
  static #result: { report: string; failures: number } | undefined;

  protected override async _prepareContext(): Promise<object> {
    return { running: SelfCheck.#running, result: SelfCheck.#result, mayRun: game.user.isActiveGM };
  }

  static async #run(this: SelfCheck): Promise<void> {
    if (SelfCheck.#running) return;
    SelfCheck.#running = true;
    SelfCheck.#result = undefined;
    try {
      await this.render();
      SelfCheck.#result = await runSelfCheck();
    } finally {
      SelfCheck.#running = false;
      await (foundry.applications.instances.get(this.id) ?? this).render({ force: true });
    }
  }

  static async #copy(): Promise<void> {
    if (!SelfCheck.#result) return;
    await game.clipboard.copyPlainText(SelfCheck.#result.report);
    ui.notifications.info(game.i18n.localize("RL.SelfCheck.copied"));
  }
}

export function registerSelfCheck(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "RL.SelfCheck.title",
    label: "RL.SelfCheck.title",
    hint: "RL.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheck,
    restricted: true,
  });
}

/** Removes what a reload left of a check. It goes before the writer's work, which would take that for the table's own. */
export function clearSelfCheck(): void {
  if (game.user.isActiveGM) void inTurn(deleteDocuments);
}
