import type { CardMessage, Entry } from "../../data/card.ts";
import { warn } from "../../play/notify.ts";
import type { Edit } from "../../play/request.ts";
import { SIDES } from "../../rules/dice/pool.ts";
import { LIMITS } from "../../rules/limits.ts";
import { modifier, type Modifier } from "../../rules/modifier.ts";
import { term } from "../../rules/phrase.ts";
import type { DamageEvent, Rolled, RollEvent } from "../../rules/record/events.ts";
import { BLIND_DICE } from "../../rules/resolution/blind.ts";
import { ask } from "../shared/ask.ts";
import { correct } from "./history-dialogs.ts";
import { Reader, subjectOf } from "./reader.ts";

/** One input of the form, and the edit that a changed value of it means. */
interface Input {
  label: string;
  value: number | boolean;
  least?: number;
  most?: number;
  die?: boolean;
  edit: (value: number) => Edit;
}

interface Group {
  title: string;
  inputs: Input[];
}

function diceInputs(reader: Reader, key: string, faces: number[]): Input[] {
  const dice = faces.map((value, index): Input => {
    const label = reader.text("die", { number: index + 1 });
    return { label, value, least: 1, most: SIDES, die: true, edit: (face) => ({ kind: "die", key, index, face }) };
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
      const bounds = { least: -LIMITS.amount, most: LIMITS.amount };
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
    least: 0,
    most: LIMITS.amount,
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
      least: 0,
      most: LIMITS.blindDice,
      edit: (dice) => ({ kind: "blindDice", of, dice }),
    };
  });
  return inputs.length > 0 ? [{ title: reader.text("blindDice"), inputs }] : [];
}

function isAllowed({ least = 0, most = 0 }: Input, value: unknown): boolean {
  return typeof value === "boolean" || (Number.isInteger(value) && Number(value) >= least && Number(value) <= most);
}

/** A number that cannot be used is named, and the form comes back as it was filled in. */
async function askForEdits(reader: Reader, groups: Group[], typed: Record<string, unknown> = {}): Promise<Edit[]> {
  const inputs = groups.flatMap((group) => group.inputs);
  const nameOf = (input: Input) => `input${inputs.indexOf(input)}`;
  const shown = (input: Input) => {
    const name = nameOf(input);
    return { ...input, name, value: typed[name] ?? input.value, flag: typeof input.value === "boolean" };
  };
  const view = groups.map(({ title, inputs: own }) => ({
    title,
    dice: own.filter(({ die }) => die).map(shown),
    inputs: own.filter(({ die }) => !die).map(shown),
  }));
  const entered = await ask("chat/edit", { groups: view }, { title: "RL.Card.editTitle", submit: "RL.Card.recompute" });
  if (!entered) return [];
  const valueOf = (input: Input) => entered[nameOf(input)] ?? input.value;
  const changed = inputs.filter((input) => valueOf(input) !== input.value);
  const bad = changed.find((input) => !isAllowed(input, valueOf(input)));
  if (!bad) return changed.map((input) => input.edit(Number(valueOf(input))));
  warn(reader.text("outOfBounds", { field: bad.label, least: bad.least ?? 0, most: bad.most ?? 0 }));
  return askForEdits(reader, groups, entered);
}

/** Lets the GM change any die, modifier, verdict or Injury of one entry. */
export async function editEntry(message: CardMessage, index: number): Promise<void> {
  const { revision, entries } = message.system;
  const [reader, entry] = [new Reader(message.system), entries[index]];
  if (!entry) return;
  const groups = [
    ...blindGroups(reader, entry),
    ...entry.events.flatMap((event) =>
      event.type === "roll" ? rollGroups(reader, event) : event.type === "damage" ? damageGroup(reader, event) : [],
    ),
  ];
  const edits = await askForEdits(reader, groups);
  if (edits.length > 0) await correct(message, { kind: "edit", card: message.id, revision, entry: index, edits });
}
