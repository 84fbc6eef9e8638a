const focusedText = (within: Element | null) => within?.querySelector<HTMLInputElement>("input[type=text]:focus");

/** Whether drawing a window again would lose text that has not been saved yet. */
export function isTyping(window: Element | null): boolean {
  const input = focusedText(window);
  return input ? input.value !== input.defaultValue : Boolean(window?.querySelector("[contenteditable=true]:focus"));
}

/** Core puts the focus back after a render, but not the selection. */
export function keepingSelection(window: Element, replace: () => void): void {
  const { selectionStart = null, selectionEnd = null } = focusedText(window) ?? {};
  replace();
  focusedText(window)?.setSelectionRange(selectionStart, selectionEnd);
}
