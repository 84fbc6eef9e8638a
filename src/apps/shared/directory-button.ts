/** Adds a button to the header of a sidebar directory. */
export function addDirectoryButton(
  directory: HTMLElement,
  name: string,
  label: string,
  open: () => Promise<void>,
): void {
  // A partial render keeps the header, and the button in it.
  if (directory.querySelector(`[data-rl-open="${name}"]`)) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "rl-open",
    onclick: open,
  });
  button.textContent = game.i18n.localize(label);
  button.dataset.rlOpen = name;
  directory.querySelector(".header-actions")?.append(button);
}
