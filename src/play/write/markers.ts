import { abilityMarkers, isMarkerId, markerFor } from "../../documents/statuses.ts";
import { isEmpty, type Operation } from "../../foundry/documents.ts";
import { conditionsOf } from "../../rules/conditions/tiers.ts";
import type { CreatureId } from "../../rules/creature.ts";
import type { Draft, World } from "../../rules/record/world.ts";
import { actorOf, partnersOf } from "../creatures.ts";

/** Those whose conditions a change to some creatures can touch: all that they were or are tied to, and theirs. */
export function affected(draft: Draft, ids: CreatureId[]): CreatureId[] {
  const withPartners = (some: CreatureId[]) => [
    ...new Set(some.flatMap((id) => [id, ...partnersOf(draft.base, id), ...partnersOf(draft, id)])),
  ];
  return withPartners(withPartners(ids));
}

/** The writes that make a token's icons show the conditions and effects that its creature has in `world`. */
export function markerOperations(world: World, id: CreatureId): Operation[] {
  const [parent, creature] = [actorOf(id), world.find(id)];
  // With no GM there, a player writes, and can mark only what is theirs.
  if (!parent?.isOwner || !creature || creature.kind === "pile") return [];
  const conditions = conditionsOf(world, creature).map(({ condition, tier }) => markerFor(condition, tier));
  const wanted = [...conditions, ...abilityMarkers(creature)];
  const shown = (marker: string) => parent.effects.get(marker);
  const on = { documentName: "ActiveEffect", parent } as const;
  const updates = wanted
    .filter(({ _id, img, name }) => shown(_id) && (shown(_id)?.img !== img || shown(_id)?.name !== name))
    .map(({ _id, img, name }) => ({ _id, img, name }));
  const operations: Operation[] = [
    {
      ...on,
      action: "delete",
      ids: [...parent.effects.keys()].filter(
        (marker) => isMarkerId(marker) && !wanted.some(({ _id }) => _id === marker),
      ),
    },
    { ...on, action: "update", updates },
    { ...on, action: "create", data: wanted.filter(({ _id }) => !shown(_id)), keepId: true },
  ];
  return operations.filter((operation) => !isEmpty(operation));
}
