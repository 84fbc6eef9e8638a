import { onlyIf } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";

export const formula = onlyIf({
  fields: { test: field.formula("grit <= maxGrit/2", { verbatim: true }) },
  holds: ({ test }) => test !== 0,
});
