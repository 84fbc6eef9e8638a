/** The buttons of the Ability page, as actions of the sheet that holds it. */
import { once } from "../shared/repeats.ts";
import type { AbilityEditor } from "./editor.ts";

const action = (act: (editor: AbilityEditor, path: string, button: HTMLElement) => unknown) =>
  once(function (this: { ability: AbilityEditor }, _: Event, button: HTMLElement) {
    return act(this.ability, String(button.dataset.path), button);
  });

export const ABILITY_ACTIONS = {
  startAbility: action((editor, _, { dataset }) => editor.start(String(dataset.pattern))),
  discardAbility: action((editor) => editor.discard()),
  addToAbility: action((editor, path) => editor.add(path)),
  addBoost: action((editor, path) => editor.add(path, { boost: "boosted" })),
  revealRow: action((editor, path) => editor.reveal(path)),
  toggleRare: action((editor, path) => editor.toggleRare(path)),
  removeRow: action((editor, path) => editor.removeRow(path)),
  removeClause: action((editor, path) => editor.removeClause(path)),
  moveRowUp: action((editor, path) => editor.moveUp(path)),
  removeTag: action((editor, path, { dataset }) => editor.removeTag(path, String(dataset.tag))),
};
