import type { Creature } from "../creature.ts";
import type { Context } from "./context.ts";

/** How another creature can stand to the one that a clause works for. */
export const RELATIONS = {
  self: ({ id }, { actor }) => id === actor.id,
  ally: ({ id, side }, { actor }) => id !== actor.id && side === actor.side,
  foe: ({ side }, { actor }) => side !== actor.side,
  another: ({ id }, { actor }) => id !== actor.id,
  anyone: () => true,
  source: ({ id }, { power }) => id === power.source,
  focus: ({ id }, { actor }) => id === actor.concerns.focused,
} satisfies Record<string, (other: Creature, context: Context) => boolean>;
