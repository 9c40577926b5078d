import { button, h } from "../core/dom.js";

/** Calls `move` with the distance travelled, from a press on `handle` until the release. */
function onDrag(handle, begin) {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button || down.target.closest("button")) return;
    const move = begin();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onlostpointercapture = () => (handle.onpointermove = null);
  });
}

/** Fills an application's element with a window's header, content and resize handle, and returns them. */
export function buildWindow(app, element) {
  const { contentTag, contentClasses, resizable } = app.options.window;
  const title = h("h1", { class: "window-title" });
  const controls = app._getHeaderControls().filter(({ visible = true }) => visible.call?.(app) ?? visible);
  const close = button("×", null, { class: "header-control", "data-action": "close", "aria-label": "Close Window" });
  const extra = controls.map(({ label, action }) =>
    button(game.i18n.localize(label), null, { class: "header-control", "data-action": action }),
  );
  const header = h("header", { class: "window-header" }, title, extra, close);
  const content = h(contentTag, { class: ["window-content", ...contentClasses].join(" ") });
  const resize = resizable ? h("div", { class: "window-resize-handle" }) : undefined;
  element.append(...[header, content, resize].filter(Boolean));
  onDrag(header, () => {
    const { left, top } = app.position;
    return (right, down) => app.setPosition({ left: left + right, top: top + down });
  });
  if (resize) {
    onDrag(resize, () => {
      const { offsetWidth, offsetHeight } = element;
      return (right, down) => app.setPosition({ width: offsetWidth + right, height: offsetHeight + down });
    });
  }
  return { header, title, close, content, resize };
}

/** Sizes the element, centres it if it has no place yet, and keeps it on the screen. */
export function place(element, position) {
  for (const side of ["width", "height"]) {
    element.style[side] = typeof position[side] === "number" ? `${position[side]}px` : "";
  }
  const room = { left: innerWidth - element.offsetWidth, top: innerHeight - element.offsetHeight };
  for (const edge of ["left", "top"]) {
    position[edge] = Math.max(0, Math.min(position[edge] ?? room[edge] / 2, room[edge]));
    element.style[edge] = `${position[edge]}px`;
  }
  element.style.maxHeight = `${innerHeight - position.top}px`;
}
