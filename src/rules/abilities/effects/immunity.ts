import { ELEMENT_GROUP_NAMES, HAZARDS, INJURY_TYPES, STORED_CONDITIONS } from "../../terms.ts";
import { effect } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";

export const immunity = effect({
  fields: {
    to: field.name([...STORED_CONDITIONS, ...INJURY_TYPES, ...ELEMENT_GROUP_NAMES, ...HAZARDS], {
      label: "RL.Ability.Field.immuneTo",
    }),
  },
  grant: ({ to }) => ({ immunity: to }),
});
