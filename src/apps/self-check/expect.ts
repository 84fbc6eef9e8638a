import { isSame } from "../../rules/record/changes.ts";

function fail(what: string, found: unknown, wanted: unknown): never {
  const quote = (value: unknown) => JSON.stringify(value) ?? "undefined";
  throw new Error(game.i18n.format("RL.SelfCheck.differs", { what, found: quote(found), wanted: quote(wanted) }));
}

/** `what` names code, for whoever reads the bug report. */
export function expectSame(what: string, found: unknown, wanted: unknown): void {
  if (!isSame(found, wanted)) fail(what, found, wanted);
}

export function present<Value>(what: string, value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Error(game.i18n.format("RL.SelfCheck.missing", { what }));
  return value;
}
