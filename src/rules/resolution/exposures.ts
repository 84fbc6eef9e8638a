/** Sets off the zones, auras and traps that creatures enter, stay in or Reach through, each once for an action. */
import { zonesIn, type Zone } from "../abilities/zones.ts";
import type { Position } from "../board.ts";
import { moverOf } from "../body/ties.ts";
import type { Creature, CreatureId } from "../creature.ts";
import type { Use } from "../mechanics/action.ts";
import { exposureOf, usesReach } from "../mechanics/exposure.ts";
import type { Exchange } from "../record/exchange.ts";
import type { World } from "../record/world.ts";
import { covers } from "../space/areas.ts";
import { extentOf, positionOf, type Extent } from "../space/range.ts";

const isIn = ({ board }: World, { area }: Zone, there: Extent | null): boolean =>
  !!board && !!area && covers(board, area, there);

const hazardsTo = (world: World, creature: Creature): Zone[] =>
  zonesIn(world).filter((zone) => zone.befalls && zone.area && creature.kind === "creature" && zone.affects(creature));

/** For each step along some positions, the hazards that a creature enters by it. It enters none that it carries. */
export function hazardsAlong(world: World, creature: Creature, positions: readonly Position[]): Zone[][] {
  const isCarried = ({ kind, maker }: Zone) =>
    kind !== "zone" && moverOf(world, maker).id === moverOf(world, creature).id;
  const hazards = hazardsTo(world, creature).filter((zone) => !isCarried(zone));
  if (hazards.length === 0) return [];
  const inside = positions.map((position) => {
    const there = extentOf(world, creature, position);
    return hazards.filter((zone) => isIn(world, zone, there));
  });
  return inside.slice(1).map((zones, step) => zones.filter((zone) => !inside[step]?.includes(zone)));
}

/** Plays a hazard against a creature. False if it could not be played, as a trap with no charge left cannot. */
type SetOff = (zone: Zone, victim: Creature) => boolean;

export class Exposures {
  readonly #exchange: Exchange;
  readonly #setOff: SetOff;
  readonly #met = new Set<string>();
  /** How much of each creature's trail has been followed. */
  readonly #followed = new Map<CreatureId, number>();

  constructor(exchange: Exchange, setOff: SetOff) {
    this.#exchange = exchange;
    this.#setOff = setOff;
  }

  #meet(zone: Zone, { id }: Creature): boolean {
    const [key, victim] = [`${zone.maker.id} ${zone.id} ${id}`, this.#exchange.find(id)];
    if (this.#met.has(key) || !victim) return false;
    this.#met.add(key);
    return this.#setOff(zone, victim);
  }

  /** A turn starts. A trap waits for someone to come. */
  stay(creature: Creature): void {
    const here = extentOf(this.#exchange, creature);
    for (const zone of hazardsTo(this.#exchange, creature)) {
      if (zone.kind !== "trap" && isIn(this.#exchange, zone, here)) this.#meet(zone, creature);
    }
  }

  /** One who stands in an area has met it already, by entering or as its turn started. */
  reach(use: Use, targets: Creature[]): void {
    if (!usesReach(use)) return;
    const { world, actor } = use;
    const hazards = hazardsTo(world, actor).filter(({ kind }) => kind !== "trap");
    if (hazards.length === 0) return;
    const [here, reached] = [exposureOf(use, []), exposureOf(use, targets)];
    for (const zone of hazards) if (isIn(world, zone, reached) && !isIn(world, zone, here)) this.#meet(zone, actor);
  }

  /** Where a creature has been since this was last asked, starting from where it was then. */
  #wayOf({ id, place }: Creature): Position[] {
    const { base, placed } = this.#exchange;
    const trail = place?.trail ?? [];
    const followed = this.#followed.get(id) ?? base.find(id)?.place?.trail?.length ?? 0;
    this.#followed.set(id, trail.length);
    const isPlaced = placed.has(id) || placed.has(this.#exchange.find(id)?.mount ?? id);
    return place && trail.length > followed && !isPlaced ? [...trail.slice(followed), positionOf(place)] : [];
  }

  /** Follows everyone who has moved, however they did. Returns each hazard that was set off, with its victim. */
  followMoves(): { zone: Zone; victim: CreatureId }[] {
    const exchange = this.#exchange;
    const moves = [...exchange.changed.values()].map((creature) => ({ creature, way: this.#wayOf(creature) }));
    const entered = moves.flatMap(({ creature, way }) =>
      (way.length > 0 ? hazardsAlong(exchange, creature, way).flat() : []).map((zone) => ({ zone, creature })),
    );
    const met = entered.filter(({ zone, creature }) => this.#meet(zone, creature));
    if (met.length === 0) return [];
    // What was set off may have moved someone in its turn.
    return [...met.map(({ zone, creature }) => ({ zone, victim: creature.id })), ...this.followMoves()];
  }
}
