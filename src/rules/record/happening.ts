import type { Space } from "../board.ts";
import type { CreatureId } from "../creature.ts";

/** Something that the rules announce as they resolve an action, for triggers to listen to. */
export interface Happening {
  moment: string;
  /** The creature that does it. */
  who: CreatureId;
  /** The creature that it is done to, if any. */
  other?: CreatureId | undefined;
  /** What an "only if" can ask about, such as the action, the Skill or the damage type. */
  tags?: readonly string[];
  /** What formulas can read. */
  numbers?: Record<string, number>;
  /** The spaces of a move, from where it started. */
  path?: readonly Space[];
}
