import { text } from "./text.ts";

export const paragraphs = (lines: string[]): string =>
  lines.map((line) => `<p>${foundry.utils.escapeHTML(line)}</p>`).join("");

/** `titleKey` is localised, and `lines` are plain text. */
export async function confirm(titleKey: string, lines: string[]): Promise<boolean> {
  const options = { classes: ["rl", "rl-question"], window: { title: text(titleKey) }, content: paragraphs(lines) };
  return (await foundry.applications.api.DialogV2.confirm(options)) === true;
}
