import { worldActors } from "../../foundry/game.ts";
import type { Intent } from "../../rules/record/intent.ts";
import { isOneOf, SKILLS } from "../../rules/terms.ts";
import { warn } from "../../play/notify.ts";
import { sendIntents } from "../../play/send.ts";
import { ask } from "../shared/ask.ts";
import { selectionOrParty } from "./party.ts";

/** Asks several players for one Skill roll, on one card. */
export async function openGroupRoll(): Promise<void> {
  const meant = selectionOrParty();
  const actors = [...new Set([...worldActors().filter((actor) => actor.is("character")), ...meant])];
  const view = {
    skills: SKILLS.map((id) => ({ id, label: `RL.Term.${id}`, chosen: id === "observe" })),
    actors: actors.map((actor, index) => ({ index, name: (actor.token ?? actor).name, chosen: meant.includes(actor) })),
  };
  const entered = await ask("encounter/group-roll", view, {
    title: "RL.GroupRoll.title",
    submit: "RL.GroupRoll.submit",
  });
  const skill = String(entered?.skill);
  if (!entered || !isOneOf(SKILLS, skill)) return;
  const dl = typeof entered.dl === "number" ? entered.dl : undefined;
  const intents = actors
    .filter((_, index) => entered[`actor${index}`])
    .map(({ uuid }): Intent => ({ action: "skill", by: uuid, skill, dl }));
  if (intents.length === 0) return warn(game.i18n.localize("RL.Start.nobody"));
  await sendIntents(intents, { called: true });
}
