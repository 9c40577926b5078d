import { fields } from "../../data/index.js";
import { button, h } from "../core/dom.js";
import { session } from "../core/session.js";
import { SidebarTab } from "./panel.js";

export function applyTheme(theme) {
  session.theme = theme;
  for (const element of [document.body, document.getElementById("interface")]) {
    for (const each of ["dark", "light"]) element.classList.toggle(`theme-${each}`, each === theme);
  }
}

const say = (key) => game.i18n.localize(key ?? "");
const group = (label, control, hint) =>
  h(
    "div",
    { class: "setting" },
    h("label", {}, h("span", {}, say(label)), control),
    hint && h("p", { class: "hint" }, say(hint)),
  );
const choose = (choices, current, attributes) =>
  h(
    "select",
    attributes,
    Object.entries(choices).map(([value, label]) =>
      h("option", { value, selected: value === String(current) }, say(label)),
    ),
  );

function settingRow({ id, namespace, key, type, name = type?.label, hint = type?.hint, choices = type?.choices }) {
  const value = game.settings.get(namespace, key);
  const isSwitch = type === Boolean || type instanceof fields.BooleanField;
  const onchange = ({ target }) => game.settings.set(namespace, key, isSwitch ? target.checked : target.value);
  if (choices) return group(name, choose(choices, value, { name: id, onchange }), hint);
  const state = isSwitch ? { type: "checkbox", checked: value } : { type: "text", value };
  return group(name, h("input", { name: id, onchange, ...state }), hint);
}

function menuRow({ key, label, hint, type }) {
  const open = button(say(label), () => new type().render({ force: true }), { "data-key": key });
  return h("div", { class: "setting" }, open, hint && h("p", { class: "hint" }, say(hint)));
}

/** Stands for Tour Management, whose button starts or resumes a tour. */
function tourRow(tour) {
  const start = button(tour.title, () => tour.start(), { "data-tour": tour.key, disabled: !tour.canStart });
  return h("div", { class: "setting" }, start, h("p", { class: "hint" }, tour.description));
}

export class Settings extends SidebarTab {
  static DEFAULT_OPTIONS = { id: "settings" };
  static WATCHES = ["Setting"];

  draw() {
    const mayModify = game.user.can("SETTINGS_MODIFY");
    const menus = [...game.settings.menus.values()].filter((menu) => mayModify || !menu.restricted);
    const settings = [...game.settings.settings.values()].filter((s) => s.config && (mayModify || s.scope !== "world"));
    const onchange = ({ target }) => applyTheme(target.value);
    const theme = group("Theme", choose({ dark: "Dark", light: "Light" }, session.theme, { name: "theme", onchange }));
    const tours = game.tours.filter(({ config }) => config.display && (game.user.isGM || !config.restricted));
    const rows = [...menus.map(menuRow), ...settings.map(settingRow), ...tours.map(tourRow)];
    return h("section", { class: "settings scrollable" }, theme, rows);
  }
}
