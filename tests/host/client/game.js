import { WORLD_COLLECTIONS } from "../shared/world.js";
import { TooltipManager } from "./apps/overlays.js";
import { ToursCollection } from "./apps/tour.js";
import { Collection } from "./core/collection.js";
import { MODES } from "./core/constants.js";
import { guarded, Hooks } from "./core/hooks.js";
import { Localization } from "./core/i18n.js";
import { ClientKeybindings } from "./core/keybindings.js";
import { relay } from "./core/link.js";
import { session, world } from "./core/session.js";
import { ClientSettings, GameTime, MODE_SETTING } from "./core/settings.js";
import { strict } from "./core/strict.js";
import { CompendiumCollection } from "./documents/compendium.js";
import * as collections from "./documents/document-collection.js";
import { lifecycle } from "./documents/document.js";
import { receiveOperation } from "./documents/operations.js";

const { Actors, CombatEncounters, Items, Scenes, Users, WorldCollection, worldCollections } = collections;
const COLLECTION_CLASSES = { Actor: Actors, Combat: CombatEncounters, Item: Items, Scene: Scenes, User: Users };
const socketListeners = [];

/** Until `loadDocuments`, which follows `init`, the collections are undefined and there is no user. */
export function createGame() {
  const { manifest, release, userId } = session;
  return strict("game", {
    ...Object.fromEntries(
      Object.values(WORLD_COLLECTIONS)
        .filter(Boolean)
        .map((name) => [name, undefined]),
    ),
    ready: false,
    paused: false,
    userId,
    version: release.version,
    release: strict("game.release", release),
    system: manifest,
    world: strict("game.world", { id: "workbench", title: "Workbench" }),
    modules: new Collection(),
    packs: new Collection(),
    i18n: strict("game.i18n", new Localization()),
    settings: new ClientSettings(),
    keybindings: new ClientKeybindings(),
    time: undefined,
    tooltip: new TooltipManager(),
    tours: new ToursCollection(),
    dice3d: undefined,
    itempiles: undefined,
    socket: strict("game.socket", {
      on: (event, listener) => socketListeners.push({ event, listener }),
      emit: (event, data) => manifest.socket && event === `system.${manifest.id}` && relay({ event, data }),
    }),
    get user() {
      return this.users?.get(userId) ?? null;
    },
    get combat() {
      return this.combats?.viewed ?? null;
    },
    get canvas() {
      return canvas;
    },
  });
}

export function registerCoreSettings() {
  game.settings.register("core", MODE_SETTING, { scope: "client", type: String, default: MODES[0] });
  game.settings.register("core", "compendiumConfiguration", { scope: "world", type: Object, default: {} });
  game.settings.register("core", "tourProgress", { scope: "client", type: Object, default: {} });
  game.time = strict("game.time", new GameTime(game.settings));
}

/** Sets the labels of types and fields, which must wait for the translations. */
export function localizeModels() {
  for (const [documentName, types] of Object.entries(session.manifest.documentTypes ?? {})) {
    const { typeLabels, dataModels } = CONFIG[documentName];
    for (const type of Object.keys(types)) typeLabels[type] ??= `TYPES.${documentName}.${type}`;
    for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
  }
}

export function loadDocuments({ packs, active, clean }) {
  for (const pack of packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  for (const [documentName, name] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = new (COLLECTION_CLASSES[documentName] ?? WorldCollection)(documentName);
    worldCollections.set(documentName, collection);
    if (name) game[name] = collection;
    for (const source of world[documentName]) collection._load(source, { isClean: clean.includes(source._id) });
  }
  for (const user of game.users) user.active = active.includes(user.id);
  lifecycle.documentsReady = true;
  for (const collection of worldCollections) collection.forEach((document) => document._safePrepareData());
}

export const serverMessages = {
  operation: ({ operation }) => receiveOperation(operation),
  presence({ userId, active }) {
    const user = game.users.get(userId);
    user.active = active;
    if (!active) canvas.tokens._setTargetsOf(user, []);
    Hooks.callAll("userConnected", user, active);
  },
  relay({ userId, targets, resumed, event, data }) {
    if (resumed) foundry.utils.fromUuidSync(resumed[0])?._resume(...resumed.slice(1));
    if (targets && userId !== game.userId) canvas.tokens._setTargetsOf(game.users.get(userId), targets);
    for (const each of socketListeners) if (each.event === event) guarded(event, () => each.listener(data, userId));
  },
  close: () => ui.notifications.warn("The connection to the server was lost.", { permanent: true }),
};
