import { getProperty } from "../../shared/objects.ts";
import { CONFIG, events, game, session } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { Document } from "./document.ts";

export class Actor extends Document {
  static documentName = "Actor";

  static getDefaultArtwork() {
    const img = "icons/svg/mystery-man.svg";
    return { img, texture: { src: img } };
  }

  get isToken() {
    return this.parent !== null;
  }

  get token() {
    return this.parent;
  }

  get itemTypes() {
    const ofType = (type) => [type, this.items.filter((item) => item.type === type)];
    return Object.fromEntries(game.documentTypes.Item.map(ofType));
  }

  get appliedEffects() {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  *allApplicableEffects() {
    yield* this.effects;
    for (const item of this.items) if (item.effects.size > 0) yield* item.effects.filter(({ transfer }) => transfer);
  }

  prepareData() {
    this.statuses = new Set();
    super.prepareData();
    this.applyActiveEffects("final");
  }

  prepareEmbeddedDocuments() {
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects("initial");
  }

  applyActiveEffects(phase) {
    if (phase !== "initial") return;
    for (const effect of this.appliedEffects) {
      if (effect.system.changes?.length) throw new Error("The stand-in does not apply an effect's changes.");
      for (const status of effect.statuses) this.statuses.add(status);
    }
  }

  /** Passes a change on to the token whose delta holds it, or to the synthetic actors that follow this one. */
  $propagate() {
    if (this.isToken) this.token.$mirrorDelta(session.store.find(this.token.uuid)._source.delta);
    for (const token of this.getDependentTokens()) {
      if (!this.isToken) token.$refreshActor();
      events.emit("token", token);
    }
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}) {
    if (this.isToken) return [this.token];
    const depends = (token) => token.actorId === this.id && (token.actorLink || !linked);
    return [scenes].flat().flatMap((scene) => scene.tokens.filter(depends));
  }

  getActiveTokens(linked = false, asDocuments = false) {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.object);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  async getTokenDocument(data = {}, options = {}) {
    const { appendNumber, ...source } = this.toObject().prototypeToken;
    delete source.prependAdjective;
    delete source.randomImg;
    source.name ||= this.name;
    source.texture.src ??= this.img;
    if (appendNumber && !source.actorLink) {
      const names = new Set((options.parent ?? game.scenes.viewed)?.tokens.map((token) => token.name));
      let number = 1;
      while (names.has(`${source.name} (${number})`)) number += 1;
      source.name = `${source.name} (${number})`;
    }
    const token = new CONFIG.Token.documentClass({ ...source, actorId: this.id }, options);
    token.updateSource(data);
    return token;
  }

  async toggleStatusEffect(statusId, { active, overlay = false } = {}) {
    const status = CONFIG.statusEffects[statusId];
    if (!status) throw new Error(`The status "${statusId}" is not in CONFIG.statusEffects.`);
    const present = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (present.length > 0) {
      if (active) return true;
      await this.deleteEmbeddedDocuments(
        "ActiveEffect",
        present.map(({ id }) => id),
      );
      return false;
    }
    if (active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return effect.constructor.create(effect, { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute, value, isDelta = false, isBar = true) {
    const current = getProperty(this.system, attribute);
    const wanted = isDelta ? (isBar ? current.value : current) + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), current.max) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  exportToJSON() {
    const data = this.toObject();
    for (const key of ["_id", "folder", "sort", "ownership"]) delete data[key];
    const href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: `fvtt-Actor-${this.name}.json` }).click();
  }

  async importFromJSON(json) {
    const { folder, sort, ownership } = this._source;
    const data = new this.constructor({ ...JSON.parse(json), folder, sort, ownership }).toObject();
    delete data.ownership;
    await this.update(data, { diff: false, recursive: false, noHook: true });
    return this;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this._source.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
  }
}

export class Item extends Document {
  static documentName = "Item";

  static getDefaultArtwork() {
    return { img: "icons/svg/item-bag.svg" };
  }

  get actor() {
    return this.parent;
  }
}

export class ActiveEffect extends Document {
  static documentName = "ActiveEffect";

  static async fromStatusEffect(statusId, options) {
    const { id, name, statuses = [], ...data } = CONFIG.statusEffects[statusId];
    delete data.hud;
    delete data.order;
    const source = { showIcon: 2, ...data, name: game.i18n.$label(name), statuses: [...new Set([id, ...statuses])] };
    return new this.implementation(source, options);
  }

  get active() {
    return !this.disabled && !this.duration.expired;
  }
}
