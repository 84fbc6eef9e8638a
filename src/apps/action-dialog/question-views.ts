import { words, type NameOf } from "../../documents/words.ts";
import { initialOf, type Choice } from "../../rules/mechanics/choice.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { say } from "../../rules/phrase.ts";
import { neighbours, type Space } from "../../rules/board.ts";
import type { Geometry } from "../../play/map/geometry.ts";

/** The steps that can be taken from a space, as arrows that point the way they go on the screen. */
function arrowsOn(geometry: Geometry) {
  const origin = geometry.centreOf([0, 0]);
  const arrows = neighbours(geometry, [0, 0]).map((step) => {
    const { x, y } = geometry.centreOf(step);
    const degrees = (Math.round((Math.atan2(x - origin.x, origin.y - y) * 180) / Math.PI) + 360) % 360;
    return { step: step.join(), degrees, label: words(say(`RL.Dialog.direction.${Math.round(degrees / 45) % 8}`)) };
  });
  return arrows.sort((a, b) => a.degrees - b.degrees);
}

export const chosenSpaces = (intent: Intent, { kind }: Choice): readonly Space[] =>
  kind === "path" ? (intent.path ?? []) : kind === "space" && intent.space ? [intent.space] : [];

export function questionView(question: Choice, intent: Intent, nameOf: NameOf, geometry: Geometry | undefined) {
  const { field, kind } = question;
  const answer = intent[field] ?? initialOf(question);
  const base = { field, label: words(question.label ?? say(`RL.Choice.${field}`)), [kind]: true };
  switch (question.kind) {
    case "one":
    case "many": {
      const chosen = [answer].flat();
      const options = question.options.map(({ value, label }) => ({
        value,
        label: words(label, nameOf),
        chosen: chosen.includes(value),
      }));
      // A list would show its first option in place of a target that it no longer offers.
      if (field === "target" && intent.target && !options.some((option) => option.chosen))
        options.push({ value: intent.target, label: nameOf(intent.target), chosen: true });
      return { ...base, options, optional: question.kind === "one" && !question.none };
    }
    case "flag":
      return { ...base, checked: answer === true };
    case "number":
      return { ...base, value: answer ?? "" };
    default: {
      const count = chosenSpaces(intent, question).length;
      const status =
        count > 0
          ? say(`RL.Dialog.chosen.${kind}`, { count })
          : say(question.required ? "RL.Dialog.notChosen" : "RL.Dialog.usual");
      return {
        ...base,
        map: true,
        status: words(status),
        chosen: count > 0,
        arrows: geometry ? arrowsOn(geometry) : [],
      };
    }
  }
}
