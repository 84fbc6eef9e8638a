/** After a change by hand, ends what can no longer last and redraws the markers. */
import { worldActors } from "../../foundry/table.ts";
import type { RisingActor } from "../../documents/actor.ts";
import { isEmpty } from "../../foundry/documents.ts";
import { ridersOf } from "../../rules/body/ties.ts";
import type { Creature, CreatureId } from "../../rules/creature.ts";
import type { Intent } from "../../rules/exchange/intent.ts";
import { actorOf, actorsOn, combatantIn, sceneOf } from "../creatures.ts";
import { Snapshot } from "../snapshot.ts";
import { commit, write } from "../write/commit.ts";
import { markerOperations } from "../write/markers.ts";
import { duty } from "../write/seat.ts";
import { newCard, playCard } from "./card.ts";
import { newEntry } from "./play.ts";

interface Chore {
  /** Where the change was made. */
  scene?: Scene | null | undefined;
  /** It has lost its token there. */
  removed?: boolean;
}

const chores = new Map<CreatureId, Chore>();

function hasLeftConflict(snapshot: Snapshot, actor: RisingActor, creature: Creature): boolean {
  const { encounter } = creature.turn;
  const combat = game.combats.get(encounter);
  return !!encounter && (!combat || (!combatantIn(combat, actor) && ridersOf(snapshot, creature).length === 0));
}

function intentFor(snapshot: Snapshot, actor: RisingActor, { removed }: Chore): Intent {
  const { creature } = actor;
  if (hasLeftConflict(snapshot, actor, creature)) return { action: "leave", by: creature.id };
  return { action: removed && !snapshot.tokenOf(creature.id) ? "untie" : "tidy", by: creature.id };
}

async function tidyScene(group: [RisingActor, Chore][]): Promise<void> {
  const [[first, { scene }] = [undefined, {}]] = group;
  if (!first) return;
  const snapshot = Snapshot.around(first, scene);
  const entries = group.map(([actor, chore]) => newEntry(intentFor(snapshot, actor, chore)));
  const fightIsOver = group.some(
    ([{ creature }]) => creature.turn.encounter && !game.combats.has(creature.turn.encounter),
  );
  const isLoot = ({ kind, gear }: Creature) => kind === "pile" || Object.values(gear).some(({ dropped }) => dropped);
  const kind = fightIsOver && snapshot.all().some(isLoot) ? "aftermath" : "turn";
  const work = await playCard(snapshot, newCard(snapshot, entries, { kind }));
  const told = work.card.entries.filter(({ intent, events }) => intent.action !== "tidy" || events.length > 0);
  const card =
    kind === "aftermath" || told.some(({ events }) => events.length > 0) ? { ...work.card, entries: told } : undefined;
  await commit({ ...work, card, touched: entries.map(({ intent }) => intent.by) });
}

async function doChores(): Promise<void> {
  const byScene = new Map<Scene | undefined, [RisingActor, Chore][]>();
  for (const [id, chore] of chores) {
    const actor = actorOf(id);
    const scene = actor && sceneOf(actor, chore.scene);
    if (actor) byScene.set(scene, [...(byScene.get(scene) ?? []), [actor, chore]]);
  }
  chores.clear();
  for (const group of byScene.values()) await tidyScene(group);
}

const staleMarkers = (actor: RisingActor) =>
  markerOperations(Snapshot.around(actor), actor.uuid).filter((operation) => !isEmpty(operation));

/** What a tab that is not writing can tell has been left undone. */
const isNeglected = (actor: RisingActor): boolean =>
  !!actorOf(actor.uuid) &&
  (staleMarkers(actor).length > 0 || hasLeftConflict(Snapshot.around(actor), actor, actor.creature));

export function lookAfter(actors: RisingActor[], chore: Chore = {}): void {
  if (!game.user.isActiveGM) return;
  for (const { uuid } of actors) chores.set(uuid, { ...chores.get(uuid), ...chore });
  duty(
    () => chores.size > 0,
    doChores,
    () => actors.some(isNeglected),
  );
}

/** After a deletion, anyone may have been tied to what is gone. */
export function lookAfterEveryone(scenes: (Scene | null | undefined)[]): void {
  lookAfter(worldActors());
  for (const scene of new Set(scenes)) if (scene) lookAfter(actorsOn(scene), { scene });
}

/** With no GM there, an owner keeps their own token's markers right. */
export async function markAlone(actor: RisingActor): Promise<void> {
  if (actor.isOwner) await write(staleMarkers(actor));
}
