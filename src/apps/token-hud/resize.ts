import type { RisingActor } from "../../documents/actor.ts";
import { tokenSizeFor } from "../../documents/prototype-token.ts";
import { modifyBatch } from "../../foundry/documents.ts";

/** An unlinked token follows its base actor, unless it has a size of its own. */
export function resizeTokens(actor: RisingActor): Promise<unknown> {
  const { size } = actor.system;
  const wanted = tokenSizeFor(size);
  const shows = (token: TokenDocument) => (actor.token ? token === actor.token : token.actorId === actor.id);
  const isStale = (token: TokenDocument) =>
    shows(token) &&
    token.actor?.system.size === size &&
    (token.width !== wanted.width || token.height !== wanted.height);
  return modifyBatch(
    game.scenes.map((scene) => ({
      action: "update",
      documentName: "Token",
      parent: scene,
      updates: scene.tokens.filter(isStale).map(({ id }) => ({ _id: id, ...wanted })),
    })),
  );
}
