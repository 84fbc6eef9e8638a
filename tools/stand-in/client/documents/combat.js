import { track } from "../activity.js";
import { DialogV2 } from "../applications/dialog.js";
import { Roll } from "../game/roll.js";
import { CONFIG, game, session } from "../globals.js";
import { Hooks } from "../hooks.js";
import { Document } from "./document.js";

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

  get visible() {
    return true;
  }

  prepareDerivedData() {
    this.setupTurns();
  }

  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(Math.min(this.turn, this.turns.length - 1), 0);
    this.current ??= turnState(this);
    this.previous ??= { round: null, turn: null, combatantId: null, tokenId: null };
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  async activate() {
    const others = game.combats.filter((other) => other.active && other !== this && other.scene === this.scene);
    await Combat.updateDocuments([
      ...others.map(({ id }) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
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

  async rollInitiative(ids, { formula, updateTurn = true } = {}) {
    const updates = [];
    const messages = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const message = { speaker: { alias: combatant.name }, flavor: "Initiative", rolls: [roll] };
      messages.push(CONFIG.ChatMessage.documentClass.applyMode(message, combatant.hidden ? "gm" : undefined));
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    await CONFIG.ChatMessage.documentClass.createDocuments(messages);
    return this;
  }

  rollAll(options) {
    const waiting = this.combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    noteTurn(this, options);
  }

  _onCreateDescendantDocuments(parent, field, documents, data, options) {
    noteTurn(this, options);
  }

  _onUpdateDescendantDocuments(parent, field, documents, changes, options) {
    noteTurn(this, options);
  }

  _onDeleteDescendantDocuments(parent, field, documents, ids, options) {
    noteTurn(this, options);
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}

function turnState({ round, turn, combatant }) {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

function noteTurn(combat, { turnEvents = true }) {
  const [previous, current] = [combat.current, turnState(combat)];
  combat.current = current;
  if (previous.round === current.round && previous.combatantId === current.combatantId) return;
  combat.previous = previous;
  if (turnEvents && combat.started) track(raiseTurnEvents(combat, previous, current));
}

/** The events run on each tab of the active GM, and only going forwards. */
async function raiseTurnEvents(combat, previous, current) {
  const newRound = current.round > previous.round;
  const forwards = newRound || (current.round === previous.round && current.turn >= previous.turn);
  if (game.user.isActiveGM && forwards) {
    const [ending, starting] = [previous, current].map(({ combatantId }) => combat.combatants.get(combatantId));
    if (ending) await combat._onEndTurn(ending, { round: previous.round, turn: previous.turn, skipped: false });
    if (newRound && previous.round > 0) await combat._onEndRound({ round: previous.round, skipped: false });
    if (newRound) await combat._onStartRound({ round: current.round, skipped: false });
    if (starting) await combat._onStartTurn(starting, { round: current.round, turn: current.turn, skipped: false });
  }
  Hooks.callAll("combatTurnChange", combat, previous, current);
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

  get isNPC() {
    return !this.hasPlayerOwner;
  }

  get visible() {
    return this.isOwner || !this.hidden;
  }

  prepareDerivedData() {
    this.name ||= this.token?.name ?? this.actor?.name ?? "Unknown";
    this.img ||= this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  _getInitiativeFormula() {
    return String(CONFIG.Combat.initiative.formula ?? game.system.initiative);
  }

  getInitiativeRoll(formula) {
    return new Roll(formula ?? this._getInitiativeFormula(), this.actor?.getRollData());
  }
}
