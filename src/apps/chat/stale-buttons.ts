/** Some buttons last only for a turn or an encounter. Foundry redraws a card only when its message changes. */
import type { Card, CardMessage } from "../../data/card.ts";
import { redrawMessage } from "../../foundry/messages.ts";
import { allCards } from "../../play/cards/log.ts";
import { KEPT, keptTurnOf } from "../../play/encounter/kept.ts";

/** Whether a card was made in the turn that is going on, or outside any encounter. */
export function isOfThisTurn({ combat: id, checkpoint }: Card): boolean {
  const combat = game.combats.get(id);
  return combat ? (checkpoint?.kept ?? "") === keptTurnOf(combat) : id === "";
}

/** A card that the log has not drawn yet is left alone, since to update it would post it. */
function redrawCards({ id }: Combat, isStale: (message: CardMessage, drawn: Element) => boolean): void {
  for (const message of allCards().filter(({ system }) => system.combat === id)) {
    const drawn = ui.chat?.element.querySelector(`[data-message-id="${message.id}"]`);
    if (drawn && isStale(message, drawn)) void redrawMessage(message);
  }
}

const hasPrompts = ({ entries }: Card): boolean =>
  entries.some(({ events }) => events.some((event) => event.type === "prompt" && !event.gm));

export function dropStaleButtons(): void {
  Hooks.on("updateCombat", (combat, changes) => {
    if (foundry.utils.getProperty(changes, KEPT) === undefined) return;
    redrawCards(
      combat,
      ({ system }, drawn) =>
        hasPrompts(system) && isOfThisTurn(system) !== !!drawn.querySelector("[data-control=prompt]"),
    );
  });
  Hooks.on("deleteCombat", (combat) =>
    redrawCards(combat, (_, drawn) => !!drawn.querySelector("[data-control=prompt], [data-control=rewind]")),
  );
}
