import { SYSTEM_ID } from "../../../system.ts";
import { branchOf, canBeSevered, limbOf, partWith, torsoPart } from "../../../rules/body/anatomy.ts";
import { explainReach, gearOf, reachOf } from "../../../rules/body/limbs.ts";
import type { Part } from "../../../rules/creature.ts";
import { TORSOS } from "../../../rules/terms.ts";
import { indexOf } from "../../../foundry/compendiums.ts";
import { bodyDiagram } from "../../shared/body/diagram.ts";
import { statesOf } from "../../shared/body/states.ts";
import { showHeight } from "../../shared/typed.ts";
import { strikeText } from "./actions.ts";
import { button, derivedField, field, type FieldView } from "./controls.ts";
import { dotted, termText, text, type Seen } from "./seen.ts";

const FIGURE_WIDTH = 236;

export function buildFields(seen: Seen): FieldView[] {
  const { size, height } = seen.creature;
  return [
    field(seen, "number", "system.size", text("RL.Field.size"), size),
    field(seen, "height", "system.height", text("RL.Sheet.height"), showHeight(height)),
  ];
}

function torsoField(seen: Seen): FieldView[] {
  const torso = torsoPart(seen.creature);
  if (!torso) return [];
  const options = TORSOS.map((value) => ({ value, label: termText(value) }));
  return [{ ...field(seen, "choice", "system.torso", text("RL.Field.torso"), torso.torso), item: torso.id, options }];
}

function partFields(seen: Seen, part: Part): FieldView[] {
  const { creature } = seen;
  const own = new Set(branchOf(creature, part));
  const others = Object.values(creature.parts).filter((other) => !own.has(other));
  const parent = others.find(({ id }) => id === part.attachedTo);
  const options = [
    ...(parent ? [] : [{ value: "", label: text("RL.Sheet.Body.nothing") }]),
    ...others.map(({ id, name }) => ({ value: id, label: name })),
  ];
  const attachedTo = field(seen, "choice", "system.attachedTo", text("RL.Field.attachedTo"), parent?.id ?? "");
  return [
    derivedField(seen, "system.reach", text("RL.Field.reach"), explainReach(creature, part), part.reach !== null),
    field(seen, "number", "system.wounded", text("RL.Field.wounded"), part.wounded),
    field(seen, "flag", "system.restrained", text("RL.Field.restrained"), part.restrained),
    ...(canBeSevered(part) ? [field(seen, "severed", "system.severed", text("RL.Field.severed"), part.severed)] : []),
    ...(others.length > 0 ? [{ ...attachedTo, options }] : []),
  ].map((one) => ({ ...one, item: part.id }));
}

const reachText = ({ creature }: Seen, part: Part): string =>
  part.damage > 0 && !part.cosmetic && !part.severed ? text("RL.Sheet.reach", { reach: reachOf(creature, part) }) : "";

function partView(seen: Seen, part: Part) {
  const { creature, world, nameOf } = seen;
  const limb = limbOf(creature, part);
  const states = statesOf(world, creature, limb, nameOf);
  const gripped = states.flatMap(({ gear }) => (gear && gear.id in creature.gear ? gear : []));
  return {
    id: part.id,
    name: part.name,
    icon: seen.actor.items.get(part.id)?.img,
    facts: dotted([
      termText(part.kind) !== part.name && termText(part.kind),
      part.damage > 0 && strikeText(part),
      ...part.traits.map(termText),
    ]),
    states: dotted(statesOf(world, creature, part, nameOf).map((state) => state.text)),
    fields: partFields(seen, part),
    buttons: gripped.flatMap(({ id, name }) => [
      button(seen, "stow", { object: id }, name),
      button(seen, "drop", { object: id }, name),
    ]),
    grips: seen.acts && partWith(creature, limb, "grip") !== undefined,
  };
}

async function stockParts(): Promise<{ value: string; label: string }[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.parts`);
  const entries: { uuid: string; name?: string }[] = pack ? await indexOf(pack, []) : [];
  return entries
    .map(({ uuid, name = "" }) => ({ value: uuid, label: name }))
    .sort((a, b) => a.label.localeCompare(b.label));
}

export async function bodyView(seen: Seen, selected: string, idPrefix: string) {
  const { actor, creature, world, nameOf } = seen;
  const part = creature.parts[selected] ?? torsoPart(creature) ?? Object.values(creature.parts)[0];
  const noteOf = (one: Part) => (statesOf(world, creature, one).length > 0 ? "" : reachText(seen, one));
  const carried = gearOf(creature).filter(({ worn }) => !worn);
  const dragOf = (id: string) => JSON.stringify(actor.items.get(id)?.toDragData());
  return {
    build: [
      ...buildFields(seen),
      field(seen, "optional", "system.weight", text("RL.Field.weight"), creature.weight ?? ""),
      ...torsoField(seen),
    ],
    diagram: bodyDiagram(creature, { selected: part?.id, noteOf, idPrefix, world, nameOf, width: FIGURE_WIDTH }),
    part: part && partView(seen, part),
    carried: carried.map(({ id, name }) => ({ value: id, label: name })),
    tray:
      seen.acts &&
      carried
        .filter(({ weapon, guard }) => weapon || guard)
        .map(({ id, name }) => ({ id, name, icon: actor.items.get(id)?.img, drag: dragOf(id) })),
    stock: seen.editable && (await stockParts()),
  };
}
