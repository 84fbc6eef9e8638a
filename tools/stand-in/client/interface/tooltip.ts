/** Tooltips. `data-tooltip` holds a key or HTML, `data-tooltip-html` HTML, and `data-tooltip-text` text. */
import { cleanHTML, closestTo, element } from "../applications/dom.ts";
import { game } from "../globals.ts";

const OWNERS = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
export const tooltip = element("aside", { id: "tooltip", role: "tooltip", class: "themed theme-dark", hidden: true });

function show(event: PointerEvent): void {
  const owner = closestTo(event, OWNERS);
  tooltip.hidden = true;
  if (!owner) return;
  const { tooltip: content, tooltipText, tooltipHtml } = owner.dataset;
  if (tooltipHtml) tooltip.innerHTML = cleanHTML(tooltipHtml);
  else if (content) tooltip.innerHTML = cleanHTML(game.i18n.$label(content));
  else tooltip.textContent = tooltipText || owner.ariaLabel;
  const classes = owner.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass;
  tooltip.className = ["themed theme-dark", classes].join(" ");
  tooltip.hidden = tooltip.innerHTML === "";
  const { left, top, bottom, width } = owner.getBoundingClientRect();
  const { offsetWidth, offsetHeight } = tooltip;
  tooltip.style.left = `${Math.max(4, Math.min(left + (width - offsetWidth) / 2, innerWidth - offsetWidth - 4))}px`;
  tooltip.style.top = `${bottom + offsetHeight + 8 < innerHeight ? bottom + 6 : Math.max(0, top - offsetHeight - 6)}px`;
}

export function listenForTooltips(): void {
  document.body.addEventListener("pointerover", show);
  document.body.addEventListener("pointerdown", () => (tooltip.hidden = true));
}
