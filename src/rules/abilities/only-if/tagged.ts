import { say } from "../../phrase.ts";
import { onlyIf } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";
import { hasTag, tagWord } from "../../vocabulary/tags.ts";
import { listed } from "../words.ts";

/** What set the clause off has any of the tags. */
export const tagged = onlyIf({
  fields: { tags: field.tags() },
  asksTags: true,
  sentence: (_, { tags }) => say("RL.Ability.OnlyIf.tagged.text", { tags: listed(tags.map(tagWord), "or") }),
  holds: ({ tags }, { happening }) => tags.length === 0 || tags.some((tag) => hasTag(happening?.tags ?? [], tag)),
});
