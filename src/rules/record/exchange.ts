import type { Creature, CreatureId } from "../creature.ts";
import { diceRolled, isFumble, read, SIDES } from "../dice/pool.ts";
import { dlFor, modifierOf, poolOf, type RollPlan } from "../dice/roll.ts";
import { marginOf, succeeds } from "../dice/verdict.ts";
import { modifier, nonZero, OURS, type Modifier } from "../modifier.ts";
import { say, who, type Phrase } from "../phrase.ts";
import type { Reaction } from "../terms.ts";
import { Draft, type World } from "./world.ts";
import type { Dice, Event, Purpose, Rolled, RollEvent, Ruling } from "./events.ts";

/** A reaction that its creature has taken. */
export interface Answer {
  reaction: Reaction;
  by: CreatureId;
  /** The creature whose action or movement it answers. */
  about: CreatureId;
  with?: string;
}

/** Everything from outside the world that decides an exchange. */
export interface Inputs {
  dice: Dice;
  /** Makes an id for a piece of gear or for a pile. */
  newId: (kind: "gear" | "pile") => string;
  answers?: readonly Answer[];
  rulings?: readonly Ruling[];
}

/** How an ability changes an action that it makes its own. */
export interface Borrowing {
  label: string;
  /** In place of the Skill's. */
  dice?: number | undefined;
  modifier?: number | undefined;
  damage?: number | undefined;
}

interface Test {
  purpose: Purpose;
  title: Phrase;
  roll: RollPlan;
  dl: number | null;
  target?: CreatureId;
  defense?: RollPlan | null;
  /** The key of earlier dice to use again, so that one roll serves against several targets. */
  sameDice?: string | undefined;
}

/** A draft of the world that is being resolved: it rolls dice and keeps a record. */
export class Exchange extends Draft {
  readonly events: Event[] = [];
  readonly inputs: Inputs;
  /** The creature whose reaction is being resolved. */
  reactor: CreatureId = "";
  /** Those whom the GM has moved freely. They stay where they were put, with or without a floor. */
  readonly placed = new Set<CreatureId>();
  readonly #drawn = new Map<string, number[]>();
  readonly #counts = new Map<string, number>();

  constructor(world: World, inputs: Inputs) {
    super(world);
    this.inputs = inputs;
  }

  /** Records `RL.Note.<key>` about a creature, which the text calls `{who}`. */
  note(key: string, creature: Creature, data?: Phrase["data"]): void {
    this.events.push({ type: "note", phrase: say(`RL.Note.${key}`, { who: who(creature), ...data }) });
  }

  keyFor(purpose: Purpose | "verdict", by: CreatureId): string {
    const stem = `${purpose} ${by} ${this.reactor}`;
    const count = this.#counts.get(stem) ?? 0;
    this.#counts.set(stem, count + 1);
    return `${stem} ${count}`;
  }

  ruling<Kind extends Ruling["kind"]>(kind: Kind, key: string): Extract<Ruling, { kind: Kind }>[] {
    const { rulings = [] } = this.inputs;
    return rulings.filter(
      (ruling): ruling is Extract<Ruling, { kind: Kind }> => ruling.kind === kind && ruling.key === key,
    );
  }

  draw(purpose: Purpose, by: CreatureId, count: number, { sides = SIDES, key = this.keyFor(purpose, by) } = {}) {
    const { reactor } = this;
    const faces =
      this.#drawn.get(key) ?? (count > 0 ? this.inputs.dice({ key, purpose, by, reactor, count, sides }) : []);
    this.#drawn.set(key, faces);
    return { key, faces };
  }

  #ruled(key: string, planned: Modifier[]): Modifier[] {
    const values = new Map(this.ruling("modifier", key).map(({ id, value }) => [id, value]));
    const luck = this.ruling("luck", key).reduce((bonus, { value }) => bonus + value, 0);
    const modifiers = [...planned, ...nonZero([modifier("luck", luck, OURS), modifier("gm", values.get("gm") ?? 0)])];
    return modifiers.map((entry) => ({ ...entry, value: values.get(entry.id) ?? entry.value }));
  }

  roll(purpose: Purpose, planned: RollPlan, key = this.keyFor(purpose, planned.by)): Rolled {
    const plan = { ...planned, modifiers: this.#ruled(key, planned.modifiers) };
    const pool = poolOf(plan);
    const { faces } = this.draw(purpose, plan.by, diceRolled(pool, this.rules), { key });
    const { value, twelves } = read(faces, pool, this.rules);
    return { ...plan, key, pool, faces, twelves, total: value + modifierOf(plan), fumble: isFumble(faces) };
  }

  /** Rolls against a DL, a defense or both, and records the verdict. */
  test({ purpose, title, dl: asked, target = "", sameDice, ...plans }: Test): RollEvent {
    const roll = this.roll(purpose, plans.roll, sameDice);
    const defense = plans.defense ? this.roll("defense", plans.defense) : null;
    const dl = dlFor(roll, asked);
    const against = defense?.total ?? null;
    const key = this.keyFor("verdict", roll.by);
    const fair = dl === null && !defense ? null : succeeds(roll.total, against, dl, this.rules);
    const success = this.ruling("verdict", key).at(-1)?.success ?? fair;
    const margin = marginOf(roll.total, against, dl);
    const event: RollEvent = {
      type: "roll",
      purpose,
      reactor: this.reactor,
      key,
      title,
      target,
      roll,
      defense,
      dl,
      margin,
      success,
    };
    this.events.push(event);
    return event;
  }
}
