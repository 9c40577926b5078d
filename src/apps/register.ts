import { localize } from "../platform/index.ts";
import { watchForPresses } from "./act.ts";
import { explainBlindRolls } from "./blind-rolls.ts";
import { prepareFirstClick } from "./cards/rehearsal.ts";
import { HolmesCharacterSheet } from "./characters/character-sheet.ts";
import { extendTokenHud } from "./combat/token-hud.ts";
import { extendTracker } from "./combat/tracker.ts";
import { welcomeNewCharacters } from "./creation/creation-window.ts";
import { extendWallConfig } from "./doors/door-config.ts";
import { registerExpedition } from "./expedition/register.ts";
import { followLinksOnEnter, keepKeysForControls } from "./focus.ts";
import { floatDamage } from "./floating-damage.ts";
import { watchGame } from "./game-changes.ts";
import { extendHotbar } from "./hotbar.ts";
import { registerHouseRules } from "./house-rules/house-rules-window.ts";
import { registerIdentify } from "./identify/register.ts";
import { watchForLostCoins } from "./inventory/lost-coins.ts";
import { HolmesStashSheet } from "./inventory/stash-sheet.ts";
import { giveByDroppingOnTokens } from "./inventory/token-drops.ts";
import { registerLaunchers } from "./launchers.ts";
import { registerLight } from "./light/register.ts";
import { HolmesMonsterSheet } from "./monsters/monster-sheet.ts";
import { registerMovement } from "./movement/register.ts";
import { HolmesPartySheet } from "./party/party-sheet.ts";
import { offerHeirs } from "./people/heir-window.ts";
import { registerPrompts } from "./prompts.ts";
import { HolmesTrapSheet } from "./regions/trap-sheet.ts";
import { HolmesZoneSheet } from "./regions/zone-sheet.ts";
import { reviewStrikesWhenDue } from "./relics/review-window.ts";
import { registerSampleImport } from "./sample.ts";
import { HolmesItemSheet } from "./sheets/item-sheet.ts";
import { registerTour } from "./tour/tour.ts";
import { keepCoinNames } from "./town/coin-names.ts";
import { deliverDroppedTransport } from "./town/shop-window.ts";
import { watchTyping } from "./typing.ts";
import { registerWaitingNotice } from "./waiting-notice.ts";
import { resumeWorkWhenFreed } from "./workshop/workshop-window.ts";

function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  for (const [sheet, type, label] of [
    [HolmesCharacterSheet, "character", "HOLMES.Sheet.character"],
    [HolmesMonsterSheet, "monster", "HOLMES.Sheet.monster"],
    [HolmesPartySheet, "party", "HOLMES.Party.sheet"],
    [HolmesStashSheet, "stash", "HOLMES.Gear.stashSheet"],
  ] as const) {
    DocumentSheetConfig.registerSheet(foundry.documents.Actor, "holmes", sheet, {
      types: [type],
      makeDefault: true,
      label,
    });
  }
  DocumentSheetConfig.registerSheet(foundry.documents.Item, "holmes", HolmesItemSheet, {
    types: ["weapon", "armor", "gear", "container", "spell", "ability"],
    makeDefault: true,
    label: "HOLMES.Sheet.item",
  });
  for (const [sheet, type, label] of [
    [HolmesTrapSheet, "trap", "HOLMES.Trap.sheet"],
    [HolmesZoneSheet, "zone", "HOLMES.Zone.sheet"],
  ] as const) {
    DocumentSheetConfig.registerSheet(foundry.documents.RegionBehavior, "holmes", sheet, {
      types: [type],
      makeDefault: true,
      label,
    });
  }
}

/** An update renames the files that are loaded on demand, and a browser does not try a failed file again. */
function explainFailedLoads(): void {
  const explain = (): void => {
    ui.notifications.error(localize("HOLMES.Loading.failed"), { permanent: true, console: false });
  };
  window.addEventListener("vite:preloadError", explain, { once: true });
}

export function registerApps(): void {
  prepareFirstClick();
  explainFailedLoads();
  registerSheets();
  registerLaunchers();
  registerPrompts();
  registerHouseRules();
  watchGame();
  floatDamage();
  watchTyping();
  keepKeysForControls();
  followLinksOnEnter();
  registerWaitingNotice();
  watchForPresses();
  explainBlindRolls();
  extendHotbar();
  registerSampleImport();
  registerTour();
  extendTokenHud();
  extendTracker();
  welcomeNewCharacters();
  offerHeirs();
  extendWallConfig();
  resumeWorkWhenFreed();
  keepCoinNames();
  deliverDroppedTransport();
  reviewStrikesWhenDue();
  registerIdentify();
  registerLight();
  registerExpedition();
  registerMovement();
  giveByDroppingOnTokens();
  watchForLostCoins();
}
