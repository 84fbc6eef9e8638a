import { button, closestTo, element } from "../applications/dom.ts";
import type { Context, DefaultOptions } from "../applications/options.ts";
import { openDocument } from "../applications/text-editor.ts";
import type { Combat, Combatant } from "../documents/combat.ts";
import { events, game } from "../globals.ts";
import { Panel } from "./panel.ts";

function initiativeOf({ id, initiative, isOwner }: Combatant, combat: Combat) {
  if (initiative !== null) return element("span", {}, String(Number(initiative.toFixed(2))));
  return isOwner && button("Roll", () => combat.rollInitiative([id]), { "data-action": "rollInitiative" });
}

function row(combatant: Combatant, combat: Combat): HTMLElement {
  const { id, name, img, hidden, isDefeated } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const classes = ["combatant", active && "active", hidden && "hide", isDefeated && "defeated"];
  const onRow = (act: () => unknown) => (event: Event) => closestTo(event, "button") || act();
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
    element("div", { class: "token-initiative" }, initiativeOf(combatant, combat)),
  );
}

type Step = "rollAll" | "startCombat" | "endCombat" | "previousTurn" | "nextTurn";

function controls(combat: Combat): HTMLElement[] {
  const control = (label: string, action: Step) => button(label, () => combat[action](), { "data-action": action });
  if (!game.user.isGM) return combat.started && combat.combatant?.isOwner ? [control("End turn", "nextTurn")] : [];
  if (!combat.started)
    return [control("Roll all", "rollAll"), control("Begin", "startCombat"), control("End", "endCombat")];
  return [control("Back", "previousTurn"), control("Next turn", "nextTurn"), control("End", "endCombat")];
}

/** It follows the encounter and effects, but not other changes to actors: a system that shows those must render it. */
export class CombatTracker extends Panel {
  static override DEFAULT_OPTIONS: DefaultOptions = { id: "combat" };

  get viewed(): Combat | null {
    return game.combat;
  }

  override async _prepareContext(): Promise<Context> {
    return { combat: this.viewed };
  }

  override async _renderHTML({ combat }: { combat?: Combat | null }): Promise<HTMLElement[]> {
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not started") : "No encounter";
    return [
      element("header", { class: "combat-tracker-header" }, element("h2", { class: "encounter-title" }, title)),
      element(
        "ol",
        { class: "combat-tracker scrollable", tabindex: 0 },
        combat?.turns.filter(({ visible }) => visible).map((combatant) => row(combatant, combat)),
      ),
      element("nav", { class: "combat-controls", "aria-label": "Turns" }, combat && controls(combat)),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    events.on("viewed", () => this.$refresh());
    events.on(
      "document",
      ({ documentName }) => ["Combat", "Combatant", "ActiveEffect"].includes(documentName) && this.$refresh(),
    );
  }
}
