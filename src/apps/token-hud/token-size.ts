/** Keeps placed tokens as large as their creatures. */
import type { RisingActor } from "../../documents/actor.ts";
import { hasUsualSize, tokenSizeFor } from "../../documents/prototype-token.ts";
import { changedSystem, modifyBatch } from "../../foundry/documents.ts";

/** The option in which an update carries the size from before it. */
const OLD_SIZE = "risingLegendsOldSize";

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
    if ("size" in changedSystem(actor, changes)) Object.assign(options, { [OLD_SIZE]: actor.system.size });
  });
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    if (userId === game.userId && OLD_SIZE in options) void resizeTokens(actor, Number(options[OLD_SIZE]));
  });
}
