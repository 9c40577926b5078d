import { instances } from "../apps/application.js";
import { Tour } from "../apps/tour.js";
import { button, h } from "../core/dom.js";
import { session } from "../core/session.js";
import { ChatLog } from "./chat-log.js";
import { CombatTracker } from "./combat-tracker.js";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, JournalDirectory, SceneDirectory } from "./directories.js";
import { Hotbar } from "./hotbar.js";
import { applyTheme, Settings } from "./settings-tab.js";

const TABS = {
  chat: ChatLog,
  combat: CombatTracker,
  scenes: SceneDirectory,
  actors: ActorDirectory,
  items: ItemDirectory,
  journal: JournalDirectory,
  compendium: CompendiumDirectory,
  settings: Settings,
};

function changeTab(chosen) {
  for (const tab of Object.keys(TABS)) {
    document.getElementById(tab).classList.toggle("active", tab === chosen);
    document.querySelector(`#sidebar-tabs [data-tab="${tab}"]`).ariaPressed = String(tab === chosen);
  }
}

function onKey(event) {
  if (event.target.closest("input, select, textarea, [contenteditable]") || event.ctrlKey || event.metaKey) return;
  const digit = /^Digit(\d)$/.exec(event.code)?.[1];
  if (digit && !event.repeat) ui.hotbar._press(Number(digit) || 10);
  else if (event.code === "KeyT") canvas.tokens.hover?._toggleTarget(event);
  else if (event.code === "Delete") canvas.tokens._deleteControlled();
  else if (event.code === "ArrowRight" && Tour.tourInProgress) Tour.activeTour.next();
  else if (event.code === "ArrowLeft" && Tour.tourInProgress) Tour.activeTour.previous();
  else if (event.code === "Escape" && Tour.tourInProgress) Tour.activeTour.exit();
  else if (event.code === "Escape") {
    const windows = [...instances.values()].filter((app) => app.hasFrame);
    if (windows.length) windows.forEach((app) => app.close());
    else canvas.tokens.releaseAll();
  }
}

export async function drawInterface() {
  const ids = Object.keys(TABS);
  const tabs = ids.map((tab) => button(tab.capitalize(), () => changeTab(tab), { "data-tab": tab }));
  const nav = h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar" }, tabs);
  const sidebar = h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    nav,
    ids.map((id) => h("div", { id })),
  );
  const who = `${game.user.name} · development workbench, not Foundry · playing version ${game.release.generation}`;
  const table = h(
    "main",
    { id: "table" },
    canvas._element,
    h("p", { id: "workbench-label" }, who),
    h("div", { id: "hotbar" }),
  );
  document.body.prepend(h("div", { id: "interface", class: "themed" }, table, sidebar));
  applyTheme(session.theme ?? (matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark"));

  // Foundry's starts shut. This one says so, and is drawn all the same.
  ui.sidebar = { changeTab, expanded: false, expand: () => void (ui.sidebar.expanded = true) };
  const panels = Object.entries({ ...TABS, hotbar: Hotbar }).map(([id, Panel]) => (ui[id] = new Panel()));
  await Promise.all(panels.map((panel) => panel.render({ force: true })));
  changeTab("chat");
  document.addEventListener("keydown", onKey);
}
