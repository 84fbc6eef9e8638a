import type { RisingActor } from "../../documents/actor.ts";
import { Viewpoint } from "../../play/viewpoint.ts";
import { spacesInRange } from "../../rules/resolution/questions.ts";
import { clearSpaces, showSpaces } from "../map/canvas.ts";
import { actionOf, buttonIntent } from "./action-buttons.ts";

/** Lights an action's Reach or range on the map while its button is pointed at or has the focus. */
export function highlightRange(root: HTMLElement, actorOf: () => RisingActor | null | undefined): void {
  let lit: HTMLElement | null = null;
  function light(button: HTMLElement | null): void {
    if (button === lit) return;
    lit = button;
    const [named, actor] = [button && actionOf(button), actorOf()];
    if (!named || !actor || actor.pack) return clearSpaces();
    const viewpoint = Viewpoint.around(actor);
    const { use } = viewpoint.preview(buttonIntent(actor, named.action, named.choices)).plan;
    showSpaces(viewpoint.snapshot.geometry, spacesInRange(use));
  }
  for (const type of ["pointerover", "focusin"])
    root.addEventListener(type, ({ target }) => light((target as Element).closest("[data-use]")));
  for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, () => light(null));
}
