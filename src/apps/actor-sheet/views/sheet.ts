import type { RisingActor } from "../../../documents/actor.ts";
import { words } from "../../../documents/words.ts";
import { torsoOf } from "../../../rules/body/anatomy.ts";
import { longestReach } from "../../../rules/body/limbs.ts";
import { loadPartials } from "../partials.ts";
import type { RisingActorSheet, Tab } from "../sheet.ts";
import { bodyView } from "./body.ts";
import { conflictView, fightView } from "./conflict.ts";
import { field } from "./controls.ts";
import { contentsView, gearView } from "./gear.ts";
import { dotted, see, termText, text, type Seen } from "./seen.ts";
import { skillsView } from "./skills.ts";
import { vitalsView } from "./vitals.ts";

const PAGES: Record<Tab, (seen: Seen, sheet: RisingActorSheet) => object | Promise<object>> = {
  conflict: conflictView,
  fight: fightView,
  body: (seen, { shown, id }) => bodyView(seen, shown.part, id),
  gear: gearView,
  skills: skillsView,
  contents: contentsView,
  notes: () => ({}),
};

export const speciesOf = (actor: RisingActor) => actor.items.find((item) => item.is("species"));

function headerView(seen: Seen, { tabs, tab: open }: RisingActorSheet) {
  const { actor, creature, editable } = seen;
  const species = speciesOf(actor);
  const bodily = creature.kind === "creature";
  const torso = torsoOf(creature);
  return {
    name: field(seen, "text", "name", text("RL.Field.name"), actor.name),
    img: actor.img,
    editable,
    species: species && { id: species.id, name: species.name },
    needsSpecies: bodily && editable && !species,
    facts: dotted([
      creature.kind !== "pile" && `${text("RL.Field.size")} ${creature.size}`,
      bodily && text("RL.Sheet.reach", { reach: longestReach(creature) }),
      torso !== "standard" && `${text("RL.Field.torso")}: ${termText(torso)}`,
    ]),
    faults: actor.faults.map((fault) => words(fault)),
    repairs: editable && [actor, ...actor.items].some(({ system }) => system.repaired?.length),
    tabs: tabs.map((tab) => ({ tab, label: text(`RL.Sheet.Tab.${tab}`), open: tab === open })),
  };
}

/** Once it has been opened it stays, hidden, so that a look at another tab loses no unsaved writing. */
async function notesView({ actor, editable }: Seen, { tab, shown }: RisingActorSheet) {
  shown.notesSeen ||= tab === "notes";
  if (!shown.notesSeen) return null;
  const { notes } = actor.system;
  const options = { secrets: actor.isOwner, relativeTo: actor };
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(notes, options);
  return { open: tab === "notes", editable, html, source: editable ? notes : html };
}

/** The view of each part of a sheet, as plain data. */
export async function viewsOf(sheet: RisingActorSheet): Promise<Record<string, object | null>> {
  await loadPartials();
  const { subject: actor, tab } = sheet;
  if (!actor.testUserPermission(game.user, "OBSERVER")) {
    return { header: { limited: true, name: actor.name, img: actor.img }, vitals: null, page: null, notes: null };
  }
  const seen = see(actor, sheet.isEditable);
  const [header, vitals] = [headerView(seen, sheet), vitalsView(seen)];
  const page = { ...(await PAGES[tab](seen, sheet)), id: `${sheet.id}-${tab}`, editable: seen.editable };
  return { header, vitals, page, notes: await notesView(seen, sheet) };
}
