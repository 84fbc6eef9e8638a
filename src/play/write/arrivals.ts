/** The two ways in which gear arrives on an unlinked token that Foundry does not document. Each is checked. */
import { modifyBatch, type Operation } from "../../foundry/documents.ts";
import { spareId } from "../../rules/gear/spare-id.ts";

type Creation = Extract<Operation, { action: "create" }>;
type Identified = { _id: string };

export const itemCreation = (parent: Operation["parent"], data: object[]): Creation => ({
  ...{ action: "create", documentName: "Item", parent, data },
  ...{ keepId: true, keepEmbeddedIds: true },
});

const missingFrom = (actor: Actor, items: object[]): Identified[] =>
  (items as Identified[]).filter(({ _id }) => !actor.items.has(_id));

/** Whether an unlinked token had an item from its base actor, and lost it. */
export const wasInherited = (actor: Actor, id: string): boolean => !!actor.token?.baseActor?.items.has(id);

export function isReturn(operation: Operation): operation is Creation & { parent: Actor } {
  const { parent, documentName } = operation;
  if (operation.action !== "create" || documentName !== "Item" || !(parent instanceof Actor)) return false;
  return (operation.data as Identified[]).some(({ _id }) => wasInherited(parent, _id));
}

/** The token's delta remembers a lost item by its id. If that keeps it from returning, it takes its spare id. */
export async function returnItems(operation: Creation & { parent: Actor }): Promise<boolean> {
  await modifyBatch([operation]).catch(console.warn);
  const data = missingFrom(operation.parent, operation.data).map((item) => ({ ...item, _id: spareId(item._id) }));
  return data.length === 0 || (await modifyBatch([{ ...operation, data }])).length > 0;
}

/** Gives each new token of a batch those items of its delta that it has come out without. */
export async function fillNewTokens(batch: Operation[]): Promise<void> {
  for (const operation of batch) {
    const { parent: scene, documentName } = operation;
    if (operation.action !== "create" || documentName !== "Token" || !(scene instanceof Scene)) continue;
    for (const { _id, delta } of operation.data as (Identified & { delta?: { items: object[] } })[]) {
      const actor = scene.tokens.get(_id)?.actor;
      if (actor && delta)
        await modifyBatch([{ ...operation, ...itemCreation(actor, missingFrom(actor, delta.items)) }]);
    }
  }
}
