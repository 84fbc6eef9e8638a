/** Registers the system's own blocks. A module adds its own to the same registries. */
import "./numbers.ts";
import { EFFECTS, ONLY_IFS, TRIGGERS } from "../vocabulary/blocks.ts";
import { aura, burst, cone, line, wall } from "./aims/areas.ts";
import { creatures, self } from "./aims/creatures.ts";
import { other, source, subject } from "./aims/parties.ts";
import { act } from "./effects/act.ts";
import { guard, imbue, naturalWeapon, trait } from "./effects/arms.ts";
import { advance } from "./effects/advance.ts";
import { balance } from "./effects/balance.ts";
import { bonus } from "./effects/bonus.ts";
import { cure } from "./effects/cure.ts";
import { damage } from "./effects/damage.ts";
import { drain } from "./effects/drain.ts";
import { end } from "./effects/end.ts";
import { flight } from "./effects/flight.ts";
import { heal } from "./effects/heal.ts";
import { immunity } from "./effects/immunity.ts";
import { inflict } from "./effects/inflict.ts";
import { move } from "./effects/move.ts";
import { prolong } from "./effects/prolong.ts";
import { rapid } from "./effects/rapid.ts";
import { reroll } from "./effects/reroll.ts";
import { formula } from "./only-if/formula.ts";
import { has } from "./only-if/has.ts";
import { involves } from "./only-if/involves.ts";
import { tagged } from "./only-if/tagged.ts";
import { wielding } from "./only-if/wielding.ts";
import { asAction } from "./rolls/as-action.ts";
import { none, roll } from "./rolls/roll.ts";
import { AIMS, ROLLS } from "./shapes.ts";
import { MOMENTS } from "./triggers/moments.ts";
import { entered } from "./triggers/entered.ts";
import { always, used } from "./triggers/plain.ts";

TRIGGERS.registerAll({ used, always, ...MOMENTS, entered });
ONLY_IFS.registerAll({ tagged, has, involves, wielding, formula });
ROLLS.registerAll({ none, roll, asAction });
AIMS.registerAll({ self, creatures, burst, cone, line, wall, aura, subject, other, source });
EFFECTS.registerAll({
  damage,
  heal,
  drain,
  inflict,
  cure,
  move,
  advance,
  bonus,
  immunity,
  trait,
  imbue,
  naturalWeapon,
  guard,
  flight,
  rapid,
  act,
  balance,
  reroll,
  prolong,
  end,
});
