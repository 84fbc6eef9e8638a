import { cleanHTML, element } from "./dom.ts";

function valueOf(input) {
  if (input.type === "checkbox")
    return input.hasAttribute("value") ? (input.checked ? input.value : null) : input.checked;
  if (input.type === "select-multiple") return [...input.selectedOptions].map(({ value }) => value);
  const dtype = input.dataset.dtype ?? (["number", "range"].includes(input.type) ? "Number" : "String");
  if (dtype === "Number") return input.value === "" ? null : Number(input.value);
  if (dtype === "Boolean") return input.value === "true";
  return dtype === "JSON" ? JSON.parse(input.value) : input.value;
}

/** Every named, enabled input of a form, under dotted keys. Inputs that share a name give an array. */
export class FormDataExtended extends FormData {
  constructor(form) {
    super();
    const inputs = [...form.elements].filter((input) => input.name && !input.matches("button, fieldset, :disabled"));
    this.object = {};
    for (const [name, group] of Map.groupBy(inputs, (input) => input.name)) {
      const chosen = group.find((input) => input.checked);
      if (group[0].type === "radio") this.object[name] = chosen ? valueOf(chosen) : null;
      else this.object[name] = group.length > 1 ? group.map(valueOf) : valueOf(group[0]);
      this.set(name, this.object[name]);
    }
  }
}

/** A plain editable area in place of core's rich text editor. */
class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.getAttribute("value") ?? "";
  }

  set value(html) {
    this.setAttribute("value", html);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  connectedCallback() {
    if (this.querySelector(".editor-content")) return;
    const content = element("div", { class: "editor-content" }, ...this.childNodes);
    const toggle = element("button", { type: "button", class: "toggle" }, "Edit");
    const edit = () => {
      Object.assign(content, {
        innerHTML: cleanHTML(this.value),
        contentEditable: "true",
        role: "textbox",
        ariaLabel: "Text",
      });
      toggle.textContent = "Save";
    };
    toggle.addEventListener("click", () => {
      if (!content.isContentEditable) return edit();
      if (this.hasAttribute("toggled"))
        Object.assign(content, { contentEditable: "false", role: null, ariaLabel: null });
      if (this.hasAttribute("toggled")) toggle.textContent = "Edit";
      this.value = content.innerHTML;
    });
    this.append(content, toggle);
    if (!this.hasAttribute("toggled")) edit();
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
