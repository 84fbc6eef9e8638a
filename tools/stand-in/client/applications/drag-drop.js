/** Binds by handler properties, so that binding again after a render does not double anything. */
export class DragDrop {
  static get implementation() {
    return this;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  bind(html) {
    const mayDrag = this.permissions.dragstart?.(this.dragSelector) ?? true;
    const mayDrop = this.permissions.drop?.(this.dropSelector) ?? true;
    const dragStart = (event) => {
      this.callbacks.dragstart?.(event);
      if (event.dataTransfer.items.length > 0) event.stopPropagation();
    };
    const accept = (name) => (event) => {
      event.preventDefault();
      this.callbacks[name]?.(event);
    };
    for (const node of this.dragSelector ? html.querySelectorAll(this.dragSelector) : []) {
      Object.assign(node, { draggable: mayDrag, ondragstart: mayDrag ? dragStart : null });
    }
    const whole = !this.dropSelector || html.matches(this.dropSelector);
    for (const node of whole ? [html] : html.querySelectorAll(this.dropSelector)) {
      Object.assign(node, { ondragover: mayDrop ? accept("dragover") : null, ondrop: mayDrop ? accept("drop") : null });
    }
    return this;
  }
}
