import type { Token } from "../canvas/token.ts";
import type { Status } from "../config.ts";
import { canvas, CONFIG, game } from "../globals.ts";
import { ApplicationV2 } from "./application.ts";
import { all } from "./dom.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import type { Context, DefaultOptions, FormConfiguration, Position, RenderOptions } from "./options.ts";

type HudRenderOptions = RenderOptions & { object?: Token };

async function toggleCombat(this: TokenHUD): Promise<unknown> {
  const { document } = this.$token;
  if (document.inCombat) return document.toggleCombatant();
  const joining = new Set([this.$token, ...canvas.tokens.controlled]);
  return CONFIG.Token.documentClass.createCombatants([...joining].map((token) => token.document));
}

export class BasePlaceableHUD extends ApplicationV2 {
  static override DEFAULT_OPTIONS: DefaultOptions = {
    classes: ["placeable-hud"],
    tag: "form",
    window: { frame: false },
    actions: {
      togglePalette(this: BasePlaceableHUD, _event, target) {
        this.togglePalette(target.dataset.palette);
      },
      visibility(this: BasePlaceableHUD) {
        return this.document?.update({ hidden: !this.document.hidden });
      },
    },
  };

  #object: Token | undefined;
  #palette: string | undefined;

  get object(): Token | undefined {
    return this.#object;
  }

  /** The object, for code that runs only while there is one. */
  get $token(): Token {
    if (!this.#object) throw new Error("The HUD is not bound to a token.");
    return this.#object;
  }

  get document() {
    return this.#object?.document;
  }

  async bind(object: Token): Promise<void> {
    const options: HudRenderOptions = { force: true, object };
    await this.render(options);
  }

  togglePalette(palette?: string, active = this.#palette !== palette): void {
    this.#palette = active ? palette : undefined;
    for (const node of all(this.$element, "[data-palette]"))
      node.classList.toggle("active", node.dataset.palette === this.#palette);
  }

  override _configureRenderOptions(options: HudRenderOptions): void {
    if (options.object && options.object !== this.#object) this.#palette = undefined;
    this.#object = options.object ?? this.#object;
    super._configureRenderOptions(options);
  }

  override _insertElement(node: HTMLElement): void {
    document.getElementById("hud")?.append(node);
  }

  override _updatePosition(): Position {
    const { document } = this.$token;
    return { left: document.x, top: document.y, ...document.getSize() };
  }

  override async _postRender(): Promise<void> {
    this.togglePalette(this.#palette, true);
    this.setPosition();
  }

  override _onClose(): void {
    this.#object = undefined;
  }
}

export class TokenHUD extends HandlebarsApplicationMixin(BasePlaceableHUD) {
  static PARTS = { hud: { root: true, template: "stand-in/client/applications/token-hud.hbs" } };

  static override DEFAULT_OPTIONS: DefaultOptions = {
    id: "token-hud",
    actions: {
      combat: toggleCombat,
      target(this: TokenHUD) {
        this.$token.setTarget(!this.$token.isTargeted, { releaseOthers: false });
      },
      effect: {
        buttons: [0, 2],
        handler(this: TokenHUD, event, { classList, dataset: { statusId } }) {
          const options = { active: !classList.contains("active"), overlay: event.button === 2 };
          return statusId && this.actor?.toggleStatusEffect(statusId, options);
        },
      },
    },
  };

  get actor() {
    return this.document?.actor;
  }

  _getStatusEffectChoices() {
    const { actor } = this;
    const offered = ({ hud = true }: Status) =>
      typeof hud === "boolean" ? hud : (hud.actorTypes?.some((type) => type === actor?.type) ?? true);
    const choice = ({ id, _id, name, img }: Status) => {
      const isActive = Boolean(actor?.effects.some((effect) => (_id ? effect.id === _id : effect.statuses.has(id))));
      const cssClass = isActive ? "active" : "";
      return [id, { id, _id, title: game.i18n.$label(name), src: img, isActive, isOverlay: false, cssClass }] as const;
    };
    return Object.fromEntries(Object.values(CONFIG.statusEffects).filter(offered).map(choice));
  }

  override async _prepareContext(): Promise<Context> {
    const { document } = this.$token;
    const { hidden, elevation, inCombat } = document;
    const [bar1Data, bar2Data] = [document.getBarAttribute("bar1"), document.getBarAttribute("bar2")];
    const statusEffects = this._getStatusEffectChoices();
    return { hidden, elevation, inCombat, bar1Data, bar2Data, statusEffects, isGM: game.user.isGM };
  }

  /** As in Foundry, a sign makes a bar's input a change, and "=" makes it a value. */
  override _onChangeForm(_formConfig: FormConfiguration, event: Event): unknown {
    const { name, value } = event.target as HTMLInputElement;
    if (name !== "elevation" && name !== "bar1" && name !== "bar2") return undefined;
    const number = Number(value.replace("=", ""));
    if (Number.isNaN(number)) return this.render();
    if (name === "elevation") return this.document?.move([{ elevation: number }], { method: "hud" });
    const bar = this.document?.getBarAttribute(name);
    return bar && this.actor?.modifyTokenAttribute(bar.attribute, number, /^[+-]/.test(value), bar.type === "bar");
  }
}
