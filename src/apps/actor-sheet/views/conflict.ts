import { gearOf } from "../../../rules/body/limbs.ts";
import { distanceBetween } from "../../../rules/space/range.ts";
import { EMOTIONS, HABITS, REACTIONS, SKILLS } from "../../../rules/terms.ts";
import { targeted } from "../../../play/viewpoint.ts";
import { standingAbilities } from "./abilities.ts";
import { arsenalOf, familiesOf } from "./actions.ts";
import { button, field } from "./controls.ts";
import { tiesOf } from "./holds.ts";
import { termText, text } from "../../shared/text.ts";
import type { ViewContext } from "./context.ts";
import { skillRoll } from "./skills.ts";

function targetText({ actor, creature, world, nameOf }: ViewContext): string {
  const targetId = actor.pack ? undefined : targeted().find((id) => id !== creature.id);
  const target = targetId && world.find(targetId);
  if (!target) return text("RL.Sheet.Target.none");
  const [name, spaces] = [nameOf(target.id), distanceBetween(world, creature, target)];
  return spaces === null ? text("RL.Sheet.Target.named", { name }) : text("RL.Sheet.Target.placed", { name, spaces });
}

function habitsOf(context: ViewContext) {
  const { habits, accepts, turn } = context.creature;
  const options = HABITS.map((value) => ({ value, label: termText(value) }));
  const reactions = REACTIONS.map((reaction) => {
    const label = reaction === "defend" ? text("RL.Sheet.ownDefense") : termText(reaction);
    return { ...field(context, "choice", `system.habits.${reaction}`, label, habits[reaction]), options };
  });
  const emotions = EMOTIONS.map((emotion) => {
    const label = text("RL.Sheet.accepts", { emotion: termText(emotion) });
    return field(context, "flag", `system.accepts.${emotion}`, label, accepts[emotion]);
  });
  return [
    ...reactions,
    ...emotions,
    field(context, "flag", "system.turn.passing", text("RL.Sheet.passing"), turn.passing),
  ];
}

/** Everything that a creature could do now. */
export function actionsView(context: ViewContext) {
  const [families, arsenal] = [familiesOf(context), arsenalOf(context)];
  const all = [...arsenal, ...families.flatMap(({ actions }) => actions)];
  return {
    target: targetText(context),
    assumed: all.some(({ assumed, odds }) => assumed && odds),
    waiting: [...new Set(all.map(({ waiting }) => waiting))].join(" ").trim(),
    ties: tiesOf(context),
    arsenal,
    families,
  };
}

export function conflictView(context: ViewContext) {
  const carried = gearOf(context.creature).filter(({ weapon, grip }) => weapon && grip.length === 0);
  return {
    ...actionsView(context),
    carried: carried.map(({ id, name }) => ({ ...button(context, "grip", { object: id }, name), label: name })),
    standing: standingAbilities(context),
    habits: habitsOf(context),
  };
}

/** The same on one screen: attacks first, then the Skills, then the rest. */
export function fightView(context: ViewContext) {
  const { families, ...view } = conflictView(context);
  const rest = families.splice(families.findIndex(({ family }) => family === "hinder"));
  return { ...view, families, rest, skills: SKILLS.map((skill) => skillRoll(context, skill)) };
}
