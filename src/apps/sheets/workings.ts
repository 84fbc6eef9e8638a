/** All that a sheet needs once it is opened. */
export { clearSpaces } from "../map/canvas.ts";
export { dropItem } from "./edits/drops.ts";
export { saveField } from "./edits/fields.ts";
export { press } from "./edits/presses.ts";
export { listen } from "./listen.ts";
export { morph } from "./morph.ts";
export { viewsOf } from "./views/sheet.ts";
