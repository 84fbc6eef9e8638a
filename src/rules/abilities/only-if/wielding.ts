import { grippedGear } from "../../body/limbs.ts";
import { wornArmor } from "../../body/stats.ts";
import type { Creature } from "../../creature.ts";
import { onlyIf } from "../../vocabulary/blocks.ts";
import { field } from "../../vocabulary/fields.ts";

const IS_EQUIPPED = {
  aWeapon: (creature: Creature) => grippedGear(creature).some(({ weapon }) => weapon),
  aShield: (creature: Creature) => grippedGear(creature).some(({ guard }) => guard > 0),
  armor: (creature: Creature) => wornArmor(creature).length > 0,
};

export const wielding = onlyIf({
  fields: { gear: field.term(["aWeapon", "aShield", "armor"]) },
  holds: ({ gear }, { actor }) => IS_EQUIPPED[gear](actor),
});
