type Control = HTMLInputElement | HTMLSelectElement;

const isChecked = (control: Control) => "checked" in control && control.checked;

function valueOf(control: Control): unknown {
  const { type, value, dataset } = control;
  if (type === "select-multiple" && "selectedOptions" in control)
    return [...control.selectedOptions].map((option) => option.value);
  if (type === "checkbox" && !control.hasAttribute("value")) return isChecked(control);
  if (type === "checkbox" && !isChecked(control)) return null;
  const dtype = dataset.dtype ?? (["number", "range"].includes(type) ? "Number" : "String");
  if (dtype === "Number") return value === "" ? null : Number(value);
  if (dtype === "Boolean") return value === "true";
  return dtype === "JSON" ? JSON.parse(value) : value;
}

function valueOfGroup(group: Control[]): unknown {
  const radios = group.every(({ type }) => type === "radio");
  const values = (radios ? group.filter(isChecked) : group).map(valueOf);
  return values.length > 1 ? values : (values[0] ?? null);
}

/** Every named, enabled input of a form, under dotted keys. Inputs that share a name give an array. */
export class FormDataExtended extends FormData {
  readonly object: Record<string, unknown> = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const skipped = ["button, fieldset", !disabled && ":disabled", !readonly && "[readonly]"].filter(Boolean).join();
    const controls = ([...form.elements] as Control[]).filter((control) => control.name && !control.matches(skipped));
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      this.object[name] = valueOfGroup(group);
      this.set(name, String(this.object[name]));
    }
  }
}
