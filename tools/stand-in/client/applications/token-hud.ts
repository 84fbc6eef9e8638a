import { canvas, CONFIG, game } from "../globals.ts";
import { ApplicationV2 } from "./application.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";

async function toggleCombat() {
  const { combatant } = this.document;
  if (combatant) return combatant.delete();
  const combat = game.combat ?? (await CONFIG.Combat.documentClass.create({ scene: canvas.scene.id, active: true }));
  const joining = new Set([this.object, ...canvas.tokens.controlled].map((token) => token.document));
  const data = [...joining]
    .filter((token) => !token.inCombat)
    .map(({ id, actorId, hidden }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId, hidden }));
  return combat.createEmbeddedDocuments("Combatant", data);
}

export class BasePlaceableHUD extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    classes: ["placeable-hud"],
    tag: "form",
    window: { frame: false },
    actions: {
      togglePalette(_event, target) {
        this.togglePalette(target.dataset.palette);
      },
      visibility() {
        return this.document.update({ hidden: !this.document.hidden });
      },
    },
  };

  #object;
  #palette = null;

  get object() {
    return this.#object;
  }

  get document() {
    return this.#object?.document;
  }

  async bind(object) {
    await this.render({ force: true, object });
  }

  togglePalette(palette, active = this.#palette !== palette) {
    this.#palette = active ? palette : null;
    for (const node of this.element.querySelectorAll("[data-palette]")) {
      node.classList.toggle("active", node.dataset.palette === this.#palette);
    }
  }

  _configureRenderOptions(options) {
    if (options.object && options.object !== this.#object) this.#palette = null;
    this.#object = options.object ?? this.#object;
    super._configureRenderOptions(options);
  }

  _insertElement(node) {
    document.getElementById("hud").append(node);
  }

  _updatePosition() {
    return { left: this.document.x, top: this.document.y, ...this.document.getSize() };
  }

  async _postRender() {
    this.togglePalette(this.#palette, true);
    this.setPosition();
  }

  _onClose() {
    this.#object = undefined;
  }
}

export class TokenHUD extends HandlebarsApplicationMixin(BasePlaceableHUD) {
  static PARTS = { hud: { root: true, template: "stand-in/client/applications/token-hud.hbs" } };

  static DEFAULT_OPTIONS = {
    id: "token-hud",
    actions: {
      combat: toggleCombat,
      target() {
        this.object.setTarget(!this.object.isTargeted, { releaseOthers: false });
      },
      effect: {
        buttons: [0, 2],
        handler(event, target) {
          const options = { active: !target.classList.contains("active"), overlay: event.button === 2 };
          return this.actor.toggleStatusEffect(target.dataset.statusId, options);
        },
      },
    },
  };

  get actor() {
    return this.document?.actor;
  }

  _getStatusEffectChoices() {
    const offered = ({ hud = true }) => hud && (hud.actorTypes?.includes(this.actor?.type) ?? true);
    const choice = ({ id, _id, name, img }) => {
      const isActive = Boolean(
        this.actor?.effects.some((effect) => (_id ? effect.id === _id : effect.statuses.has(id))),
      );
      return {
        id,
        _id,
        title: game.i18n.$label(name),
        src: img,
        isActive,
        isOverlay: false,
        cssClass: isActive ? "active" : "",
      };
    };
    return Object.fromEntries(
      Object.values(CONFIG.statusEffects)
        .filter(offered)
        .map((status) => [status.id, choice(status)]),
    );
  }

  async _prepareContext() {
    const { hidden, elevation, inCombat } = this.document;
    const [bar1Data, bar2Data] = ["bar1", "bar2"].map((bar) => this.document.getBarAttribute(bar));
    const statusEffects = this._getStatusEffectChoices();
    return { hidden, elevation, inCombat, bar1Data, bar2Data, statusEffects, isGM: game.user.isGM };
  }

  /** As in Foundry, a sign makes a bar's input a change, and "=" makes it a value. */
  _onChangeForm(_formConfig, { target: { name, value } }) {
    if (!["elevation", "bar1", "bar2"].includes(name)) return undefined;
    const number = Number(value.replace("=", ""));
    if (Number.isNaN(number)) return this.render();
    if (name === "elevation") return this.document.update({ elevation: number });
    const { attribute, type } = this.document.getBarAttribute(name);
    return this.actor.modifyTokenAttribute(attribute, number, /^[+-]/.test(value), type === "bar");
  }
}
