import { update } from "../../foundry/documents.ts";
import type { CreatureId } from "../../rules/creature.ts";
import type { Price } from "../../rules/mechanics/action.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { shareTurn } from "../creatures.ts";
import { sendIntents } from "../send.ts";

export interface Opening {
  /** Those who are not Aware, and the DL of the Observe roll that would save them, if they get one. */
  ambushed?: CreatureId[];
  dl?: number | undefined;
  /** The action that opened the fight, which its user's first turn pays for. */
  opener?: { by: CreatureId; price: Price } | undefined;
  /** Like creatures roll Priority each for itself, and so take separate turns. */
  apart?: boolean;
}

export const SECONDS_PER_ROUND = 5;

const zealOf = ({ actor }: Combatant): number => actor?.creature.skills.zeal ?? 0;

function isDown({ actor, isDefeated }: Combatant): boolean {
  return isDefeated || (actor?.statuses.has("unconscious") ?? false);
}

/** One roll for each combatant, or for each group of unlinked copies of one actor. */
function priorityRolls(combatants: Combatant[], apart = false): Intent[] {
  const groups = new Map<unknown, CreatureId[]>();
  for (const { actor, actorId } of combatants) {
    const group = apart ? actor : actorId;
    if (actor) groups.set(group, [...new Set([...(groups.get(group) ?? []), actor.uuid])]);
  }
  return [...groups.values()].map(([by = "", ...targets]) => ({
    action: "priority",
    by,
    targets,
    overrule: game.user.isGM,
  }));
}

export class RisingCombat extends Combat {
  /** Called with no `this`. Copies of one actor stay together, so that they can share a turn. */
  protected override _sortCombatants(a: Combatant, b: Combatant): number {
    const priority = ({ initiative }: Combatant) => initiative ?? -Number.MAX_VALUE;
    const name = ({ actorId, id }: Combatant) => `${actorId} ${id}`;
    return priority(b) - priority(a) || zealOf(b) - zealOf(a) || (name(a) < name(b) ? -1 : 1);
  }

  #ask(intents: Intent[]): Promise<void> {
    return sendIntents(intents, { combat: this.id ?? "", scene: this.scene?.id ?? game.scenes.current?.id ?? "" });
  }

  /** Priority is a Zeal roll, with every modifier that the rules give it. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    await this.#ask(
      priorityRolls(this.combatants.filter(({ id, isOwner }) => isOwner && [ids].flat().includes(id ?? ""))),
    );
    return this;
  }

  override async startCombat({ ambushed = [], dl, opener, apart }: Opening = {}): Promise<this> {
    const ids = new Set(this.combatants.contents.flatMap(({ actor }) => actor?.uuid ?? []));
    const entrances = [...ids].map((by): Intent => {
      const { major, minor } = opener?.by === by ? opener.price : {};
      return { action: "enter", by, ambushed: ambushed.includes(by), dl, pools: { major, minor } };
    });
    await this.#ask([
      ...priorityRolls(
        this.combatants.filter(({ initiative }) => initiative === null),
        apart,
      ),
      ...entrances,
    ]);
    return super.startCombat();
  }

  /** Passes over the fallen, and the rest of a group that has just had its shared turn. */
  override async nextTurn(): Promise<this> {
    const { turns, combatant } = this;
    const from = this.turn ?? -1;
    const acts = (step: number) => {
      const next = turns[(from + step) % turns.length];
      return !!next && !isDown(next) && (from + step >= turns.length || !shareTurn(next, combatant ?? undefined));
    };
    const step = turns.map((_, index) => index + 1).find(acts) ?? 1;
    if (step === 1 || !this.started) return super.nextTurn();
    const [round, turn] = [this.round + Math.floor((from + step) / turns.length), (from + step) % turns.length];
    await update(
      this,
      { round, turn },
      { direction: 1, worldTime: { delta: (round - this.round) * SECONDS_PER_ROUND } },
    );
    return this;
  }
}
