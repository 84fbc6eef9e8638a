import { mountOf } from "../body/ties.ts";
import type { Creature } from "../creature.ts";
import type { Intent } from "../record/intent.ts";
import type { World } from "../record/world.ts";
import { turnOwner } from "./order.ts";

/** The most rounds that are made up for, when the order has moved on with nobody to keep it. */
const MOST_MISSED = 3;

/**
 * The turn ends and starts that bring every creature up to the encounter's present, in order.
 * Each creature records the last turn that it began, so none is run twice, and none that was skipped is lost.
 */
export function turnsDue(world: World): Intent[] {
  if (!world.encounter) return [];
  const { id, round, order, acting } = world.encounter;
  const now = order.findIndex((by) => acting.includes(by));
  const due: { when: number; intent: Intent }[] = [];
  order.forEach((by, index) => {
    const creature = world.find(by);
    if (creature?.kind !== "creature") return;
    const mount = mountOf(world, creature);
    const current = acting.includes(by);
    const latest = current || index < now ? round : round - 1;
    for (const one of [creature, ...(mount && turnOwner(world, mount) === by ? [mount] : [])]) {
      const add = (inRound: number, intent: Pick<Intent, "action" | "amount">) =>
        due.push({ when: inRound * order.length + index, intent: { ...intent, by: one.id } });
      if (one.turn.encounter !== id) add(-1, { action: "enter", amount: current ? round - 1 : latest });
      const begun = one.turn.encounter === id ? one.turn.round : current ? round - 1 : latest;
      if (isOver(one, id, latest, current)) add(begun, { action: "endTurn" });
      for (let missed = Math.max(begun, latest - MOST_MISSED) + 1; missed <= latest; missed++) {
        add(missed, { action: "startTurn", amount: missed });
        if (!current || missed < round) add(missed, { action: "endTurn" });
      }
    }
  });
  return due.sort((a, b) => a.when - b.when).map(({ intent }) => intent);
}

/** A turn stays open while its creature waits for a later place, or the order is wound back. */
function isOver({ turn }: Creature, encounter: string, latest: number, current: boolean): boolean {
  return turn.open && turn.encounter === encounter && (current ? turn.round < latest : turn.round <= latest);
}
