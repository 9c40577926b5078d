// The `foundry` global, and the other globals that Foundry has not deprecated.
import { ForcedDeletion, ForcedReplacement } from "../data/changes.js";
import { ActiveEffectTypeDataModel } from "../data/effect-model.js";
import { DataModel, fields, TypeDataModel, utils } from "../data/index.js";
import { RegionBehaviorType } from "../data/region-behavior.js";
import { ApplicationV2, instances } from "./apps/application.js";
import { DialogV2 } from "./apps/dialog.js";
import { ActorSheetV2, DocumentSheetConfig, DocumentSheetV2, ItemSheetV2 } from "./apps/document-sheet.js";
import { DragDrop } from "./apps/drag-drop.js";
import { FilePicker } from "./apps/file-picker.js";
import { FormDataExtended } from "./apps/form-data.js";
import { createTextInput } from "./apps/form-fields.js";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.js";
import { Semaphore } from "./apps/semaphore.js";
import { getTemplate, loadTemplates, renderTemplate } from "./apps/templates.js";
import { TextEditor } from "./apps/text-editor.js";
import { Tour } from "./apps/tour.js";
import { lineSegmentIntersects, orient2dFast } from "./board/geometry.js";
import { GridlessGrid, HexagonalGrid, SquareGrid } from "./board/grids.js";
import { TokenRuler } from "./board/ruler.js";
import { TokenHUD } from "./board/token-hud.js";
import { Token } from "./board/token.js";
import { WallConfig, WallPalette } from "./board/wall-config.js";
import { debounce } from "./core/activity.js";
import { Collection } from "./core/collection.js";
import { Color } from "./core/color.js";
import { CONSTANTS } from "./core/constants.js";
import { Die, NumericTerm, OperatorTerm, Roll, RollTerm } from "./core/dice.js";
import { cleanHTML, parseHTML } from "./core/dom.js";
import { Hooks } from "./core/hooks.js";
import { Localization } from "./core/i18n.js";
import { KeyboardManager } from "./core/keybindings.js";
import { is14 } from "./core/session.js";
import { performIntegerSort } from "./core/sorting.js";
import { strict, strictTree } from "./core/strict.js";
import { ActiveEffect } from "./documents/active-effect.js";
import { Actor } from "./documents/actor.js";
import { Adventure } from "./documents/adventure.js";
import { ChatMessage } from "./documents/chat-message.js";
import { Combat, Combatant } from "./documents/combat.js";
import { CompendiumCollection } from "./documents/compendium.js";
import { Actors, Items } from "./documents/document-collection.js";
import { Document } from "./documents/document.js";
import { Folder } from "./documents/folder.js";
import { Item } from "./documents/item.js";
import { JournalEntry, JournalEntryPage } from "./documents/journal.js";
import { Macro } from "./documents/macro.js";
import { RegionBehavior, RegionDocument } from "./documents/region.js";
import { modifyBatch } from "./documents/requests.js";
import { RollTable, TableResult } from "./documents/roll-table.js";
import { AmbientLightDocument, DrawingDocument, NoteDocument, Scene, WallDocument } from "./documents/scene.js";
import { Setting } from "./documents/setting.js";
import { classOf } from "./documents/sources.js";
import { TokenDocument } from "./documents/token.js";
import { User } from "./documents/user.js";
import { fromUuid, fromUuidSync, parseUuid } from "./documents/uuid.js";
import { ChatLog } from "./sidebar/chat-log.js";
import { CombatTracker } from "./sidebar/combat-tracker.js";

const documents = {
  ActiveEffect,
  Actor,
  Adventure,
  AmbientLightDocument,
  ChatMessage,
  Combat,
  Combatant,
  DrawingDocument,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  NoteDocument,
  RegionBehavior,
  RegionDocument,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
  WallDocument,
};
export const documentClasses = Object.fromEntries(Object.values(documents).map((cls) => [cls.documentName, cls]));

const { isPlainObject, uuidSteps, ...sharedUtils } = utils;
const getDocumentClass = (documentName) => (documentName in CONFIG ? classOf(documentName) : undefined);
const lookUps = { fromUuid, fromUuidSync, getDocumentClass };

function parseElements(html) {
  const { children } = parseHTML(html);
  return children.length > 1 ? children : children[0];
}

export function createGlobals() {
  const foundry = strictTree("foundry", {
    abstract: { DataModel, Document, TypeDataModel },
    applications: {
      api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
      apps: { DocumentSheetConfig, FilePicker },
      fields: { createTextInput },
      handlebars: { getTemplate, loadTemplates, renderTemplate },
      hud: { TokenHUD },
      instances,
      sheets: { ActorSheetV2, ItemSheetV2, WallConfig, ...(is14 && { palette: { WallPalette } }) },
      sidebar: { tabs: { ChatLog, CombatTracker } },
      ux: { DragDrop, FormDataExtended, TextEditor },
    },
    canvas: { placeables: { Token, tokens: { TokenRuler } } },
    data: {
      fields,
      regionBehaviors: { RegionBehaviorType },
      ...(is14 && { ActiveEffectTypeDataModel, operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { Die, DiceTerm: Die, NumericTerm, OperatorTerm, RollTerm } },
    documents: { ...documents, collections: { Actors, CompendiumCollection, Items }, ...(is14 && { modifyBatch }) },
    grid: { GridlessGrid, HexagonalGrid, SquareGrid },
    helpers: { Hooks, Localization, interaction: { KeyboardManager } },
    nue: { Tour },
    utils: {
      ...sharedUtils,
      ...lookUps,
      ...{ Color, performIntegerSort, Semaphore },
      ...{ cleanHTML, Collection, debounce, lineSegmentIntersects, orient2dFast, parseHTML: parseElements, parseUuid },
    },
  });
  const CONST = strict("CONST", CONSTANTS);
  foundry.CONST = CONST;
  const only14 = is14 && {
    _del: new ForcedDeletion(),
    _replace: ForcedReplacement.create,
    _loc: (key, data) => game.i18n.localize(key, data),
  };
  return { foundry, CONST, Hooks, Roll, ...documents, ...lookUps, ...only14 };
}
