import type { Creature } from "../creature.ts";
import { say, who } from "../phrase.ts";
import { extentOf, occupantsOf } from "../space/range.ts";
import { planContest, type Contest } from "../mechanics/contest.ts";
import type { Exchange } from "../record/exchange.ts";
import { turnedOn, type Plan } from "./plan.ts";
import { whyForbidden, whyImpossible } from "../mechanics/refusals.ts";

export const BLIND_DICE = 3;

/** Of doubles on the usual three dice: all but the falls in which each differs from those before it. */
export const CHANCE_TO_FIND = 1 - (11 / 12) * (10 / 12);

/** With no map, the occupants are those whom the intent names. */
function occupantsUnder({ world, actor, target, intent }: Plan["use"]): Creature[] {
  const space = extentOf(world, target);
  const occupants = space ? occupantsOf(world, space) : (intent.targets ?? []).flatMap((id) => world.find(id) ?? []);
  return occupants.filter(({ id, kind }) => id !== actor.id && kind !== "pile");
}

/** The attack on each occupant of the space that it could affect. */
export function blindContests({ use, bill }: Plan): Contest[] {
  return occupantsUnder(use)
    .flatMap((target) => turnedOn(use, target) ?? [])
    .map((found) => planContest(found, bill))
    .filter((contest) => !whyImpossible(contest) && (use.intent.overrule || !whyForbidden(contest.use)));
}

/** The highest doubled face, then the highest die besides that pair; null with no doubles. */
function doublesIn(faces: number[]): [number, number] | null {
  const sorted = faces.toSorted((a, b) => b - a);
  const at = sorted.findIndex((face, index) => face === sorted[index + 1]);
  return at < 0 ? null : [sorted[at] ?? 0, sorted.toSpliced(at, 2)[0] ?? 0];
}

/** Makes the GM's roll for each occupant, and returns the attacks on those who are found, in order. */
export function findBlindly(exchange: Exchange, planned: Plan): Contest[] {
  const found = blindContests(planned).flatMap((contest) => {
    const { target } = contest.use;
    const count = planned.intent.blindDice?.find(({ of }) => of === target.id)?.dice ?? BLIND_DICE;
    const { faces } = exchange.draw("blind", "", count);
    const doubles = doublesIn(faces);
    const data = { who: who(target), faces: faces.join(", ") };
    exchange.events.push({
      type: "note",
      gm: true,
      phrase: say(doubles ? "RL.Note.blindFound" : "RL.Note.blindMissed", data),
    });
    return doubles ? { contest, doubles } : [];
  });
  const chance = () => (found.length > 1 ? (exchange.draw("chance", "", 1, { sides: 1000 }).faces[0] ?? 0) : 0);
  return found
    .map((one) => ({ ...one, chance: chance() }))
    .sort((a, b) => b.doubles[0] - a.doubles[0] || b.doubles[1] - a.doubles[1] || b.chance - a.chance)
    .map(({ contest }) => contest);
}
