import { send } from "../connection.ts";
import type { User } from "../documents/others.ts";
import { canvas, events, game } from "../globals.ts";
import { Hooks } from "../hooks.ts";

/** A user's targets are tokens of the viewed scene, so a client without a map has none. */
export function showTargets(user: User, ids: string[]): void {
  const wanted = new Set(canvas.ready ? ids.flatMap((id) => canvas.tokens.get(id) ?? []) : []);
  for (const token of new Set([...user.targets, ...wanted])) {
    if (user.targets.has(token) === wanted.has(token)) continue;
    user.targets[wanted.has(token) ? "add" : "delete"](token);
    token.renderFlags.set({ refreshTarget: true });
    Hooks.callAll("targetToken", user, token, wanted.has(token));
  }
}

export function setTargets(
  tokenIds: Iterable<string>,
  { mode = "replace" }: { mode?: "replace" | "acquire" | "release" } = {},
): void {
  const [given, current] = [[...tokenIds], game.user.targets.ids];
  const ids = { replace: given, acquire: [...current, ...given], release: current.filter((id) => !given.includes(id)) }[
    mode
  ];
  showTargets(game.user, ids);
  void send({ type: "targets", ids });
}

events.on(
  "server:targets",
  ({ userId, ids }) => userId !== game.userId && showTargets(game.users.get(userId, { strict: true }), ids),
);
