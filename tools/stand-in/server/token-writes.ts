/** The ways in which a server might treat writes to unlinked tokens' actors, as the switches choose. */
import type { Data } from "../shared/objects.ts";
import type { Operation } from "../shared/protocol.ts";
import { fieldFor, listIn, type Store } from "../shared/store.ts";
import type { Switches } from "../shared/switches.ts";

/** The token whose actor, or something in it, an operation writes to. */
function tokenOf(operation: Operation): string | undefined {
  return operation.action === "setting" ? undefined : operation.parentUuid?.match(/^Scene\.\w+\.Token\.\w+/)?.[0];
}

/** The operations of a batch that are reported as done, and never stored. */
export function lostWrites(operations: Operation[], { tokenWritesInBatch: way }: Switches): Operation[] {
  const tokens = operations.map(tokenOf);
  return operations.filter((_, index) => {
    const token = tokens[index];
    if (!token || way === "all") return false;
    return way === "firstTokenOnly" ? token !== tokens.find(Boolean) : index < tokens.lastIndexOf(token);
  });
}

export function checkNotRestoring(operation: Operation, store: Store, { lostTokenItem }: Switches): void {
  const token = tokenOf(operation);
  if (lostTokenItem === "restorable" || !token || operation.action !== "create") return;
  const delta = store.find(token)?._source.delta as Data | undefined;
  const entries = listIn(delta, fieldFor(operation.documentName, { documentName: "Actor" }));
  const lost = entries.find(({ _id, _tombstone }) => _tombstone && operation.data.some((data) => data._id === _id));
  if (lost) throw new Error(`The ${operation.documentName} id ${lost._id} already exists in the token's delta.`);
}
