import type { RisingActor } from "../../../documents/actor.ts";
import { words } from "../../../documents/words.ts";
import { torsoOf } from "../../../rules/body/anatomy.ts";
import { longestReach } from "../../../rules/body/limbs.ts";
import { dotted, termText, text } from "../../shared/text.ts";
import { bodyView } from "./body.ts";
import { conflictView, fightView } from "./conflict.ts";
import type { ViewContext } from "./context.ts";
import { field } from "./controls.ts";
import { contentsView, gearView } from "./gear.ts";
import { featuresView, skillsView } from "./skills.ts";
import { vitalsView } from "./vitals.ts";

/** What a view needs to know of the window that it is drawn in. */
interface SheetState {
  id: string;
  selectedPart: string | undefined;
}

export const speciesOf = (actor: RisingActor) => actor.items.find((item) => item.is("species"));

function headerView(context: ViewContext) {
  const { actor, creature, editable } = context;
  const species = speciesOf(actor);
  const bodily = creature.kind === "creature";
  const torso = torsoOf(creature);
  return {
    name: field(context, "text", "name", text("RL.Field.name"), actor.name),
    species: species && { id: species.id, name: species.name },
    needsSpecies: bodily && editable && !species,
    facts: dotted([
      creature.kind !== "pile" && `${text("RL.Field.size")} ${creature.size}`,
      bodily && text("RL.Sheet.reach", { reach: longestReach(creature) }),
      torso !== "standard" && `${text("RL.Field.torso")}: ${termText(torso)}`,
    ]),
    faults: actor.faults.map((fault) => words(fault)),
    repairs: editable && [actor, ...actor.items].some(({ system }) => system.repaired?.length),
  };
}

async function notesView({ actor }: ViewContext) {
  const { notes } = actor.system;
  const options = { secrets: actor.isOwner, relativeTo: actor };
  return { notes, enriched: await foundry.applications.ux.TextEditor.implementation.enrichHTML(notes, options) };
}

const VIEWS: Record<string, (context: ViewContext, sheet: SheetState) => object | Promise<object>> = {
  header: headerView,
  vitals: vitalsView,
  conflict: conflictView,
  fight: fightView,
  body: (context, { selectedPart, id }) => bodyView(context, selectedPart, id),
  gear: gearView,
  skills: skillsView,
  contents: (context) => ({
    ...contentsView(context),
    features: context.creature.kind === "object" && featuresView(context),
  }),
  notes: notesView,
};

/** What the template of one part shows, as plain data. */
export const partView = async (partId: string, context: ViewContext, sheet: SheetState): Promise<object | undefined> =>
  VIEWS[partId]?.(context, sheet);
