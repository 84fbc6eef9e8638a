import { DialogV2 } from "../applications/dialog.ts";
import { CONFIG, game, session } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { Document } from "./document.ts";

export class Combat extends Document {
  static documentName = "Combat";

  get started() {
    return this.round > 0;
  }

  get combatant() {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get isActive() {
    return this.active && (!this.scene || this.scene === game.scenes.current);
  }

  prepareDerivedData() {
    this.setupTurns();
  }

  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  async startCombat() {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async $go(hook, changes, direction) {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    if (this.round === 0 || turn >= this.turns.length) return this.nextRound();
    return this.$go("combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn() {
    if (this.round === 0) return this;
    return this.turn ? this.$go("combatTurn", { round: this.round, turn: this.turn - 1 }, -1) : this.previousRound();
  }

  async nextRound() {
    return this.$go("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  async previousRound() {
    if (this.round === 0) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this.$go("combatRound", { round: this.round - 1, turn }, -1);
  }

  async endCombat() {
    const content = "<p>End this encounter and empty the turn order?</p>";
    if (await DialogV2.confirm({ window: { title: "End encounter" }, content })) await this.delete();
    return this;
  }

  async rollInitiative() {
    throw new Error("The stand-in has no initiative formula: a system has to roll by itself.");
  }

  rollAll(options) {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }
}

export class Combatant extends Document {
  static documentName = "Combatant";

  /**
   * When the order changes, the turn stays with its combatant, or passes to the next if that one is deleted. The new
   * index rides on this operation as `combatTurn`, worked out before it is sent, and raises no `updateCombat`.
   */
  static $preOperation(entries, options) {
    const { parent: combat, action } = options;
    if (!combat.combatant || options.combatTurn !== undefined) return;
    const after = combat.turns.flatMap((combatant) => {
      const entry = entries.find((candidate) => (candidate._id ?? candidate) === combatant.id);
      if (!entry) return [combatant];
      return action === "delete" ? [] : [combatant.clone(entry, { keepId: true })];
    });
    if (action === "create") after.push(...entries.map((data) => new this(data, { parent: combat })));
    const ids = after.sort(combat._sortCombatants).map(({ id }) => id);
    const heir = combat.turns.slice(combat.turn).find(({ id }) => ids.includes(id));
    const turn = heir ? ids.indexOf(heir.id) : 0;
    if (turn !== combat.turn) options.combatTurn = turn;
  }

  get combat() {
    return this.parent;
  }

  get token() {
    const scene = session.collections.Scene.get(this.sceneId ?? this.parent?._source.scene);
    return scene?.tokens.get(this.tokenId) ?? null;
  }

  get actor() {
    return this.token?.actor ?? game.actors.get(this.actorId) ?? null;
  }

  get isDefeated() {
    return this.defeated || Boolean(this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED));
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }
}
