import { actionFor } from "../rules/actions/registry.ts";
import { blankCreature } from "../rules/defaults.ts";
import type { Action } from "../rules/mechanics/action.ts";
import type { Intent } from "../rules/record/intent.ts";
import { actorOf } from "./creatures.ts";

export const declarationOf = (intent: Intent): Action =>
  actionFor(intent, actorOf(intent.by)?.creature ?? blankCreature("")).action;
