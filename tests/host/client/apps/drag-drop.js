export class DragDrop {
  static get implementation() {
    return DragDrop;
  }

  constructor({ dragSelector = null, dropSelector = null, permissions = {}, callbacks = {} } = {}) {
    Object.assign(this, { dragSelector, dropSelector, permissions, callbacks });
  }

  can(action, selector) {
    return this.permissions[action]?.(selector) ?? true;
  }

  /** Handlers are assigned, not added, so binding again replaces them. */
  bind(html) {
    const canDrag = this.dragSelector && this.can("dragstart", this.dragSelector);
    for (const element of this.dragSelector ? html.querySelectorAll(this.dragSelector) : []) {
      element.draggable = Boolean(canDrag);
      element.ondragstart = (event) => {
        if (canDrag) this.callbacks.dragstart?.(event);
        if (event.dataTransfer.items.length) event.stopPropagation();
      };
    }
    const canDrop = this.can("drop", this.dropSelector);
    const whole = !this.dropSelector || html.matches(this.dropSelector);
    for (const element of whole ? [html] : html.querySelectorAll(this.dropSelector)) {
      for (const type of ["dragover", "drop"]) {
        const handle = (event) => {
          event.preventDefault();
          this.callbacks[type]?.(event);
        };
        element[`on${type}`] = canDrop ? handle : null;
      }
    }
    return this;
  }
}
