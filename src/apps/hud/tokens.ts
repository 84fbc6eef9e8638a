/** Keeps tokens true to their creatures. */
import { RisingActor } from "../../documents/actor.ts";
import { tokenSizeFor } from "../../documents/prototype-token.ts";
import { changedSystem, modifyBatch } from "../../foundry/documents.ts";
import { left } from "../../rules/stats.ts";
import { isOneOf, POOLS } from "../../rules/terms.ts";
import { useAction } from "../use.ts";

/** An unlinked token follows its base actor, unless it has a size of its own. */
function resizeTokens(actor: RisingActor): Promise<unknown> {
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

/** A bar shows a derived value. Its edit is a Pool change, so that Grit knocks out and wakes. */
function editBar(
  { attribute, value, isDelta }: Actor.ModifyTokenAttributeData,
  _updates: object,
  actor?: unknown,
): boolean {
  const [group, pool = "", end] = attribute.split(".");
  if (group !== "pools" || !isOneOf(POOLS, pool) || !(actor instanceof RisingActor)) return true;
  const amount = Math.round(isDelta ? value : value - left(actor.creature, pool));
  if (end !== "max" && amount) void useAction(actor, "adjust", { pool, amount });
  return false;
}

export function watchTokens(): void {
  Hooks.on("modifyTokenAttribute", editBar);
  Hooks.on("updateActor", (actor, changes, _options, userId) => {
    if (userId === game.userId && "size" in changedSystem(actor, changes)) void resizeTokens(actor);
  });
}
