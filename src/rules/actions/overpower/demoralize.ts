import type { Action } from "../../exchange/action.ts";
import { stir } from "../shared.ts";

export const demoralize: Action = { ...stir("fear"), counts: "overpower" };
