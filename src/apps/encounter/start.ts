import type { RisingActor } from "../../documents/actor.ts";
import type { Card } from "../../data/card.ts";
import { worldActors } from "../../foundry/game.ts";
import type { Opening } from "../../play/encounter/combat.ts";
import { actorIn, encounterOn, standsFor, startEncounter, type Fighter } from "../../play/encounter/start.ts";
import { actorOf } from "../../play/creatures.ts";
import { allCards } from "../../play/cards/log.ts";
import { warn } from "../../play/notify.ts";
import { ask } from "../shared/ask.ts";
import { selectedTokens } from "../map/canvas.ts";

const USUAL_OBSERVE_DL = 8;

const canFight = (fighter: Fighter) => actorIn(fighter)?.creature.kind === "creature";
const isStanding = (fighter: Fighter) => !["dead", "unconscious"].some((id) => actorIn(fighter)?.statuses.has(id));
const sideOf = (fighter: Fighter): number =>
  (fighter instanceof TokenDocument ? fighter : fighter.prototypeToken).disposition;

function openerOf(card: Card | undefined): Opening["opener"] {
  const entry = card?.state === "applied" ? card.entries.find(({ opens }) => opens) : undefined;
  return entry?.opens ? { by: entry.intent.by, price: entry.opens } : undefined;
}

/** One click on the card of the action that opened a fight: everyone in sight joins, or with no map, those on the card. */
export function startFromCard(card: Card): Promise<void> {
  const scene = game.scenes.get(card.scene);
  const onCard = (actor: RisingActor | null) => card.cast.some(({ id }) => id === actor?.uuid);
  const fighters =
    scene?.tokens.filter(({ hidden, actor }) => !hidden || onCard(actor)) ??
    card.cast.flatMap(({ id }) => actorOf(id) ?? []);
  return startEncounter(scene, fighters.filter(canFight).filter(isStanding), { opener: openerOf(card) });
}

/** Asks who fights, and which side is taken by surprise. */
export async function openStart(): Promise<void> {
  const scene = game.scenes.current;
  const present: Fighter[] = (scene?.tokens.contents ?? worldActors()).filter(canFight);
  const selected: Fighter[] = selectedTokens();
  const combat = encounterOn(scene);
  const tracked = combat?.turns ?? [];
  const joins = (fighter: Fighter) =>
    tracked.some((combatant) => standsFor(combatant, fighter)) ||
    (selected.length > 1 ? selected.includes(fighter) : tracked.length === 0 && isStanding(fighter));
  const opener = openerOf(allCards().at(-1)?.system);
  const sides = [...new Set(present.map(sideOf))]
    .sort((a, b) => b - a)
    .map((side) => ({
      side,
      label: `RL.Start.side.${side}`,
      fighters: present.flatMap((fighter, index) =>
        sideOf(fighter) === side ? { index, name: fighter.name, joins: joins(fighter) } : [],
      ),
    }));
  const view = {
    sides,
    dl: USUAL_OBSERVE_DL,
    opener: opener && present.find((fighter) => actorIn(fighter)?.uuid === opener.by)?.name,
  };
  const labels = combat?.started
    ? { title: "RL.Start.joinTitle", submit: "RL.Start.join" }
    : { title: "RL.Start.title", submit: "RL.Start.submit" };
  const entered = await ask("encounter/start", view, labels);
  if (!entered) return;
  const fighters = present.filter((_, index) => entered[`fighter${index}`]);
  if (fighters.length === 0) return warn(game.i18n.localize("RL.Start.nobody"));
  const isAmong = (some: Fighter[], combatant: Combatant) => some.some((fighter) => standsFor(combatant, fighter));
  const unticked = tracked
    .filter((one) => isAmong(present, one) && !isAmong(fighters, one))
    .flatMap(({ id }) => id ?? []);
  const leaving = unticked.filter((id) => combat?.combatants.has(id));
  if (leaving.length > 0) await combat?.deleteEmbeddedDocuments("Combatant", leaving);
  await startEncounter(scene, fighters, {
    ambushed: fighters
      .filter((fighter) => String(sideOf(fighter)) === entered.ambushed)
      .flatMap((fighter) => actorIn(fighter)?.uuid ?? []),
    dl: entered.observe ? Number(entered.dl ?? USUAL_OBSERVE_DL) : undefined,
    opener: entered.opener ? opener : undefined,
    apart: !entered.share,
  });
}
