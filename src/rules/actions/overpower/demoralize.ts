import type { Action } from "../../resolution/action.ts";
import { stir } from "../shared.ts";

export const demoralize: Action = { ...stir("fear"), counts: "overpower" };
