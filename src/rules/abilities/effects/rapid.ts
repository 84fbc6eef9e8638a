import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";

/** Major Actions with the tags can be among those of a Rapid Strike, whose loss of dice their Manifest then shares. */
export const rapid = effect({
  fields: { only: { ...field.tags(), initial: ["talent"] as readonly string[] } },
  grant: ({ only }) => ({ rapid: only }),
});
