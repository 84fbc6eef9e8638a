/** A token on the map that this client views. */
import { svg } from "../applications/dom.ts";
import { canvas, events, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";
import { setTargets } from "./targets.ts";

const RINGS = { "-2": "secret", "-1": "hostile", 0: "neutral", 1: "friendly" };

function drawBars(token, { left, top, diameter }) {
  return ["bar1", "bar2"].flatMap((name, index) => {
    const bar = token.document.getBarAttribute(name);
    if (bar?.type !== "bar" || !(bar.max > 0)) return [];
    const box = { x: left + diameter * 0.1, y: top + diameter - 12 + index * 7, height: 6, rx: 3 };
    const filled = Math.min(Math.max(bar.value / bar.max, 0), 1);
    return [
      svg("rect", { ...box, class: "track", width: diameter * 0.8 }),
      svg("rect", { ...box, class: name, width: diameter * 0.8 * filled }),
    ];
  });
}

function drawStatuses(token, { left, top }) {
  const shown = token.actor?.appliedEffects.filter(
    ({ showIcon, isTemporary }) => showIcon === 2 || (showIcon && isTemporary),
  );
  return (shown ?? []).flatMap(({ img, name }, index) => {
    const box = { x: left - 4 + Math.floor(index / 3) * 24, y: top + (index % 3) * 24, width: 23, height: 23 };
    return [
      svg("rect", { ...box, class: "track", rx: 5 }),
      svg("image", { ...box, class: "status", href: img }, svg("title", {}, name)),
    ];
  });
}

export class Token {
  constructor(document) {
    this.document = document;
    this.controlled = false;
    this.renderFlags = { set: () => events.emit("refresh", this) };
    this.$node = svg("g", { "data-token-id": document.id });
  }

  get id() {
    return this.document.id;
  }

  get name() {
    return this.document.name;
  }

  get actor() {
    return this.document.actor;
  }

  get scene() {
    return this.document.parent;
  }

  /** A token arrives at once. */
  get movementAnimationPromise() {
    return null;
  }

  get center() {
    const { x, y } = this.document.getCenterPoint();
    return { x, y };
  }

  get isOwner() {
    return this.document.isOwner;
  }

  get isVisible() {
    return game.user.isGM || !this.document.hidden;
  }

  get isTargeted() {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}) {
    if (releaseOthers) for (const other of canvas.tokens.controlled) if (other !== this) other.release();
    if (this.controlled || !this.isOwner) return this.controlled;
    this.#setControlled(true);
    return true;
  }

  release() {
    if (this.controlled) this.#setControlled(false);
    if (canvas.tokens.hud.object === this) canvas.tokens.hud.close();
    return true;
  }

  #setControlled(controlled) {
    this.controlled = controlled;
    this.$node.classList.toggle("controlled", controlled);
    Hooks.callAll("controlToken", this, controlled);
  }

  setTarget(targeted = true, { releaseOthers = true } = {}) {
    setTargets([this.id], { mode: !targeted ? "release" : releaseOthers ? "replace" : "acquire" });
  }

  /** Whether a display mode lets this user see a name or the bars. Hovering counts as always. */
  #shows(mode) {
    return mode === 30 || mode === 50 || (mode !== 0 && this.isOwner);
  }

  $draw() {
    const { x, y, hidden, disposition, texture, elevation, displayBars, displayName, sort } = this.document;
    const { width, height } = this.document.getSize();
    const center = { x: this.center.x - x, y: this.center.y - y };
    const diameter = Math.min(width, height) * (this.scene.grid.isHexagonal && this.document.width > 1 ? 0.82 : 0.9);
    const scale = Math.abs(texture.scaleX);
    const art = diameter * 0.9 * scale;
    const middle = {
      x: center.x + (0.5 - texture.anchorX) * width * texture.scaleX,
      y: center.y + (0.5 - texture.anchorY) * height * texture.scaleY,
    };
    // Foundry leaves bars and icons at the token's bounds. Here they follow the art, so that stacked tokens can be read.
    const box = {
      left: middle.x - (diameter * scale) / 2,
      top: middle.y - (diameter * scale) / 2,
      diameter: diameter * scale,
    };
    const circle = (name, radius) => svg("circle", { class: name, cx: middle.x, cy: middle.y, r: radius * scale });
    const label = `${this.name}${elevation ? ` ↑${elevation}` : ""}`;
    const watchers = game.users.filter((user) => !user.isSelf && user.targets.has(this));
    const classes = {
      token: true,
      [RINGS[disposition]]: true,
      hidden,
      controlled: this.controlled,
      targeted: this.isTargeted,
    };
    this.$node.setAttribute(
      "class",
      Object.keys(classes)
        .filter((name) => classes[name])
        .join(" "),
    );
    this.$node.style.translate = `${x}px ${y}px`;
    this.$node.dataset.sort = sort;
    const parts = [
      circle("base", diameter / 2),
      svg("image", {
        class: "art",
        href: texture.src,
        x: middle.x - art / 2,
        y: middle.y - art / 2,
        width: art,
        height: art,
      }),
      circle("reticle", diameter / 2 + 7),
      ...(this.#shows(displayBars) ? drawBars(this, box) : []),
      ...drawStatuses(this, box),
      ...watchers.map(({ color }, index) =>
        svg("circle", { cx: center.x + index * 12, cy: box.top, r: 5, fill: color }),
      ),
      ...(this.#shows(displayName)
        ? [svg("text", { x: middle.x, y: middle.y + (diameter * scale) / 2 + 18 }, label)]
        : []),
    ];
    this.$node.replaceChildren(...(this.isVisible ? parts : []));
  }
}
