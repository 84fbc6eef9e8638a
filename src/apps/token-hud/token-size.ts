/** Keeps placed tokens as large as their creatures. */
import type { RisingActor } from "../../documents/actor.ts";
import { hasUsualSize, tokenSizeFor } from "../../documents/prototype-token.ts";
import { changedSystem, modifyBatch } from "../../foundry/documents.ts";

/** Carried by the options of an update, from before it to after it. */
interface SizeOptions {
  risingLegendsOldSize?: number;
}

/** A token that was sized by hand stays as it is, as does an unlinked one whose creature has a size of its own. */
function resizeTokens(actor: RisingActor, oldSize: number): Promise<unknown> {
  const { size } = actor.system;
  const shows = (token: TokenDocument) => (actor.token ? token === actor.token : token.actorId === actor.id);
  const follows = (token: TokenDocument) =>
    shows(token) &&
    token.actor?.system.size === size &&
    hasUsualSize(token._source, oldSize) &&
    !hasUsualSize(token._source, size);
  return modifyBatch(
    game.scenes.map((scene) => ({
      action: "update",
      documentName: "Token",
      parent: scene,
      updates: scene.tokens.filter(follows).map(({ id }) => ({ _id: id, ...tokenSizeFor(size) })),
    })),
  );
}

export function watchSizes(): void {
  Hooks.on("preUpdateActor", (actor, changes, options) => {
    if ("size" in changedSystem(actor, changes)) (options as SizeOptions).risingLegendsOldSize = actor.system.size;
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const oldSize = (options as SizeOptions).risingLegendsOldSize;
    if (userId === game.userId && oldSize !== undefined && oldSize !== actor.system.size)
      void resizeTokens(actor, oldSize);
  });
}
