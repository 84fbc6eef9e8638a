import { CREATURE_NUMBERS } from "../../rules/vocabulary/context.ts";
import { keyOf } from "../item-sheet/controls.ts";
import { text } from "../shared/text.ts";
import { adviceOn } from "./advice.ts";
import { textIfAny } from "./choices.ts";
import { controlFor, elementId, kindControl, type Drawing } from "./controls.ts";
import { clauseRows, headRow, namesOfEvents, wholeRows, type List, type Row } from "./rows.ts";

/** In `revealed`: the rare fields of a row. */
export const rareOf = (row: string): string => `${row} rare`;

function rowView(row: Row, drawing: Drawing) {
  const all = Object.entries(row.fields).map(([name, declared]) => controlFor(row, name, declared, drawing));
  const isOpen = drawing.revealed.has(rareOf(row.id));
  const title = text(`RL.Ability.Row.${row.title}.title`);
  const isEntry = row.presence === "entry";
  const index = isEntry ? Number(keyOf(row.id)) : 0;
  return {
    ...{ title, isOpen, path: row.id, sort: row.title, id: elementId(drawing.id, `${row.id}.row`) },
    name: isEntry ? `${title} ${index + 1}` : title,
    hint: textIfAny(`RL.Ability.Row.${row.title}.hint`),
    shown: row.presence !== "optional" || drawing.revealed.has(row.id) || all.some(({ isSet }) => isSet),
    kind: kindControl(row, drawing),
    controls: all.filter(({ rare, isSet, error }) => !rare || isOpen || isSet || error),
    hasMore: all.some(({ rare, isSet }) => rare && !isSet),
    removable: row.presence !== "fixed",
    // An effect can read the numbers of those above it.
    movable: row.title === "effects" && index > 0,
  };
}

/** The rows in use, and a button for each thing that can be added. */
function sectionView(path: string, rows: Row[], lists: List[], drawing: Drawing) {
  const views = rows.map((row) => rowView(row, drawing));
  const adder = (action: string, at: string, title: string) => ({
    ...{ action, path: at, label: text(`RL.Ability.Row.${title}.add`), primary: title === "effects" },
    hint: textIfAny(`RL.Ability.Row.${title}.hint`),
  });
  return {
    id: elementId(drawing.id, `${path}.section`),
    rows: views.filter(({ shown }) => shown),
    adders: [
      ...lists.map((list) => adder("addToAbility", list.path, list.title)),
      ...lists.filter(({ title }) => title === "effects").map((list) => adder("addBoost", list.path, "boost")),
      ...views.filter(({ shown }) => !shown).map((row) => adder("revealRow", row.path, row.sort)),
    ],
  };
}

function formulaHelp({ ability }: Drawing) {
  const describe = (name: string) => ({ name, meaning: textIfAny(`RL.Ability.Number.${name}`) });
  return {
    special: ["TT", "boost", ...namesOfEvents(ability.clauses)].map(describe),
    ofCreatures: [...CREATURE_NUMBERS.keys()].join(", "),
  };
}

export function formView(drawing: Drawing) {
  const { clauses, type } = drawing.ability;
  return {
    head: { ...rowView(headRow(drawing), drawing), hint: text(`RL.Ability.Type.${type}`) },
    clauses: clauses.map((clause, index) => {
      const { rows, lists } = clauseRows(clause, index, drawing);
      const path = `clauses.${index}`;
      const title = text("RL.Ability.Form.part", { number: index + 1 });
      return {
        ...sectionView(path, rows, lists, drawing),
        path,
        title,
        advice: adviceOn(clause, drawing.ability),
        headed: clauses.length > 1,
      };
    }),
    whole: sectionView("whole", wholeRows(drawing), [], drawing),
    help: formulaHelp(drawing),
  };
}
