/** After a change by hand, ends what can no longer last and redraws the markers. */
import type { RisingActor } from "../../documents/actor.ts";
import { worldActors } from "../../foundry/game.ts";
import { ridersOf } from "../../rules/body/ties.ts";
import type { Creature, CreatureId } from "../../rules/creature.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { actorOf, actorsOn, combatantIn, sceneOf } from "../creatures.ts";
import { Snapshot } from "../snapshot.ts";
import { write } from "../write/batches.ts";
import { commit } from "../write/commit.ts";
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

type Errand = [RisingActor, Chore];

const chores = new Map<CreatureId, Chore>();

function hasLeftConflict(snapshot: Snapshot, actor: RisingActor): boolean {
  const { creature } = actor;
  const { encounter } = creature.turn;
  const combat = game.combats.get(encounter);
  return !!encounter && (!combat || (!combatantIn(combat, actor) && ridersOf(snapshot, creature).length === 0));
}

function intentsFor(snapshot: Snapshot, [actor, { removed }]: Errand): Intent[] {
  const by = actor.creature.id;
  const settling: Intent = { action: removed && !snapshot.tokenOf(by) ? "untie" : "tidy", by };
  return hasLeftConflict(snapshot, actor) ? [settling, { action: "leave", by }] : [settling];
}

async function tidyScene(scene: Scene | undefined, group: Errand[]): Promise<void> {
  const [first] = group[0] ?? [];
  if (!first) return;
  const snapshot = Snapshot.on(scene, first);
  const entries = group.flatMap((errand) => intentsFor(snapshot, errand)).map((intent) => newEntry(intent));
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
  const byScene = new Map<Scene | undefined, Errand[]>();
  for (const [id, chore] of chores) {
    const actor = actorOf(id);
    // Whoever held a creature that has lost its token is still on that scene.
    const scene = actor && (sceneOf(actor, chore.scene) ?? ((chore.removed && chore.scene) || undefined));
    if (actor) byScene.set(scene, [...(byScene.get(scene) ?? []), [actor, chore]]);
  }
  chores.clear();
  for (const [scene, group] of byScene) await tidyScene(scene, group);
}

const staleMarkers = (actor: RisingActor) => markerOperations(Snapshot.around(actor), actor.uuid);

/** What a tab that is not writing can tell has been left undone. */
const isNeglected = (actor: RisingActor): boolean =>
  !!actorOf(actor.uuid) && (staleMarkers(actor).length > 0 || hasLeftConflict(Snapshot.around(actor), actor));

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
  await write(staleMarkers(actor));
}
