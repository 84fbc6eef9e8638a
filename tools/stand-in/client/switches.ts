import { setSwitches } from "../shared/switches.ts";

/** This world's switches. They are apart from `session` so that the data fields also load without a browser. */
export const switches = setSwitches();
