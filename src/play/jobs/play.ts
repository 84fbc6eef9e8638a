import type { Entry } from "../../data/card.ts";
import { abilityName } from "../../rules/mechanics/action.ts";
import { isSame } from "../../rules/record/changes.ts";
import { entersConflict } from "../../rules/resolution/commit.ts";
import type { DiceRequest } from "../../rules/record/events.ts";
import type { Inputs } from "../../rules/record/exchange.ts";
import { usesReach } from "../../rules/resolution/hinder.ts";
import type { Intent } from "../../rules/record/intent.ts";
import type { Plan } from "../../rules/resolution/plan.ts";
import { resolve, type Outcome } from "../../rules/resolution/resolve.ts";
import { exposure } from "../../rules/space/range.ts";
import { isInEncounter } from "../../rules/turns/order.ts";
import { Draft, type World } from "../../rules/record/world.ts";
import { maySeeDice, mayKnowOf } from "../knowledge.ts";
import type { Snapshot } from "../snapshot.ts";
import { newPileId } from "../write/piles.ts";
import { declarationOf } from "../declaration.ts";

export const newEntry = (intent: Intent, called = false): Entry => ({
  ...{ intent, called, means: "", refusal: null, overruled: null, opens: null },
  ...{ offers: [], luck: [], dice: [], rulings: [], events: [], regions: [] },
});

export const idMaker =
  (snapshot: Snapshot): Inputs["newId"] =>
  (kind) =>
    kind === "pile" ? newPileId(snapshot) : foundry.utils.randomID();

export const meansOf = ({ use }: Plan): string => abilityName(use) || use.wield.name || use.object.name;

function regionsCrossed({ scene, geometry }: Snapshot, { use }: Plan): string[] {
  if (!scene || !geometry || scene.regions.size === 0 || !usesReach(use)) return [];
  const elevation = geometry.toElevation(use.actor.place?.elevation ?? 0);
  const points = (exposure(use.world, use.actor, use.target)?.spaces ?? []).map((space) => ({
    ...geometry.centreOf(space),
    elevation,
  }));
  return scene.regions.filter((region) => points.some((point) => region.testPoint(point))).map(({ name }) => name);
}

/** Resolves entries one after another, each in the world that the last one left. */
export class Play {
  readonly draft: Draft;
  /** The new rolls that everyone may see. */
  readonly rolls: Roll[] = [];
  readonly #snapshot: Snapshot;

  constructor(snapshot: Snapshot, base: World, encounter = base.encounter) {
    this.#snapshot = snapshot;
    this.draft = new Draft(base, encounter);
  }

  async #roll(entry: Entry, { key, count, sides, by, purpose }: DiceRequest): Promise<void> {
    const kept = entry.dice.find((dice) => dice.key === key)?.faces ?? [];
    const roll = await new Roll(`${count - kept.length}d${sides}`).evaluate({ allowInteractive: false });
    const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    entry.dice = [...entry.dice.filter((dice) => dice.key !== key), { key, faces: [...kept, ...faces] }];
    const inTheOpen = (user: User) => maySeeDice(user, by, purpose) && (!by || mayKnowOf(user, this.#snapshot, by));
    // Dice against someone found blindly would show that someone was there.
    const telling = purpose === "chance" || !!declarationOf(entry.intent).blind;
    if (!telling && game.users.contents.every(inTheOpen)) this.rolls.push(roll);
  }

  /** The rules cannot wait for a roll, so they run again for each, with every die that is known so far. */
  async #resolve(entry: Entry): Promise<Outcome> {
    for (;;) {
      let wanted: DiceRequest | undefined;
      const dice = (request: DiceRequest) => {
        const faces = entry.dice.find(({ key }) => key === request.key)?.faces ?? [];
        if (faces.length < request.count) wanted ??= request;
        return Array.from({ length: request.count }, (_, index) => Math.min(faces[index] ?? 1, request.sides));
      };
      const answers = entry.offers.filter(({ taken }) => taken);
      const outcome = resolve(this.draft, entry.intent, {
        dice,
        answers,
        rulings: entry.rulings,
        newId: idMaker(this.#snapshot),
      });
      if (!wanted) return outcome;
      await this.#roll(entry, wanted);
    }
  }

  /** The record has to say where each token really is, or it would seem to have been moved since. */
  #snap(): void {
    const { geometry } = this.#snapshot;
    for (const creature of [...this.draft.changed.values()]) {
      const place = creature.place && geometry?.asStored(creature.place);
      if (place && !isSame(place, creature.place)) this.draft.put({ ...creature, place });
    }
  }

  async #entry(given: Entry): Promise<Entry> {
    if (given.called) return given;
    const entry = { ...given };
    const { plan, exchange, refusal } = await this.#resolve(entry);
    const opens = !!exchange && entersConflict(plan.use) && !isInEncounter(this.draft, plan.use.actor);
    const regions = regionsCrossed(this.#snapshot, plan);
    if (exchange) this.draft.adopt(exchange);
    this.#snap();
    return {
      ...entry,
      regions,
      means: meansOf(plan),
      events: exchange?.events ?? [],
      refusal: refusal?.reason ?? null,
      overruled: (exchange && plan.refusal?.reason) ?? null,
      opens: opens ? plan.bill.price : null,
    };
  }

  async entries(entries: Entry[]): Promise<Entry[]> {
    const played: Entry[] = [];
    for (const entry of entries) played.push(await this.#entry(entry));
    return played;
  }
}
