import { FIRST_FORMAT, FORMAT } from "../format.ts";
import { isRecord, type RawData } from "../record.ts";
import { STEPS, type Subject } from "./steps.ts";

/** Takes `system` through each step after its format, in place. If a step fails, it stays as it was. */
export function migrate(subject: Subject, system: RawData, steps = STEPS): void {
  const from = Math.max(FIRST_FORMAT, Math.floor(Number(system.format)) || FIRST_FORMAT);
  if (from >= FORMAT) return;
  try {
    const due = steps.filter((step) => step.subject === subject && step.format > from);
    const migrated = due.reduce((data, step) => step.migrate(data), structuredClone(system));
    for (const key of Object.keys(system)) delete system[key];
    Object.assign(system, migrated, { format: FORMAT });
  } catch (error) {
    system.format = from;
    console.warn(`Rising Legends cannot migrate this ${subject} from format ${from}.`, system, error);
  }
}

/** Gives a whole document and its items a format if they name none, since only then are they migrated and repaired. */
export function assumeFormat(document: unknown): void {
  if (!isRecord(document)) return;
  if (isRecord(document.system)) document.system.format ??= FIRST_FORMAT;
  if (Array.isArray(document.items)) document.items.forEach(assumeFormat);
}

/** A token's delta has a format of its own, since Foundry lays it over an actor that is already migrated. */
export function migrateDelta(delta: unknown, steps = STEPS): void {
  assumeFormat(delta);
  if (isRecord(delta) && isRecord(delta.system)) migrate("actor", delta.system, steps);
}
