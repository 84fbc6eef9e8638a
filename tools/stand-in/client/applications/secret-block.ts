import { all, button, element } from "./dom.ts";

/** Its button only raises `change`. Saving the new state is left to the form that hears it. */
export class HTMLSecretBlockElement extends HTMLElement {
  get secret(): HTMLElement | null {
    return this.querySelector(":scope > .secret");
  }

  get revealed(): boolean {
    return Boolean(this.secret?.classList.contains("revealed"));
  }

  connectedCallback(): void {
    if (this.querySelector("button.reveal")) return;
    const report = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret?.prepend(button(this.revealed ? "Hide" : "Reveal", report, { class: "reveal" }));
  }

  toggleRevealed(content: string): string {
    const template = element("template", { innerHTML: content });
    const stored = all(template.content, "section.secret").find(({ id }) => id === this.secret?.id);
    stored?.classList.toggle("revealed", !this.revealed);
    return template.innerHTML;
  }
}
