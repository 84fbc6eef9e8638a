import { trigger } from "../../vocabulary/blocks.ts";

/** Its owner uses it as an action. */
export const used = trigger({ fields: {} });

/** Its lasting effects hold for as long as its "only ifs" do. */
export const always = trigger({ fields: {} });
