/** What the GM can change in a result: each die, modifier, verdict and Injury. */
import type { Entry } from "../../data/card.ts";
import type { Edit } from "../../play/request.ts";
import { SIDES } from "../../rules/dice/pool.ts";
import { LIMITS } from "../../rules/limits.ts";
import { modifier, type Modifier } from "../../rules/modifier.ts";
import { term } from "../../rules/phrase.ts";
import type { DamageEvent, Rolled, RollEvent } from "../../rules/record/events.ts";
import { BLIND_DICE } from "../../rules/resolution/blind.ts";
import { subjectOf, type Reader } from "./reader.ts";

/** One input of the form, and the edit that a changed value of it means. */
export interface Input {
  label: string;
  value: number | boolean;
  min?: number;
  max?: number;
  die?: boolean;
  edit: (value: number) => Edit;
}

export interface Group {
  title: string;
  inputs: Input[];
}

function diceInputs(reader: Reader, key: string, faces: number[]): Input[] {
  const dice = faces.map((value, index): Input => {
    const label = reader.text("die", { number: index + 1 });
    return { label, value, min: 1, max: SIDES, die: true, edit: (face) => ({ kind: "die", key, index, face }) };
  });
  return faces.length > 0
    ? [...dice, { label: reader.text("rerollThese"), value: false, edit: () => ({ kind: "reroll", key }) }]
    : [];
}

function rollGroup(reader: Reader, { key, by, skill, faces, modifiers }: Rolled): Group {
  const all: Modifier[] = modifiers.some(({ id }) => id === "gm") ? modifiers : [...modifiers, modifier("gm", 0)];
  const inputs = all
    .filter(({ off }) => !off)
    .map(({ id, label, value }): Input => {
      const bounds = { min: -LIMITS.amount, max: LIMITS.amount };
      return {
        label: reader.words(label),
        value,
        ...bounds,
        edit: (changed) => ({ kind: "modifier", key, id, value: changed }),
      };
    });
  const title = [by && reader.nameOf(by), skill && reader.words(term(skill))].filter(Boolean).join(": ");
  return {
    title: title || reader.words({ key: "RL.Table.soulweaver" }),
    inputs: [...diceInputs(reader, key, faces), ...inputs],
  };
}

function rollGroups(reader: Reader, { key, roll, defense, success, title, purpose }: RollEvent): Group[] {
  const label = reader.text(
    purpose === "attack" ? (success ? "forceMiss" : "forceHit") : success ? "forceFailure" : "forceSuccess",
  );
  const verdict: Input = { label, value: false, edit: () => ({ kind: "verdict", key, success: !success }) };
  const sides = [roll, ...(defense ? [defense] : [])].map((rolled) => rollGroup(reader, rolled));
  return success === null ? sides : [...sides, { title: reader.words(title), inputs: [verdict] }];
}

function damageGroup(reader: Reader, { key, faces, injury, target }: DamageEvent): Group {
  const total: Input = {
    label: reader.text("injuryField"),
    value: injury,
    min: 0,
    max: LIMITS.amount,
    edit: (value) => ({ kind: "injury", key, value }),
  };
  return {
    title: reader.text("damage", { who: { creature: target } }),
    inputs: [...diceInputs(reader, key, faces), total],
  };
}

/** The Soulweaver's own notes name each occupant of a space that was attacked blind. */
function blindGroups(reader: Reader, { events, intent }: Entry): Group[] {
  const occupants = events.flatMap((event) => (event.type === "note" && event.gm && subjectOf(event)) || []);
  const inputs = occupants.map((of): Input => {
    const value = intent.blindDice?.find((given) => given.of === of)?.dice ?? BLIND_DICE;
    return {
      label: reader.nameOf(of),
      value,
      min: 0,
      max: LIMITS.blindDice,
      edit: (dice) => ({ kind: "blindDice", of, dice }),
    };
  });
  return inputs.length > 0 ? [{ title: reader.text("blindDice"), inputs }] : [];
}

export function groupsOf(reader: Reader, entry: Entry): Group[] {
  const rolled = entry.events.flatMap((event) =>
    event.type === "roll" ? rollGroups(reader, event) : event.type === "damage" ? damageGroup(reader, event) : [],
  );
  return [...blindGroups(reader, entry), ...rolled];
}
