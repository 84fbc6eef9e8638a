/** Sends operations to Foundry, in batches of the shapes that other systems send. */
import { SYSTEM_ID } from "../../system.ts";
import { isEmpty, modifyBatch, type Operation } from "../../foundry/documents.ts";

/** Tells our own writes from changes by hand, in the hooks that follow them. It only saves a needless tidying. */
export const isOurWrite = (options: object): boolean => SYSTEM_ID in options;

/** The unlinked token whose actor is written to, or the scene whose tokens are. Null for the world's own documents. */
function homeOf({ documentName, parent }: Operation): unknown {
  if (documentName === "Token" || parent instanceof TokenDocument) return parent;
  return parent instanceof Actor ? parent.token : null;
}

/** No system is known to write to two unlinked tokens in one batch, so each has its own. The rest joins the first. */
export function batchesOf(operations: Operation[]): Operation[][] {
  const needed = operations.filter((operation) => !isEmpty(operation));
  const first = needed.map(homeOf).find(Boolean);
  return [...Map.groupBy(needed, (operation) => homeOf(operation) ?? first).values()];
}

/** Fails once all have ended, if any has. A batch that a hook has cancelled gives no results. */
async function sendAtOnce(batches: Operation[][]): Promise<boolean> {
  const sent = batches.map(modifyBatch);
  await Promise.allSettled(sent);
  return (await Promise.all(sent)).every((results) => results.length > 0);
}

const movesGear = (batch: Operation[], way: "create" | "delete"): boolean =>
  batch.some(({ action, documentName }) => action === way && ["Item", "Token"].includes(documentName));

/**
 * Sends the batches at once, so that a writer who leaves cannot stop between two.
 * Only gear waits: it is deleted in one place after it has been created in the other.
 */
export async function write(operations: Operation[]): Promise<void> {
  const batches = batchesOf(operations.map((operation) => ({ [SYSTEM_ID]: true, ...operation })));
  const arrivals = batches.filter((batch) => movesGear(batch, "create") && !movesGear(batch, "delete"));
  if (await sendAtOnce(arrivals)) await sendAtOnce(batches.filter((batch) => !arrivals.includes(batch)));
}
