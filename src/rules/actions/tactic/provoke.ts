import { stir } from "../stir-emotion.ts";

export const provoke = stir("anger");
