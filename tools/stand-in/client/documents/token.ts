import { deepClone, getProperty } from "../../shared/objects.ts";
import { syntheticActor } from "../../shared/store.ts";
import { centerOf, footprint, pixelSize, snapped } from "../canvas/footprint.ts";
import { canvas, CONFIG, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { Document } from "./document.ts";
import { move, planMovement, positionOf } from "./movement.ts";

export class TokenDocument extends Document {
  static documentName = "Token";

  get baseActor() {
    return game.actors.get(this.actorId) ?? null;
  }

  get actor() {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (this.$state.actor?.id !== base.id) {
      this.$state.actor = new CONFIG.Actor.documentClass(deepClone(this.$actorSource()), {
        parent: this,
        $stored: true,
      });
    }
    return this.$state.actor;
  }

  get object() {
    return (canvas.ready && this.parent === canvas.scene && canvas.tokens.get(this.id)) || null;
  }

  get combatant() {
    return game.combat?.combatants.find(({ token }) => token === this) ?? null;
  }

  get inCombat() {
    return this.combatant !== null;
  }

  $actorSource() {
    return syntheticActor(this.baseActor._source, this._source);
  }

  $mirrorDelta(delta) {
    this.delta = this._source.delta = delta;
  }

  $refreshActor() {
    if (!this.$state.actor || !this.baseActor || this.actorLink) return;
    this.$state.actor.$adopt(this.$state.actor.$read(this.$actorSource())).$prepare();
    this.$state.actor.render();
  }

  $propagate({ updates }) {
    if (updates?.some((changes) => changes._id === this.id && "delta" in changes)) this.$refreshActor();
  }

  $settleChanges(changes, options) {
    return planMovement(this, changes, options);
  }

  prepareBaseData() {
    this.name ||= this.baseActor?.name ?? "";
    this.texture.src ??= "icons/svg/mystery-man.svg";
  }

  getBarAttribute(barName) {
    const { attribute } = this[barName];
    const data = attribute && getProperty(this.actor?.system, attribute);
    if (typeof data === "number") return { type: "value", attribute, value: data };
    return data?.max === undefined ? null : { type: "bar", attribute, value: data.value, max: data.max };
  }

  getSize(data) {
    return pixelSize(this.parent.grid, positionOf(this, data));
  }

  getCenterPoint(data) {
    const position = positionOf(this, data);
    return { ...centerOf(this.parent.grid, position), elevation: position.elevation };
  }

  getSnappedPosition(data) {
    const position = positionOf(this, data);
    return { ...snapped(this.parent.grid, position), elevation: position.elevation };
  }

  /** Each space comes once for each layer of the token's depth. */
  getOccupiedGridSpaceOffsets(data) {
    const { grid } = this.parent;
    const position = positionOf(this, data);
    const floor = Math.floor(position.elevation / grid.distance);
    const layers = Array.from({ length: Math.max(Math.ceil(position.depth), 1) }, (_, layer) => floor + layer);
    return footprint(grid, position).flatMap((offset) => layers.map((k) => ({ ...offset, k })));
  }

  move(waypoints, options) {
    return move(this, waypoints, options);
  }

  async _preCreate(data, options, user) {
    if (this.baseActor && !this.actorLink) new CONFIG.Actor.documentClass(this.$actorSource(), { parent: this });
    return super._preCreate(data, options, user);
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    const movement = options._movement?.[this.id];
    if (!movement) return;
    Hooks.callAll("moveToken", this, movement, options, game.users.get(userId));
  }

  _onDelete(options, userId) {
    super._onDelete(options, userId);
    for (const application of Object.values(this.$state.actor?.apps ?? {})) application.close();
    if (userId !== game.userId) return;
    for (const combat of game.combats) {
      const orphans = combat.combatants.filter(({ tokenId, sceneId }) => {
        return tokenId === this.id && (sceneId ?? combat._source.scene) === this.parent.id;
      });
      combat.deleteEmbeddedDocuments(
        "Combatant",
        orphans.map(({ id }) => id),
      );
    }
  }
}
