import type { Action } from "../../mechanics/action.ts";
import { stir } from "../stir-emotion.ts";

export const demoralize: Action<{ senses: boolean }> = { ...stir("fear"), counts: "overpower", trait: "demoralize" };
