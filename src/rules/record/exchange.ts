import type { Creature, CreatureId } from "../creature.ts";
import { diceRolled, isFumble, read, SIDES } from "../dice/pool.ts";
import { dlFor, modifierOf, poolOf, type RollPlan } from "../dice/roll.ts";
import { marginOf, succeeds } from "../dice/verdict.ts";
import { modifier, nonZero, OURS, type Modifier } from "../modifier.ts";
import { say, who, type Phrase, type Word } from "../phrase.ts";
import type { Reaction } from "../terms.ts";
import type { Happening } from "./happening.ts";
import type { Intent } from "./intent.ts";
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

/** What the offer of a Response says. */
export interface ResponseOffer {
  name: string;
  icon: string;
  cause: Word;
  price: Word;
  effect: Word;
  /** The most that can be paid, where its owner chooses how much. */
  most: number | null;
  target: CreatureId;
  /** That of its roll, against the target's true defense. */
  chance: number | null;
}

/** That a question's reaction is taken, and for how much if that is open. */
export interface Acceptance {
  paid?: number | undefined;
}

/** A reaction whose chance comes up while an action is being resolved, and so cannot be offered beforehand. */
export interface Question extends Answer {
  /** Names it within its exchange, so that a second resolve finds the same answer. */
  key: string;
  response?: ResponseOffer;
}

/** Everything from outside the world that decides an exchange. */
export interface Inputs {
  dice: Dice;
  /** Makes an id for a piece of gear or for a pile. */
  newId: (kind: "gear" | "pile") => string;
  answers?: readonly Answer[];
  /** Undefined for a pass. `told` is all that has happened so far. */
  asks?: (question: Question, told: readonly Event[]) => Acceptance | undefined;
  rulings?: readonly Ruling[];
  /** No GM is there to write to other creatures, so only the actor's own triggers listen. */
  alone?: boolean | undefined;
}

/** How an ability changes an action that it makes its own. */
export interface Borrowing {
  label: string;
  /** In place of the Skill's. */
  dice?: number | undefined;
  modifier?: number | undefined;
  damage?: number | undefined;
  /** In place of its Reach. */
  range?: number | undefined;
}

export interface Test {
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
  /** The creature whose action is being resolved, which what it brings about is put down to. */
  doer: CreatureId = "";
  /** The reactions that were taken to the action that is being resolved. */
  answers: readonly Answer[];
  /** Those who have to make again the roll that has just been announced. */
  rerolling = new Set<CreatureId>();
  /** Those who bear on the result, though the intent may not name them and nothing of theirs may change. */
  readonly involved = new Set<CreatureId>();
  /** Hidden creatures that an area has caught. No Response is asked of them or about them. */
  readonly caughtUnseen = new Set<CreatureId>();
  /** Those whom the GM has moved freely. They stay where they were put, with or without a floor. */
  readonly placed = new Set<CreatureId>();
  readonly #drawn = new Map<string, number[]>();
  readonly #counts = new Map<string, number>();

  constructor(world: World, inputs: Inputs) {
    super(world);
    this.inputs = inputs;
    this.answers = inputs.answers ?? [];
  }

  /** Lets triggers answer a happening. Here none listens, as none should while the past is being corrected. */
  announce(_happening: Happening): void {}

  /** Has a creature take an action as part of an ability. As with `announce`, it takes a `LiveExchange`. */
  borrow(_intent: Intent, _borrowing: Borrowing): void {}

  asks(question: Question): Acceptance | undefined {
    return this.inputs.asks?.(question, this.events);
  }

  /** Records `RL.Note.<key>` about a creature, which the text calls `{who}`. */
  note(key: string, creature: Creature, data?: Phrase["data"]): void {
    this.events.push({ type: "note", phrase: say(`RL.Note.${key}`, { who: who(creature), ...data }) });
  }

  keyFor(purpose: Purpose | "verdict" | "response", by: CreatureId): string {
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

  roll(purpose: Purpose, { tags, ...planned }: RollPlan, key = this.keyFor(purpose, planned.by)): Rolled {
    const plan = { ...planned, modifiers: this.#ruled(key, planned.modifiers) };
    const pool = poolOf(plan);
    const { faces } = this.draw(purpose, plan.by, diceRolled(pool, this.rules), { key });
    const { value, twelves } = read(faces, pool, this.rules);
    return { ...plan, key, pool, faces, twelves, total: value + modifierOf(plan), fumble: isFumble(faces) };
  }

  protected verdictOn(key: string, roll: Rolled, defense: Rolled | null, asked: number | null) {
    const [against, dl] = [defense?.total ?? null, dlFor(roll, asked)];
    const fair = dl === null && !defense ? null : succeeds(roll.total, against, dl, this.rules);
    const success = this.ruling("verdict", key).at(-1)?.success ?? fair;
    return { key, roll, defense, dl, margin: marginOf(roll.total, against, dl), success };
  }

  /** Rolls against a DL, a defense or both, and records the verdict. */
  test({ purpose, title, dl, target = "", sameDice, ...plans }: Test): RollEvent {
    const roll = this.roll(purpose, plans.roll, sameDice);
    const defense = plans.defense ? this.roll("defense", plans.defense) : null;
    const verdict = this.verdictOn(this.keyFor("verdict", roll.by), roll, defense, dl);
    const event: RollEvent = { type: "roll", purpose, reactor: this.reactor, title, target, ...verdict };
    this.events.push(event);
    return event;
  }
}
