import type { Data, Stored } from "../../shared/objects.ts";
import { DialogV2 } from "../applications/dialog.ts";
import { CONFIG, game, session } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import type { Actor } from "./actor.ts";
import type { DocumentCollection } from "./collections.ts";
import { Document } from "./document.ts";
import type { WriteOptions } from "./requests.ts";
import type { Scene } from "./scene.ts";
import type { TokenDocument } from "./token.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

const stateOf = ({ round, turn, combatant }: Combat): TurnState => ({
  ...{ round, turn },
  combatantId: combatant?.id ?? null,
  tokenId: combatant?.tokenId ?? null,
});

/** Only core's own steps raise `combatTurn` and `combatRound`, one of them for a step, before its write. */
async function step<Encounter extends Combat>(
  combat: Encounter,
  hook: string,
  changes: Data,
  direction: 1 | -1,
): Promise<Encounter> {
  const options = { direction, worldTime: { delta: hook === "combatRound" ? direction * CONFIG.time.roundTime : 0 } };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

export class Combat extends Document {
  static override documentName = "Combat";

  declare readonly _source: Stored & { scene: string | null };
  declare readonly scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  get started(): boolean {
    return this.round > 0;
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  override prepareDerivedData(): void {
    this.setupTurns();
  }

  setupTurns(): Combatant[] {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    this.previous = this.current ?? stateOf(this);
    this.current = stateOf(this);
    return this.turns;
  }

  _sortCombatants(this: void, a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  activate(options?: WriteOptions): Promise<Document[]> {
    const others = game.combats.filter((other) => other.isActive && other !== this);
    const updates = [...others.map(({ id }) => ({ _id: id, active: false })), { _id: this.id, active: true }];
    return this.$class.updateDocuments(updates, options);
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    if (this.round === 0 || turn >= this.turns.length) return this.nextRound();
    return step(this, "combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn(): Promise<this> {
    if (this.round === 0) return this;
    return this.turn ? step(this, "combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  async nextRound(): Promise<this> {
    return step(this, "combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return step(this, "combatRound", { round: this.round - 1, turn }, -1);
  }

  async endCombat(): Promise<this> {
    const content = "<p>End this encounter and empty the turn order?</p>";
    if (await DialogV2.confirm({ window: { title: "End encounter" }, content })) await this.delete();
    return this;
  }

  async rollInitiative(_ids: string[], _options?: Data): Promise<this> {
    throw new Error("The stand-in has no initiative formula: a system has to roll by itself.");
  }

  rollAll(options?: Data): Promise<this> {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  override _onUpdate(changes: Data, options: WriteOptions, userId: string): void {
    super._onUpdate(changes, options, userId);
    if ("round" in changes || "turn" in changes) Hooks.callAll("combatTurnChange", this, this.previous, this.current);
  }
}

export class Combatant extends Document {
  static override documentName = "Combatant";

  declare readonly parent: Combat;
  declare name: string;
  declare img: string;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  /**
   * When the order changes, the turn stays with its combatant, or passes to the next if that one is deleted. The new
   * index rides on this operation as `combatTurn`, worked out before it is sent, and raises no `updateCombat`.
   */
  static override $preOperation(entries: Stored[], options: WriteOptions): void {
    const combat = options.parent as Combat;
    if (session.switches.combatTurnOption === "overwritten") delete options.combatTurn;
    if (combat.turn === null || !combat.combatant || options.combatTurn !== undefined) return;
    const after = combat.turns.flatMap((combatant) => {
      const entry = entries.find(({ _id }) => _id === combatant.id);
      if (!entry) return [combatant];
      return options.action === "delete" ? [] : [combatant.clone(entry, { keepId: true })];
    });
    if (options.action === "create") after.push(...entries.map((data) => new this(data, { parent: combat })));
    const ids = after.sort(combat._sortCombatants).map(({ id }) => id);
    const heir = combat.turns.slice(combat.turn).find(({ id }) => ids.includes(id));
    const turn = heir ? ids.indexOf(heir.id) : 0;
    if (turn !== combat.turn) options.combatTurn = turn;
  }

  get combat(): Combat {
    return this.parent;
  }

  get $sceneId(): string | null {
    return this.sceneId ?? this.parent._source.scene;
  }

  get token(): TokenDocument | null {
    return game.scenes.get(this.$sceneId)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get isDefeated(): boolean {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }
}
