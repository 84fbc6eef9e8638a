import { stir } from "../shared.ts";

export const provoke = stir("anger");
