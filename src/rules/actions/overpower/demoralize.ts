import type { Action } from "../../mechanics/action.ts";
import { stir } from "../stir-emotion.ts";

export const demoralize: Action = { ...stir("fear"), counts: "overpower" };
