import { minus, plus, type Space } from "../../board.ts";
import { counted, say } from "../../phrase.ts";
import { force, straightPath } from "../../space/movement.ts";
import { distanceBetween } from "../../space/range.ts";
import { effect } from "../../vocabulary/blocks.ts";
import type { Context } from "../../vocabulary/context.ts";
import { field } from "../../vocabulary/fields.ts";

/** Whom a move is away from or toward: its user, or for a user who moves itself, the creature that set it off. */
function landmark({ world, actor, target, happening }: Context) {
  const parties = [actor.id, happening?.who, happening?.other];
  return parties.flatMap((id) => (id && id !== target.id && world.find(id)) || [])[0] ?? actor;
}

/** A step, turned by a sixth on hexes and by a quarter elsewhere. */
function turned([q, r]: Space, side: string, { world }: Context): Space {
  if (world.board?.shape === "hex") return side === "right" ? [0 - r, q + r] : [q + r, 0 - q];
  return side === "right" ? [0 - r, q] : [r, 0 - q];
}

function pathFor(direction: string, spaces: number, context: Context): Space[] {
  const { world, target } = context;
  const from = landmark(context);
  if (direction === "toward") return straightPath(world, target, from, -spaces);
  if (direction === "upTo") {
    return straightPath(world, target, from, -spaces).slice(
      0,
      Math.max(0, (distanceBetween(world, target, from) ?? 0) - 1),
    );
  }
  const away = straightPath(world, target, from, spaces);
  const start = target.place?.at;
  return direction !== "away" && start
    ? away.map((space) => plus(start, turned(minus(space, start), direction, context)))
    : away;
}

export const move = effect({
  fields: { spaces: field.formula("1"), direction: field.term(["away", "toward", "upTo", "left", "right"]) },
  isHostile: () => true,
  sentence: ({ spaces, direction }) =>
    say("RL.Ability.Effect.move.text", {
      direction,
      spaces: typeof spaces === "number" ? counted("space", spaces) : spaces,
    }),
  forces: ({ spaces }) => Math.max(0, spaces),
  apply({ spaces, direction }, context, exchange) {
    const count = spaces - (context.numbers.hindered ?? 0);
    if (count <= 0) return;
    if (context.target.place) force(exchange, context.target, pathFor(direction, count, context));
    else exchange.note("moved", context.target, { spaces: counted("space", count) });
  },
});
