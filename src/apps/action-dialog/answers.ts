/** Keeps what a person has entered in the dialog in step with the questions, which change as they answer. */
import { initialOf, whyInvalid, type Choice } from "../../rules/mechanics/choice.ts";
import type { Field, Intent } from "../../rules/record/intent.ts";
import type { Plan } from "../../rules/resolution/plan.ts";
import { questionsOf } from "../../rules/resolution/questions.ts";
import type { Viewpoint } from "../../play/viewpoint.ts";

export const withAnswer = (intent: Intent, field: Field, answer: unknown): Intent => ({ ...intent, [field]: answer });

export const questionsFor = (plan: Plan): Choice[] =>
  questionsOf(plan).filter(({ field }) => game.user.isGM || !plan.use.action.gmFields?.includes(field));

/** Drops each answer that an earlier one has made impossible, and suggests a target if there is none. */
export function reconciled(viewpoint: Viewpoint, given: Intent, before: Choice[]): Intent {
  let intent = given;
  const current = () => questionsFor(viewpoint.preview(intent).plan);
  for (let at = 0, questions = current(); at < questions.length; at++) {
    const question = questions[at];
    if (!question || (question.kind !== "one" && question.kind !== "many")) continue;
    const { field } = question;
    const aims = field === "target" || field === "targets";
    const stale = intent[field] === undefined ? aims : !aims && whyInvalid(question, intent[field]);
    if (!stale) continue;
    intent = withAnswer(intent, field, aims ? initialOf(question) : undefined);
    questions = current();
  }
  const asked = new Set(current().map(({ field }) => field));
  return before
    .filter(({ field }) => !asked.has(field))
    .reduce((kept, { field }) => withAnswer(kept, field, undefined), intent);
}
