import morphdom from "morphdom";

/** Carries over what the user has done to an element. Returns false if it is to be left as it is. */
function keepState(old: HTMLElement, fresh: HTMLElement): boolean {
  if (old.dataset.source !== undefined) {
    // An editor builds its own insides, so it is replaced whole, and never while someone writes in it.
    const writing = old.querySelector("[contenteditable=true]");
    if (!writing && old.dataset.source !== fresh.dataset.source) old.replaceWith(fresh.cloneNode(true));
    return false;
  }
  if (old.isEqualNode(fresh)) return false;
  if (old.matches("details")) fresh.toggleAttribute("open", old.hasAttribute("open"));
  const [control, next] = [old, fresh] as [HTMLInputElement, HTMLInputElement];
  const typing = old.matches("input[type=text]:focus") && control.value !== control.defaultValue;
  if (typing || old.matches("select:not([data-field])")) next.value = control.value;
  return true;
}

/** Redraws in place, so that focus, caret, scroll, a tooltip and a click under way all survive. */
export function morph(old: HTMLElement | null | undefined, fresh: HTMLElement | string): void {
  if (old) morphdom(old, fresh, { onBeforeElUpdated: keepState });
}
