/** Writes changes of Priority, and moves the turn where one of them is a Wait or its Undo. */
import type { Operation } from "../../foundry/documents.ts";
import type { Change } from "../../rules/record/changes.ts";
import { actorOf } from "../creatures.ts";
import { combatantsIn } from "../where.ts";
import { byRank, isPassedOver, shareTurn } from "./order.ts";

/** The index of the turn in the new order, if it leaves the combatant that has it. */
function turnAfter(combat: Combat, priorities: Map<Combatant, number | null>): number | undefined {
  const { turns, combatant: current, started } = combat;
  const isMoved = (one: Combatant) => priorities.has(one) && one.initiative !== null;
  if (!started || !current || !turns.some(isMoved)) return undefined;
  const ranked = (one: Combatant) => {
    const { id, actorId, token, initiative } = one;
    return { id, actorId, token, initiative: priorities.has(one) ? (priorities.get(one) ?? null) : initiative };
  };
  const order = turns.toSorted((a, b) => byRank(ranked(a), ranked(b)));
  const goesLater = (one: Combatant) => (ranked(one).initiative ?? Infinity) < (one.initiative ?? -Infinity);
  if (isMoved(current) && goesLater(current)) {
    const waitedFrom = turns.findIndex((one) => shareTurn(one, current));
    return order.findIndex(
      (one, index) => index >= waitedFrom && (!isPassedOver(one, combat.round) || one === current),
    );
  }
  // A Wait that is undone before anyone else has had a whole turn hands the turn back.
  const earlier = order.slice(0, order.indexOf(current));
  const lastToAct = earlier.findLastIndex(
    (one) => !isMoved(one) && !isPassedOver(one, combat.round) && !shareTurn(one, current),
  );
  const returning = earlier.findIndex((one, index) => index > lastToAct && isMoved(one) && byRank(one, current) > 0);
  return returning < 0 ? undefined : returning;
}

export function priorityOperation(combat: Combat | undefined, changes: Change[]): Operation {
  const priorities = new Map(
    changes.flatMap(({ creature, path: [field], after }) => {
      const actor = field === "priority" && actorOf(creature);
      const priority = typeof after === "number" ? after : null;
      return actor ? combatantsIn(combat, actor).map((combatant) => [combatant, priority] as const) : [];
    }),
  );
  const updates = [...priorities].map(([{ id }, initiative]) => ({ _id: id, initiative }));
  const turn = combat && turnAfter(combat, priorities);
  if (turn === undefined) return { action: "update", documentName: "Combatant", parent: combat, updates };
  // Through the Combat, since after an update of Combatants core keeps the turn with whoever had it.
  return {
    action: "update",
    documentName: "Combat",
    updates: [{ _id: combat?.id, turn, combatants: updates }],
    diff: false,
  };
}
