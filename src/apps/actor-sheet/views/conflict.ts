import { gearOf } from "../../../rules/body/limbs.ts";
import { distanceBetween } from "../../../rules/space/range.ts";
import { HABITS, REACTIONS, SKILLS } from "../../../rules/terms.ts";
import { targeted } from "../../../play/viewpoint.ts";
import { arsenalOf, familiesOf } from "./actions.ts";
import { button, field } from "./controls.ts";
import { tiesOf } from "./holds.ts";
import { termText, text, type Seen } from "./seen.ts";
import { skillRoll } from "./skills.ts";

function targetText({ actor, creature, world, nameOf }: Seen): string {
  const target = actor.pack ? undefined : world.find(targeted().find((id) => id !== creature.id) ?? "");
  if (!target) return text("RL.Sheet.Target.none");
  const [name, spaces] = [nameOf(target.id), distanceBetween(world, creature, target)];
  return spaces === null ? text("RL.Sheet.Target.named", { name }) : text("RL.Sheet.Target.placed", { name, spaces });
}

function habitsOf(seen: Seen) {
  const { habits, turn } = seen.creature;
  const options = HABITS.map((value) => ({ value, label: termText(value) }));
  const reactions = REACTIONS.map((reaction) => {
    const label = reaction === "defend" ? text("RL.Sheet.ownDefense") : termText(reaction);
    return { ...field(seen, "choice", `system.habits.${reaction}`, label, habits[reaction]), options };
  });
  return [...reactions, field(seen, "flag", "system.turn.passing", text("RL.Sheet.passing"), turn.passing)];
}

/** Everything that a creature could do now. */
export function actionsView(seen: Seen) {
  const [families, arsenal] = [familiesOf(seen), arsenalOf(seen)];
  const all = [...arsenal, ...families.flatMap(({ actions }) => actions)];
  return {
    target: targetText(seen),
    assumed: all.some(({ assumed, odds }) => assumed && odds),
    waiting: [...new Set(all.map(({ waiting }) => waiting))].join(" ").trim(),
    ties: tiesOf(seen),
    arsenal,
    families,
  };
}

export function conflictView(seen: Seen) {
  const carried = gearOf(seen.creature).filter(({ weapon, grip }) => weapon && grip.length === 0);
  return {
    ...actionsView(seen),
    carried: carried.map(({ id, name }) => ({ ...button(seen, "grip", { object: id }, name), label: name })),
    habits: habitsOf(seen),
  };
}

/** The same on one screen: attacks first, then the Skills, then the rest. */
export function fightView(seen: Seen) {
  const { families, ...view } = conflictView(seen);
  const rest = families.splice(families.findIndex(({ family }) => family === "hinder"));
  return { ...view, families, rest, skills: SKILLS.map((skill) => skillRoll(seen, skill)) };
}
