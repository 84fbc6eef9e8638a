import { tierOf } from "../../conditions/tiers.ts";
import { CONDITIONS, isOneOf } from "../../terms.ts";
import { onlyIf } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { isNamed } from "../lasting.ts";

/** Any name that is no condition is that of something that an ability has left, such as a Stance. */
export const has = onlyIf({
  fields: { who: field.term(["self", "target"]), condition: field.name(CONDITIONS) },
  holds({ who, condition }, { world, actor, target }) {
    const creature = who === "self" ? actor : target;
    if (isOneOf(CONDITIONS, condition)) return tierOf(world, creature, condition) > 0;
    return creature.effects.some(isNamed(condition));
  },
});
