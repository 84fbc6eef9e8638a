import { withLateBonuses } from "../conditions/plan-roll.ts";
import type { CreatureId } from "../creature.ts";
import { hasDoubles } from "../dice/pool.ts";
import type { RollPlan } from "../dice/roll.ts";
import { say, who } from "../phrase.ts";
import type { Purpose, Rolled, RollEvent } from "../record/events.ts";
import { Exchange, type Test } from "../record/exchange.ts";
import type { Happening } from "../record/happening.ts";

/** One side of a test. */
interface Side {
  purpose: Purpose;
  plan: RollPlan;
  other: CreatureId | undefined;
}

const tagsOfDice = ({ faces, modifiers }: Rolled): string[] => [
  ...(hasDoubles(faces) ? ["doubles"] : []),
  ...(modifiers.some(({ id }) => id === "guard") ? ["guard"] : []),
];

function attackHappening(moment: string, { by, tags = [] }: RollPlan, event: RollEvent): Happening {
  const { roll, defense, target, margin } = event;
  const guarded = defense ? tagsOfDice(defense).filter((tag) => tag === "guard") : [];
  const all = [...tags, ...tagsOfDice(roll), ...guarded];
  return { moment, who: by, other: target, tags: all, numbers: { result: roll.total, margin } };
}

/** An exchange whose rolls are announced, and can be changed by what answers them. */
export class AnnouncedRolls extends Exchange {
  /** For dice that several targets share, the key of those that count now. */
  readonly #shared = new Map<string, string>();

  #announceRoll(moment: string, { plan, other }: Side, tags: string[] = [], numbers = {}): void {
    if (plan.by) this.announce({ moment, who: plan.by, other, tags: [...(plan.tags ?? []), ...tags], numbers });
  }

  /** A roll as it stands after the Responses to it: made again if one says so, and with the bonuses that they gave. */
  #revised(side: Side, first: Rolled, isRerolled: boolean): Rolled {
    const roller = this.find(first.by);
    if (!roller) return first;
    // Luck has put new dice in the place of the first ones already.
    if (this.ruling("luck", first.key).some(({ value }) => value === 0)) this.#announceRoll("rerolling", side);
    if (!isRerolled) return this.roll(side.purpose, withLateBonuses(this, side.plan, { dice: false }), first.key);
    this.#announceRoll("rerolling", side);
    this.events.push({
      type: "note",
      secretOf: roller.id,
      phrase: say("RL.Note.rerolls", { who: who(roller), was: first.total }),
    });
    return this.roll(side.purpose, withLateBonuses(this, side.plan), `${first.key} again`);
  }

  /** Announces each roll before and after it is made. A roll that several targets share is announced once. */
  override test(test: Test): RollEvent {
    const { purpose, sameDice, target } = test;
    const shared = sameDice === undefined ? undefined : this.#shared.get(sameDice);
    const own: Side = { purpose, plan: test.roll, other: target || undefined };
    const opposed: Side | undefined = test.defense
      ? { purpose: "defense", plan: test.defense, other: test.roll.by }
      : undefined;
    const sides = [...(shared ? [] : [own]), ...(opposed ? [opposed] : [])];
    for (const side of sides) this.#announceRoll("rolling", side);
    for (const side of [own, opposed]) if (side) side.plan = withLateBonuses(this, side.plan);
    const event = super.test({ ...test, roll: own.plan, defense: opposed?.plan ?? null, sameDice: shared ?? sameDice });

    const { rerolling: outer } = this;
    const rerolling = (this.rerolling = new Set());
    for (const side of sides) this.#announceResult(side, event);
    if (purpose === "attack" && event.success) this.announce(attackHappening("wouldHit", test.roll, event));
    this.rerolling = outer;

    const roll = this.#revised(own, event.roll, rerolling.has(own.plan.by));
    const defense = opposed && event.defense && this.#revised(opposed, event.defense, rerolling.has(opposed.plan.by));
    Object.assign(event, this.verdictOn(event.key, roll, defense ?? null, test.dl));
    if (sameDice !== undefined) this.#shared.set(sameDice, roll.key);
    if (purpose === "attack") this.announce(attackHappening(event.success ? "hits" : "misses", test.roll, event));
    return event;
  }

  #announceResult(side: Side, { roll, defense, success, margin }: RollEvent): void {
    const [rolled, isDefense] = [side.purpose === "defense" && defense ? defense : roll, side.purpose === "defense"];
    const outcome = success === null ? [] : [success === isDefense ? "failure" : "success"];
    const numbers = { result: rolled.total, margin: isDefense ? 0 - margin : margin };
    this.#announceRoll("rolled", side, [...outcome, ...tagsOfDice(rolled)], numbers);
  }
}
