import type { RisingActor } from "../../documents/actor.ts";
import { templatePath } from "../../system.ts";
import { words } from "../../documents/words.ts";
import { ApplicationBase } from "../../foundry/applications.ts";
import { restoredBy } from "../../rules/actions/downtime/rest.ts";
import type { Price } from "../../rules/mechanics/action.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { term } from "../../rules/phrase.ts";
import { left, stat } from "../../rules/body/stats.ts";
import { isOneOf } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { sendIntents } from "../../play/send.ts";
import { readField, readWhole } from "../shared/typed.ts";
import { selectionOrParty } from "./party.ts";

const SHOWN = ["grit", "energy", "resolve", "luck"] as const;

const readAmount = (text: string) => [readWhole(text)].find((value = -1) => value >= 0);

/** What a rest would give each creature back, which the GM can change before it is taken. */
class RestDialog extends ApplicationBase {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["rl", "rl-rest"],
    window: { title: "RL.Action.rest" },
    position: { width: 520 },
    form: { handler: RestDialog.#submit, closeOnSubmit: true },
  };

  static override PARTS = { form: { template: templatePath("encounter/rest") } };

  #long = false;
  #rows: { actor: RisingActor; rests: boolean; changed: Price }[];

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

  protected override _onChangeForm(_: unknown, event: Event): void {
    const {
      name,
      value,
      checked,
      dataset: { row: index, pool = "" },
    } = event.target as HTMLInputElement;
    const row = this.#rows[Number(index)];
    if (name === "length") {
      this.#long = value === "long";
      for (const each of this.#rows) each.changed = {};
    } else if (row && isOneOf(SHOWN, pool)) {
      const amount = readField(words(term(pool)), value, readAmount);
      if (amount !== undefined) row.changed[pool] = amount;
    } else if (row) row.rests = checked;
    void this.render();
  }

  static async #submit(this: RestDialog): Promise<void> {
    // Taking the rows makes a second submit find none.
    const resting = this.#rows.splice(0).filter(({ rests }) => rests);
    const intentOf = ({ actor, changed }: (typeof resting)[number]): Intent => ({
      action: "rest",
      by: actor.uuid,
      long: this.#long,
      pools: Object.keys(changed).length > 0 ? changed : undefined,
    });
    void sendIntents(resting.map(intentOf));
  }
}

export async function openRest(actors = selectionOrParty()): Promise<void> {
  if (actors.length === 0) return warn(game.i18n.localize("RL.Table.nobodySelected"));
  await new RestDialog(actors).render({ force: true });
}
