import type { RisingActor } from "../../documents/actor.ts";
import { templatePath } from "../../system.ts";
import { words } from "../../documents/words.ts";
import { ApplicationBase, type RenderOptions } from "../../foundry/applications.ts";
import { restoredBy } from "../../rules/actions/downtime/rest.ts";
import type { Price } from "../../rules/mechanics/action.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { LIMITS } from "../../rules/limits.ts";
import { term } from "../../rules/phrase.ts";
import { left, stat } from "../../rules/body/stats.ts";
import { isOneOf } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { sendIntents } from "../../play/send.ts";
import { numberIn, type Edit } from "../shared/form/edit.ts";
import { Fields } from "../shared/form/fields.ts";
import { FormMixin } from "../shared/form/form.ts";
import { followWhileOpen } from "../shared/redraw.ts";
import { selectionOrParty } from "./party.ts";

const SHOWN = ["grit", "energy", "resolve", "luck"] as const;

/** What a rest would give each creature back, which the GM can change before it is taken. */
class RestDialog extends FormMixin(ApplicationBase) {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["rl", "rl-rest"],
    window: { title: "RL.Action.rest" },
    position: { width: 520 },
    form: { handler: RestDialog.#submit },
  };

  static override PARTS = { form: { template: templatePath("encounter/rest"), scrollable: [".rl-dialog-body"] } };

  readonly fields = new Fields(this, (edit) => this.#choose(edit));

  #long = false;
  readonly #rows: { actor: RisingActor; rests: boolean; changed: Price }[];

  constructor(actors: RisingActor[]) {
    super();
    this.#rows = actors.map((actor) => ({ actor, rests: true, changed: {} }));
  }

  protected override async _prepareContext(): Promise<object> {
    const rows = this.#rows.map(({ actor: { creature, token }, rests, changed }, index) => {
      const amounts = { ...restoredBy(creature, this.#long), ...changed };
      const pools = SHOWN.map((pool) => ({
        pool,
        label: words(term(pool)),
        amount: amounts[pool],
        left: left(creature, pool),
        most: stat(creature, pool),
      }));
      return { index, name: (token ?? creature).name, rests, pools };
    });
    return { rows, long: this.#long, isGM: game.user.isGM, pools: SHOWN.map((pool) => words(term(pool))) };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    followWhileOpen(this);
  }

  #choose(edit: Edit): void {
    const { field, text, checked, dataset } = edit;
    const row = this.#rows[Number(dataset.row)];
    if (row && isOneOf(SHOWN, field))
      row.changed[field] = numberIn(edit, { min: 0, max: LIMITS.amount, integer: true });
    else if (row) row.rests = checked;
    else {
      this.#long = text === "long";
      for (const each of this.#rows) each.changed = {};
    }
  }

  static #submit(this: RestDialog): Promise<void> {
    return this.fields.submit(async () => {
      const resting = this.#rows.filter(({ rests }) => rests);
      if (resting.length === 0) return warn(game.i18n.localize("RL.Rest.nobody"));
      const intentOf = ({ actor, changed }: (typeof resting)[number]): Intent => ({
        action: "rest",
        by: actor.uuid,
        long: this.#long,
        pools: Object.keys(changed).length > 0 ? changed : undefined,
      });
      void sendIntents(resting.map(intentOf));
      await this.close();
    });
  }
}

export async function openRest(actors = selectionOrParty()): Promise<void> {
  if (actors.length === 0) return warn(game.i18n.localize("RL.Table.nobodySelected"));
  await new RestDialog(actors).render({ force: true });
}
