import { keepCardsLive } from "./cards/live-steps.ts";
import { extendHotbar } from "./hotbar.ts";
import { welcomeSample } from "./sample.ts";
import { HolmesActorSheet } from "./sheets/actor-sheet.ts";
import { HolmesItemSheet } from "./sheets/item-sheet.ts";
import { onTableChange, watchTable } from "./table-changes.ts";
import { extendTokenHud } from "./token-hud.ts";
import { extendTracker } from "./tracker.ts";
import { HouseRulesWindow } from "./windows/house-rules.ts";

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  DocumentSheetConfig.registerSheet(foundry.documents.Actor, "holmes", HolmesActorSheet, {
    types: ["character", "monster"],
    makeDefault: true,
    label: "HOLMES.Sheet.actor",
  });
  DocumentSheetConfig.registerSheet(foundry.documents.Item, "holmes", HolmesItemSheet, {
    types: ["weapon", "armor", "gear", "container", "spell"],
    makeDefault: true,
    label: "HOLMES.Sheet.item",
  });
}

function keepWindowsCurrent(): void {
  const { instances } = foundry.applications;
  onTableChange(() => {
    for (const app of instances.values()) if (app instanceof HolmesActorSheet) app.refreshFight();
  });
  Hooks.on("holmes.rulesChanged", () => {
    for (const app of instances.values()) {
      if (app instanceof HolmesActorSheet || app instanceof HouseRulesWindow) void app.render();
    }
  });
}

export function registerApps(): void {
  registerSheets();
  game.settings.registerMenu("holmes", "houseRulesWindow", {
    name: "HOLMES.HouseRules.title",
    label: "HOLMES.HouseRules.open",
    hint: "HOLMES.HouseRules.hint",
    icon: "fa-solid fa-book",
    type: HouseRulesWindow,
    restricted: true,
  });
  watchTable();
  keepWindowsCurrent();
  keepCardsLive();
  extendTokenHud();
  extendTracker();
  extendHotbar();
  welcomeSample();
}
