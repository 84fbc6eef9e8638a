import type { RisingActor } from "../../../documents/actor.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { applySpecies } from "../../../documents/species.ts";
import { inputDialog } from "../../../foundry/game.ts";
import { grippedGear } from "../../../rules/body/limbs.ts";
import { warn } from "../../../play/notify.ts";
import { text } from "../../shared/text.ts";
import { speciesOf } from "../views/sheet.ts";
import { paragraphs } from "../../shared/confirm.ts";

function lossesOf(actor: RisingActor): string[] {
  const parts = Object.values(actor.creature.parts);
  const names = (things: { name: string }[]) => things.map(({ name }) => name).join(", ");
  const [old, hurt, gripped] = [
    speciesOf(actor),
    parts.filter((part) => part.wounded || part.severed),
    grippedGear(actor.creature),
  ];
  if (!old && parts.length === 0) return [];
  return [
    old && text("RL.Sheet.Species.losesSpecies", { species: old.name }),
    text("RL.Sheet.Species.losesBody", { parts: parts.length }),
    hurt.length > 0 && text("RL.Sheet.Species.losesWounds", { parts: names(hurt) }),
    gripped.length > 0 && text("RL.Sheet.Species.losesGrips", { gear: names(gripped) }),
    text("RL.Sheet.Species.keeps"),
  ].filter((line) => typeof line === "string");
}

function optionField({ system: { options } }: ItemOf<"species">): string {
  const { escapeHTML } = foundry.utils;
  const tags = options.map(({ id, label }) => `<option value="${escapeHTML(id)}">${escapeHTML(label || id)}</option>`);
  const label = escapeHTML(text("RL.Sheet.Species.option"));
  return options.length > 0
    ? `<label class="rl-field">${label}<select name="option">${tags.join("")}</select></label>`
    : "";
}

/** Asks first, if there is an option to pick or a body to lose. */
export async function changeSpecies(actor: RisingActor, species: ItemOf<"species">): Promise<void> {
  const content = paragraphs(lossesOf(actor)) + optionField(species);
  const title = text("RL.Sheet.Species.title", { name: actor.name, species: species.name });
  const asking = { classes: ["rl", "rl-question"], window: { title }, position: { width: 420 }, content };
  const answer = content ? await inputDialog(asking) : {};
  if (!answer) return;
  const option = typeof answer.option === "string" ? answer.option : undefined;
  await applySpecies(actor, species, option).catch((error: Error) => warn(error.message));
}
