/** Registers the system's own blocks. A module adds its own to the same registries. */
import "./numbers.ts";
import { EFFECTS, ONLY_IFS, TRIGGERS } from "../vocabulary/blocks.ts";
import { creatures, self } from "./aims/creatures.ts";
import { other, source, subject } from "./aims/parties.ts";
import { bonus } from "./effects/bonus.ts";
import { cure } from "./effects/cure.ts";
import { damage } from "./effects/damage.ts";
import { drain } from "./effects/drain.ts";
import { end } from "./effects/end.ts";
import { heal } from "./effects/heal.ts";
import { immunity } from "./effects/immunity.ts";
import { inflict } from "./effects/inflict.ts";
import { move } from "./effects/move.ts";
import { prolong } from "./effects/prolong.ts";
import { formula } from "./only-if/formula.ts";
import { asAction } from "./rolls/as-action.ts";
import { none, roll } from "./rolls/roll.ts";
import { AIMS, ROLLS } from "./shapes.ts";
import { always, used } from "./triggers/plain.ts";

TRIGGERS.registerAll({ used, always });
ONLY_IFS.registerAll({ formula });
ROLLS.registerAll({ none, roll, asAction });
AIMS.registerAll({ self, creatures, subject, other, source });
EFFECTS.registerAll({ damage, heal, drain, inflict, cure, move, bonus, immunity, prolong, end });
