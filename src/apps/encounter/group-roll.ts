import type { RisingActor } from "../../documents/actor.ts";
import { ApplicationBase } from "../../foundry/applications.ts";
import { worldActors } from "../../foundry/game.ts";
import { warn } from "../../play/notify.ts";
import { sendIntents } from "../../play/send.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { isOneOf, SKILLS, type Skill } from "../../rules/terms.ts";
import { templatePath } from "../../system.ts";
import { dlIn, isBlank, type Edit } from "../shared/form/edit.ts";
import { Fields } from "../shared/form/fields.ts";
import { FormMixin } from "../shared/form/form.ts";
import { selectionOrParty } from "./party.ts";

/** Asks several players for one Skill roll, on one card. */
class GroupRollDialog extends FormMixin(ApplicationBase) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["rl", "rl-form"],
    window: { title: "RL.GroupRoll.title" },
    position: { width: 420 },
    form: { handler: GroupRollDialog.#submit },
  };

  static override PARTS = { form: { template: templatePath("encounter/group-roll"), scrollable: [".rl-dialog-body"] } };

  readonly fields = new Fields(this, (edit) => this.#choose(edit));

  #skill: Skill = "observe";
  #dl: number | undefined;
  readonly #rows: { actor: RisingActor; rolls: boolean }[];

  constructor(meant: RisingActor[]) {
    super();
    const actors = new Set([...worldActors().filter((actor) => actor.is("character")), ...meant]);
    this.#rows = [...actors].map((actor) => ({ actor, rolls: meant.includes(actor) }));
  }

  protected override async _prepareContext(): Promise<object> {
    return {
      dl: this.#dl,
      skills: SKILLS.map((id) => ({ id, label: `RL.Term.${id}`, chosen: id === this.#skill })),
      rows: this.#rows.map(({ actor, rolls }) => ({ name: (actor.token ?? actor).name, rolls })),
    };
  }

  #choose(edit: Edit): void {
    const row = this.#rows[Number(edit.dataset.row)];
    if (row) row.rolls = edit.checked;
    else if (edit.field === "dl") this.#dl = isBlank(edit) ? undefined : dlIn(edit);
    else if (isOneOf(SKILLS, edit.text)) this.#skill = edit.text;
  }

  static #submit(this: GroupRollDialog): Promise<void> {
    return this.fields.submit(async () => {
      const intents = this.#rows
        .filter(({ rolls }) => rolls)
        .map(({ actor }): Intent => ({ action: "skill", by: actor.uuid, skill: this.#skill, dl: this.#dl }));
      if (intents.length === 0) return warn(game.i18n.localize("RL.GroupRoll.nobody"));
      void sendIntents(intents, { called: true });
      await this.close();
    });
  }
}

export async function openGroupRoll(): Promise<void> {
  await new GroupRollDialog(selectionOrParty()).render({ force: true });
}
