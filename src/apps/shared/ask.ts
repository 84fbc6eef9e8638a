import { templatePath } from "../../system.ts";
import { inputDialog } from "../../foundry/game.ts";

/** Shows a template as a form, and gives what was entered by each input's name. Null if it was dismissed. */
export async function ask(template: string, view: object, { title, submit }: { title: string; submit: string }) {
  const content = document.createElement("div");
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(templatePath(template), {
    ...view,
  });
  return inputDialog({
    classes: ["rl", "rl-form"],
    window: { title },
    position: { width: 420 },
    content,
    ok: { label: submit },
  });
}
