/** Neutral placeholders for the core icons that Foundry is known to ship. Any other core path is not found. */

const CORE_ICONS = new Set(
  `acid angel aura biohazard blind blood book chest coins combat cowled d20-black daze deaf degen dice-target down
  downgrade explosion eye falling fire fire-shield frozen hazard holy-shield ice-shield invisible item-bag lightning
  mage-shield mystery-man net padlock paralysis poison regen silenced skull sleep statue sun sword target terror trap
  unconscious up upgrade wing`.split(/\s+/),
);

export function placeholderIcon(name: string | undefined): string | null {
  if (!name || !CORE_ICONS.has(name)) return null;
  const letters = name.charAt(0).toUpperCase() + name.charAt(1);
  const figure =
    name === "mystery-man"
      ? '<circle cx="32" cy="25" r="10"/><path d="M14 52a18 15 0 0 1 36 0z"/>'
      : `<text x="32" y="41" font-family="sans-serif" font-size="26" text-anchor="middle">${letters}</text>`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64" fill="#eef0f4">
    <rect x="2" y="2" width="60" height="60" rx="14" fill="#596273"/>${figure}</svg>`;
}
