import { gearOf, isSecured } from "../../body/limbs.ts";
import type { Gear } from "../../creature.ts";
import type { Use } from "../../mechanics/action.ts";
import { oneObject, type Choice } from "../../mechanics/choice.ts";
import { say } from "../../phrase.ts";

/** What is in hand, worn or hanging loose, but not what is packed away. */
const isInView = (gear: Gear): boolean => gear.worn || gear.grip.length > 0 || !isSecured(gear);

export function objectToStrike({ target }: Use): Choice | false {
  if (target.kind === "pile") return oneObject(gearOf(target), say("RL.Refusal.nothingThere"));
  const gear = gearOf(target).filter(isInView);
  return gear.length > 0 && oneObject(gear);
}
