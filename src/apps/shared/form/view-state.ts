/** Carries the focus, the caret, open sections and unsaved picks from a part to the part that replaces it. */

const IDENTIFYING = /^(id|name|data-(?!tooltip|drag).*)$/;

/** What tells an element from the others of its window, in one drawing and the next. */
export function signatureOf(element: Element): string {
  const isTick = element.matches("[type=checkbox], [type=radio]");
  const marks = [...element.attributes].filter(({ name }) => IDENTIFYING.test(name) || (isTick && name === "value"));
  return [element.localName, ...marks.map(({ name, value }) => `${name}=${value}`)].join(" ");
}

export const findAlike = <Found extends Element>(root: Element, tag: string, signature: string): Found[] =>
  [...root.querySelectorAll<Found>(tag)].filter((other) => signatureOf(other) === signature);

/** Notes which element this is, and gives a function that finds it again in a new part. */
function locate<Found extends Element>(part: Element, element: Found): (fresh: Element) => Found | undefined {
  const [tag, signature] = [element.localName, signatureOf(element)];
  const index = findAlike(part, tag, signature).indexOf(element);
  return (fresh) => findAlike<Found>(fresh, tag, signature)[index];
}

export type Restore = (fresh: HTMLElement) => void;

export const isAllSelected = ({ selectionStart, selectionEnd, value }: HTMLInputElement): boolean =>
  selectionStart === 0 && selectionEnd === value.length;

export function noteFocus(part: HTMLElement): Restore {
  // `:focus` matches nothing while the browser's window is in the background.
  const focused = part.ownerDocument.activeElement as HTMLInputElement | null;
  if (!focused || !part.contains(focused)) return () => undefined;
  const find = locate(part, focused);
  const { selectionStart, selectionEnd, selectionDirection } = focused;
  const all = isAllSelected(focused);
  return (fresh) => {
    const control = find(fresh);
    control?.focus({ preventScroll: true });
    if (all) control?.select();
    else if (typeof selectionStart === "number")
      control?.setSelectionRange(selectionStart, selectionEnd, selectionDirection ?? "none");
  };
}

/** Sections that are folded or unfolded, and lists that only hold a pick for the button beside them. */
export function noteLayout(part: HTMLElement): Restore {
  const sections = [...part.querySelectorAll("details")].map((old) => ({ open: old.open, find: locate(part, old) }));
  const pickers = [...part.querySelectorAll<HTMLSelectElement>("select:not([data-field], [name])")];
  const picks = pickers
    .filter((old) => !old.selectedOptions[0]?.defaultSelected)
    .map((old) => ({ value: old.value, find: locate(part, old) }));
  return (fresh) => {
    for (const { open, find } of sections) find(fresh)?.toggleAttribute("open", open);
    for (const { value, find } of picks) {
      const option = [...(find(fresh)?.options ?? [])].find((offered) => offered.value === value);
      if (option) option.selected = true;
    }
  };
}
