/** A repeat is told by its event, never by its content: the same input twice may well be meant. */

/** The second click of a double click, or a key that is held down. */
export const isRepeat = (event: Event): boolean =>
  ("detail" in event && Number(event.detail) > 1) || ("repeat" in event && event.repeat === true);

/** Wraps the handler of an action, so that a double click counts once. */
export function once<This, Click extends Event>(handler: (this: This, event: Click, target: HTMLElement) => unknown) {
  return async function (this: This, event: Click, target: HTMLElement): Promise<void> {
    if (!isRepeat(event)) await handler.call(this, event, target);
  };
}

/** Stops the repeats that a handler cannot tell: the clicks of a held key, and a form's second submit. */
export function stopRepeats(root: HTMLElement): void {
  const isOn = ({ target }: Event, selector: string) => (target as Element).closest(selector) !== null;
  root.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && isOn(event, "button, input, a")) event.preventDefault();
  });
  root.addEventListener("click", (event) => {
    if (isRepeat(event) && isOn(event, "[type=submit]")) event.preventDefault();
  });
}
