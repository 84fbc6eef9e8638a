import { onlyIf } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { RELATIONS } from "../../vocabulary/relations.ts";

/** The other creature in what set the clause off, or else its target, is of some relation to its user. */
export const involves = onlyIf({
  fields: { who: field.term(["foe", "ally", "source", "focus"]) },
  holds({ who }, context) {
    const { world, actor, target, happening } = context;
    const parties = happening ? [happening.who, happening.other] : [target.id];
    const others = parties.flatMap((id) => (id && id !== actor.id && world.find(id)) || []);
    return others.some((other) => RELATIONS[who](other, context));
  },
});
