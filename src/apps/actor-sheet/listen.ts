import type { RisingActor } from "../../documents/actor.ts";
import { spacesInRange } from "../../rules/resolution/questions.ts";
import { Viewpoint } from "../../play/viewpoint.ts";
import { clearSpaces, showSpaces } from "../map/canvas.ts";
import { intentFor } from "../shared/intents.ts";
import { usageOf } from "./usage.ts";

const within = ({ target }: Event, selector: string) => (target as Element).closest<HTMLElement>(selector);

/** Lights an action's Reach or range on the map while it is pointed at or has the focus. */
function listenForRange(root: HTMLElement, actorOf: () => RisingActor | null | undefined): void {
  let lit: HTMLElement | null = null;
  function light(button: HTMLElement | null): void {
    if (button === lit) return;
    lit = button;
    const [usage, actor] = [button && usageOf(button), actorOf()];
    if (!usage || !actor || actor.pack) return clearSpaces();
    const viewpoint = Viewpoint.around(actor);
    const { use } = viewpoint.preview(intentFor(actor, usage.action, usage.choices)).plan;
    showSpaces(viewpoint.snapshot.geometry, spacesInRange(use));
  }
  for (const type of ["pointerover", "focusin"])
    root.addEventListener(type, (event) => light(within(event, "[data-use]")));
  for (const type of ["pointerleave", "focusout"]) root.addEventListener(type, () => light(null));
}

/** The listeners of a sheet or the HUD. All are on its root, so a redraw neither drops nor doubles them. */
export function listen(root: HTMLElement, actorOf: () => RisingActor | null | undefined): void {
  listenForRange(root, actorOf);
  root.addEventListener("dragstart", (event) => {
    const data = within(event, "[data-drag]")?.dataset.drag;
    if (data) event.dataTransfer?.setData("text/plain", data);
  });
  // A number is more often replaced than edited.
  root.addEventListener("focusin", (event) => (within(event, "input.rl-number") as HTMLInputElement | null)?.select());
  root.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    // A held key would click again and again, and such clicks do not say that they repeat.
    if (event.repeat && within(event, "button")) event.preventDefault();
    else within(event, "img[role=button]")?.click();
  });
}
