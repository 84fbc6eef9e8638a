import { button, element } from "../applications/dom.ts";
import { openDocument } from "../applications/text-editor.ts";
import { events, game } from "../globals.ts";
import { Panel } from "./panel.ts";

function initiativeOf(combatant) {
  const { id, initiative, isOwner, combat } = combatant;
  if (initiative !== null) return element("span", {}, String(Number(initiative.toFixed(2))));
  return isOwner && button("Roll", () => combat.rollInitiative([id]), { "data-action": "rollInitiative" });
}

function row(combatant) {
  const { id, name, img, hidden, isDefeated, combat } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const classes = ["combatant", active && "active", hidden && "hide", isDefeated && "defeated"];
  const onRow = (act) => (event) => event.target.closest("button") || act();
  return element(
    "li",
    {
      class: classes.filter(Boolean).join(" "),
      "data-combatant-id": id,
      onclick: onRow(() => combatant.token?.object?.control()),
      ondblclick: onRow(() => combatant.actor?.visible && openDocument(combatant.actor)),
    },
    element("img", { class: "token-image", src: img, alt: "" }),
    element(
      "div",
      { class: "token-name" },
      element("strong", { class: "name" }, name),
      element("div", { class: "combatant-controls" }),
    ),
    element("div", { class: "token-initiative" }, initiativeOf(combatant)),
  );
}

function controls(combat) {
  const control = (label, action) => button(label, () => combat[action](), { "data-action": action });
  if (!game.user.isGM) return combat.started && combat.combatant?.isOwner ? [control("End turn", "nextTurn")] : [];
  if (!combat.started)
    return [control("Roll all", "rollAll"), control("Begin", "startCombat"), control("End", "endCombat")];
  return [control("Back", "previousTurn"), control("Next turn", "nextTurn"), control("End", "endCombat")];
}

/** It follows the encounter and effects, but not other changes to actors: a system that shows those must render it. */
export class CombatTracker extends Panel {
  static DEFAULT_OPTIONS = { id: "combat" };

  get viewed() {
    return game.combat;
  }

  async _prepareContext() {
    return { combat: this.viewed };
  }

  async _renderHTML({ combat }) {
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter";
    return [
      element("header", { class: "combat-tracker-header" }, element("h2", { class: "encounter-title" }, title)),
      element(
        "ol",
        { class: "combat-tracker scrollable", tabindex: 0 },
        combat?.turns.filter(({ visible }) => visible).map(row),
      ),
      element("nav", { class: "combat-controls", "aria-label": "Turns" }, combat && controls(combat)),
    ];
  }

  async _onFirstRender() {
    events.on("viewed", () => this.$refresh());
    events.on(
      "document",
      ({ documentName }) => ["Combat", "Combatant", "ActiveEffect"].includes(documentName) && this.$refresh(),
    );
  }
}
