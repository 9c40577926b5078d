/** Builds an element. `on…` attributes are listeners; false, null and undefined attributes and children are left out. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "html") element.innerHTML = value;
    else element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick, ...attributes }, label);

export function parseHTML(html) {
  return h("template", { html }).content;
}

/** Removes scripts and keeps all other markup. Text that needs no cleaning comes back untouched. */
export function cleanHTML(html) {
  const template = h("template", { html });
  const before = template.innerHTML;
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, object, embed, link, meta, base")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      if (name.startsWith("on") || /^\s*javascript:/i.test(value)) element.removeAttribute(name);
    }
  }
  return template.innerHTML === before ? html : template.innerHTML;
}

export const setDragData = (event, data) => event.dataTransfer.setData("text/plain", JSON.stringify(data));

export function getDragEventData(event) {
  try {
    return JSON.parse(event.dataTransfer.getData("text/plain"));
  } catch {
    return {};
  }
}
