import { settle } from "../resolution/settle.ts";
import type { Creature } from "../creature.ts";
import { say, term, who, type Phrase, type Word } from "../phrase.ts";
import type { World } from "../record/world.ts";
import { findOrPile, isSame, setValue, valueAt, type Change } from "../record/changes.ts";
import { Exchange, type Inputs } from "../record/exchange.ts";

/** Memories that decide nothing by themselves. A later value stays, and stands in nobody's way. */
const MEMORIES = new Set(["lastWeapon", "turn.lastCost", "turn.inConflict", "turn.passing"]);

function fieldName(creature: Creature, { path: [field = "", key = ""], before, after }: Change): Word {
  if (["spent", "conditions", "failures", "concerns", "skills"].includes(field)) return term(key);
  if (field === "parts") return creature.parts[key]?.name ?? say("RL.Changed.parts");
  if (field !== "gear") return say(`RL.Changed.${field}`);
  const whole = [creature.gear[key], before, after].find((gear) => typeof gear === "object" && gear !== null);
  return whole && "name" in whole ? String(whole.name) : say("RL.Changed.gear");
}

/** Whether the world holds a change's result. */
export function isApplied(world: World, { creature, path, after }: Change): boolean {
  return isSame(valueAt(findOrPile(world, creature), path), after);
}

/**
 * Inverts changes, or says which field has changed since.
 * After a partial write, the changes that never landed are passed over.
 */
export function undo(world: World, changes: readonly Change[], inputs: Inputs, partial = false): Exchange | Phrase {
  const draft = new Exchange(world, inputs);
  const emptied = (id: string) =>
    changes.some(({ creature, path, after }) => creature === id && path[0] === "place" && !after);
  for (const change of changes.toReversed()) {
    const creature = findOrPile(draft, change.creature);
    if (partial && isSame(valueAt(creature, change.path), change.before)) continue;
    if (!draft.find(creature.id) && !emptied(creature.id)) return say("RL.Refusal.undoGone", { who: who(creature) });
    // A pile that others have added to since stays; an empty one goes when it is settled.
    if (change.path[0] === "place" && change.before === null) continue;
    if (isApplied(draft, change)) {
      draft.put(creature);
      draft.change(creature, (editable) => setValue(editable, change.path, change.before));
    } else if (!MEMORIES.has(change.path.join("."))) {
      return say("RL.Refusal.undoChanged", { who: who(creature), field: fieldName(creature, change) });
    }
  }
  // Settled apart, so that the restored state is judged as it stands and not by what the undo took away.
  const settled = new Exchange(draft, inputs);
  settle(settled, [...draft.changed.keys()]);
  draft.adopt(settled);
  const [clash] = settled.events;
  return clash?.type === "note" ? say("RL.Refusal.undoClash", { clash: clash.phrase }) : draft;
}
