/** The check waits to see things happen. `what` is in English, for whoever reads the bug report. */
import { isSame } from "../../rules/record/changes.ts";
import { text } from "../shared/text.ts";

const PATIENCE_SECONDS = 10;
const POLL_MILLISECONDS = 25;

/** Something was not as expected, and the message says it all. */
export class Unexpected extends Error {}

/** Looks until it is content or the time is up, and gives what it saw last. */
async function watch<Value>(look: () => Value, isRight: (seen: Value) => boolean): Promise<Value> {
  const deadline = Date.now() + PATIENCE_SECONDS * 1000;
  for (;;) {
    const seen = look();
    if (isRight(seen) || Date.now() > deadline) return seen;
    await new Promise((resolve) => setTimeout(resolve, POLL_MILLISECONDS));
  }
}

export function expectSame(what: string, seen: unknown, wanted: unknown): void {
  if (isSame(seen, wanted)) return;
  const quote = (value: unknown) => JSON.stringify(value) ?? text("RL.SelfCheck.nothing");
  throw new Unexpected(text("RL.SelfCheck.differs", { what, seen: quote(seen), wanted: quote(wanted) }));
}

export function present<Value>(what: string, value: Value | null | undefined): Value {
  if (value === null || value === undefined) throw new Unexpected(text("RL.SelfCheck.missing", { what }));
  return value;
}

/** Waits for something to become `wanted`. */
export async function see(what: string, look: () => unknown, wanted: unknown): Promise<void> {
  expectSame(what, await watch(look, (seen) => isSame(seen, wanted)), wanted);
}

/** Waits for something to be there. */
export async function find<Value>(what: string, look: () => Value | null | undefined): Promise<Value> {
  return present(what, await watch(look, (seen) => seen !== null && seen !== undefined));
}
