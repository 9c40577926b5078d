// This module runs before the system's modules, and starts the game once they have all run.
import { scrollingTextLog } from "./board/scrolling-text.js";
import { AdventureImporter, JournalEntrySheet, MacroConfig, RollTableSheet } from "./apps/core-sheets.js";
import { DocumentSheetConfig } from "./apps/document-sheet.js";
import { ActiveEffectConfig } from "./apps/effect-config.js";
import { notificationLog, Notifications } from "./apps/overlays.js";
import { HELPERS } from "./apps/templates.js";
import { activateRichText } from "./apps/text-editor.js";
import { createCanvas } from "./board/canvas.js";
import { WallConfig } from "./board/wall-config.js";
import { track } from "./core/activity.js";
import { createConfig } from "./core/config.js";
import { scriptedDice } from "./core/dice.js";
import { Hooks } from "./core/hooks.js";
import { connect } from "./core/link.js";
import { extendPrimitives } from "./core/primitives.js";
import { isQuiet } from "./core/quiet.js";
import { session, world } from "./core/session.js";
import { strict } from "./core/strict.js";
import { createGame, loadDocuments, localizeModels, registerCoreSettings, serverMessages } from "./game.js";
import { createGlobals, documentClasses } from "./namespace.js";
import { drawInterface } from "./sidebar/interface.js";

const NOT_YET_DRAWN = { chat: undefined, combat: undefined, hotbar: undefined, sidebar: undefined };

async function start() {
  const loaded = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const [welcome, translations] = await Promise.all([connect(), game.i18n.fetchTranslations(), loaded]);
  Object.assign(world, welcome.world);
  document.body.append(ui.notifications.element, game.tooltip.tooltip);

  Hooks.callAll("init");
  registerCoreSettings();
  game.i18n.translations = translations;
  localizeModels();
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");

  activateRichText();
  game.tooltip.activateEventListeners();
  await drawInterface();
  Hooks.callAll("canvasConfig", {});
  canvas._start();
  game.ready = true;
  Hooks.callAll("ready");
  welcome.listen(serverMessages);
  await Promise.all(session.scripts.map((script) => import(/* @vite-ignore */ script)));
}

extendPrimitives();
Handlebars.registerHelper(HELPERS);
Object.assign(globalThis, createGlobals(), {
  CONFIG: createConfig(documentClasses),
  game: createGame(),
  ui: strict("ui", { notifications: new Notifications(), ...NOT_YET_DRAWN }),
  canvas: createCanvas(),
});
for (const [documentName, sheet] of Object.entries({
  ActiveEffect: ActiveEffectConfig,
  Adventure: AdventureImporter,
  JournalEntry: JournalEntrySheet,
  Macro: MacroConfig,
  RollTable: RollTableSheet,
  Wall: WallConfig,
})) {
  DocumentSheetConfig.registerSheet({ documentName }, "core", sheet);
}

/** `standIn` is the test harness's handle on the page. The system must never read it. */
globalThis.standIn = {
  ready: start(),
  isQuiet,
  track,
  dice: scriptedDice,
  notifications: notificationLog,
  scrollingText: scrollingTextLog,
};
