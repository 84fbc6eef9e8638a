/** What abilities have left on a creature and on those that it used them on, and its cooldowns. */
import { actionIcon } from "../../../documents/icons.ts";
import { words } from "../../../documents/words.ts";
import { isStance, ROUNDS_IN } from "../../../rules/abilities/lasting.ts";
import { amountOf } from "../../../rules/abilities/words.ts";
import { effectName } from "../../../rules/conditions/expiry.ts";
import { UNTIL_ENDED, type Creature, type Effect } from "../../../rules/creature.ts";
import { powerLeftBy } from "../../../rules/vocabulary/powers.ts";
import { linesAsUsed } from "../../shared/ability-words.ts";
import { dotted, termText, text } from "../../shared/text.ts";
import type { ViewContext } from "./context.ts";

/** In the largest unit of which at least two are left. */
function timeLeft({ rounds }: Effect): string {
  const [unit, length] = Object.entries(ROUNDS_IN).findLast(([, each]) => rounds >= 2 * each) ?? ["rounds", 1];
  return text("RL.Sheet.Ability.timeLeft", { time: amountOf(unit, Math.floor(rounds / length)) });
}

function readingOf({ world }: ViewContext, bearer: Creature, effect: Effect): string {
  const power = powerLeftBy(effect);
  if (!power) return "";
  return linesAsUsed({ world, power, actor: bearer, target: bearer, numbers: {} }).join(" ");
}

function lastingView(context: ViewContext, bearer: Creature, effect: Effect) {
  const { creature, acts, nameOf } = context;
  const { kind, value, rounds, ability } = effect;
  const name = kind === "cooldown" ? String(ability?.name) : words(effectName(effect));
  const choices = { name, ...(bearer.id !== creature.id && { target: bearer.id }) };
  const ends = acts && kind === "ability";
  return {
    title: value > 0 ? `${name} ${value}` : name,
    icon: ability?.icon || actionIcon("ability"),
    detail: dotted([
      kind === "cooldown" && termText("cooldown"),
      isStance(effect) && termText("stance"),
      bearer.id !== creature.id && text("RL.Sheet.Ability.on", { name: nameOf(bearer.id) }),
      rounds === UNTIL_ENDED ? !isStance(effect) && text("RL.Ability.Read.Lasts.untilEnded") : timeLeft(effect),
    ]),
    tooltip: readingOf(context, bearer, effect),
    lower: ends &&
      value > 1 && { choices: JSON.stringify({ ...choices, amount: 1 }), label: text("RL.Sheet.lower", { name }) },
    end: ends && {
      choices: JSON.stringify(choices),
      label: text(isStance(effect) ? "RL.Sheet.Ability.leave" : "RL.Sheet.Ability.end", { name }),
    },
  };
}

export function lastingViews(context: ViewContext) {
  const { world, creature } = context;
  const others = world.all().filter(({ id }) => id !== creature.id);
  const isCaused = ({ kind, source }: Effect) => kind === "ability" && source === creature.id;
  return [
    ...creature.effects.filter(({ ability }) => ability).map((effect) => lastingView(context, creature, effect)),
    ...others.flatMap((other) => other.effects.filter(isCaused).map((effect) => lastingView(context, other, effect))),
  ];
}
