import type { RisingActor } from "../documents/actor.ts";
import { houseRules } from "../documents/settings.ts";
import { levelOf } from "../foundry/scenes.ts";
import { worldActors } from "../foundry/game.ts";
import type { Creature, CreatureId } from "../rules/creature.ts";
import type { Board } from "../rules/board.ts";
import { tiesOf, type Encounter, type World } from "../rules/record/world.ts";
import { actorOf, actorsOn, combatOf, sceneOf, shareTurn, tokenOn } from "./creatures.ts";
import { Geometry } from "./map/geometry.ts";

/** The same object for as long as nothing changes, so that what the rules remember about it is kept. */
const situated = new WeakMap<Creature, { situation: string; creature: Creature }>();

function encounterOf(combat: Combat): Encounter {
  const idsOf = (combatants: Combatant[]) => [...new Set(combatants.flatMap(({ actor }) => actor?.creature.id ?? []))];
  const acting = combat.started
    ? combat.turns.filter((combatant) => shareTurn(combatant, combat.combatant ?? undefined))
    : [];
  return { id: combat.id ?? "", round: combat.round ?? 0, order: idsOf(combat.turns), acting: idsOf(acting) };
}

/** One scene and encounter as the rules see them. It reads documents as they are needed, so use it at once. */
export class Snapshot implements World {
  readonly rules = houseRules();
  readonly scene: Scene | undefined;
  readonly combat: Combat | undefined;
  readonly geometry: Geometry | undefined;
  readonly level: string | undefined;
  readonly board: Board | null;
  readonly encounter: Encounter | null;
  readonly #found = new Map<CreatureId, Creature | undefined>();
  readonly #tokens = new Map<CreatureId, TokenDocument | undefined>();
  readonly #combatants = new Map<unknown, Combatant>();
  #ties: Map<CreatureId, Creature[]> | undefined;
  #all: Creature[] | undefined;

  constructor(scene: Scene | undefined, combat: Combat | undefined, around?: RisingActor) {
    const token = around && tokenOn(scene, around);
    this.scene = scene;
    this.combat = combat;
    this.geometry = scene && new Geometry(scene);
    this.level = token && levelOf(token);
    this.board = this.geometry?.board(this.level) ?? null;
    // In reverse, so that of two with one actor the first counts.
    for (const combatant of combat?.combatants.contents.toReversed() ?? [])
      this.#combatants.set(combatant.actor, combatant);
    this.encounter = combat ? encounterOf(combat) : null;
  }

  /** The world that a creature acts in. */
  static around(actor: RisingActor, preferred?: Scene | null): Snapshot {
    return Snapshot.on(sceneOf(actor, preferred), actor);
  }

  /** A scene and its encounter, whether or not the creature still has a token there. */
  static on(scene: Scene | undefined, actor: RisingActor): Snapshot {
    const here = (combat: Combat) =>
      combat.started && !!scene && combat.turns.some(({ token }) => token?.parent === scene);
    return new Snapshot(scene, combatOf(actor) ?? game.combats.find(here), actor);
  }

  tokenOf(id: CreatureId): TokenDocument | undefined {
    if (!this.#tokens.has(id)) {
      const actor = actorOf(id);
      this.#tokens.set(id, actor && tokenOn(this.scene, actor));
    }
    return this.#tokens.get(id);
  }

  combatantOf(id: CreatureId): Combatant | undefined {
    const actor = actorOf(id);
    return actor && this.#combatants.get(actor);
  }

  isHidden(id: CreatureId): boolean {
    const token = this.tokenOf(id) ?? actorOf(id)?.token;
    return token ? token.hidden : (this.combatantOf(id)?.hidden ?? false);
  }

  #situate(actor: RisingActor): Creature {
    const { creature: bare, prototypeToken } = actor;
    const token = tokenOn(this.scene, actor);
    const name = (token ?? actor.token)?.name ?? bare.name;
    const side = (token ?? actor.token ?? prototypeToken).disposition;
    const hidden = (token ?? actor.token)?.hidden ?? false;
    const priority = this.#combatants.get(actor)?.initiative ?? null;
    const { x, y, elevation, width, height, shape } = token?._source ?? {};
    const grid = token && this.scene && [this.scene.grid.type, this.scene.grid.size, this.scene.grid.distance];
    const situation = [name, side, hidden, priority, x, y, elevation, width, height, shape, grid].join();
    const known = situated.get(bare);
    if (known?.situation === situation) return known.creature;
    const creature = { ...bare, name, side, hidden, priority, ...(token && this.geometry?.placeOf(token)) };
    situated.set(bare, { situation, creature });
    return creature;
  }

  #creatureOf(actor: RisingActor): Creature {
    const creature = this.#found.get(actor.creature.id) ?? this.#situate(actor);
    this.#found.set(creature.id, creature);
    return creature;
  }

  find(id: CreatureId): Creature | undefined {
    if (this.#found.has(id)) return this.#found.get(id);
    const actor = actorOf(id);
    if (actor) return this.#creatureOf(actor);
    this.#found.set(id, undefined);
    return undefined;
  }

  /** With neither a map nor an encounter, any actor of the world may be there. */
  #present(): RisingActor[] {
    if (!this.scene && !this.combat) return worldActors();
    const fighters = this.combat?.turns.flatMap(({ actor }) => actor ?? []) ?? [];
    return [...new Set([...(this.scene ? actorsOn(this.scene) : []), ...fighters])];
  }

  all(): Creature[] {
    return (this.#all ??= this.#present().map((actor) => this.#creatureOf(actor)));
  }

  tiedTo(id: CreatureId): Creature[] {
    if (!this.#ties) {
      this.#ties = new Map();
      const isTied = ({ creature }: RisingActor) =>
        creature.mount || creature.grabs.length + creature.sharedGrips.length > 0;
      for (const actor of new Set([...this.#present().filter(isTied), ...worldActors().filter(isTied)])) {
        const creature = this.#creatureOf(actor);
        for (const other of new Set(tiesOf(creature)))
          this.#ties.set(other, [...(this.#ties.get(other) ?? []), creature]);
      }
    }
    return this.#ties.get(id) ?? [];
  }
}
