// Each entry gives a way for Foundry to break one contract check, and what the check must then say.
// `how` runs on the page. It is given `wrap(owner, key, (original, ...args) => …)`, which replaces a method or a getter
// until the check has run, and `updates(fn)`, which stands between every document's `update` and Foundry.

const broken = (says, how) => ({ says, how });

export const BREAKAGES = {
  playTrip: broken("undo: Holmes contract check could not be changed", ({ wrap }) =>
    wrap(Hooks, "call", (call, hook, ...args) => hook !== "preDeleteActiveEffect" && call(hook, ...args)),
  ),
  playPotion: broken("undo: A module cancelled it.", ({ wrap }) =>
    wrap(Hooks, "call", (call, hook, ...args) => args[0]?.action !== "undo" && call(hook, ...args)),
  ),
  keepIdReplaces: broken("kept should be true", ({ wrap }) =>
    wrap(ChatMessage, "createDocuments", (create, data) => create(data, {})),
  ),
  keepIdEmbedded: broken("refused should be true", ({ wrap }) =>
    wrap(ActiveEffect, "createDocuments", (create, ...args) => create(...args).catch(() => [])),
  ),
  dottedKeys: broken("stored should be", ({ updates }) =>
    updates((update, changes) => update(JSON.parse(JSON.stringify(changes).replace("outer.inner", "outer_inner")))),
  ),
  objectsMerge: broken("kept should be 1", ({ updates }) =>
    updates(async (update, changes) => {
      await update({ "flags.holmes.contractProbe": 0 });
      return update(changes);
    }),
  ),
  arraysReplace: broken("shortened should be", ({ updates }) =>
    updates((update, changes) => {
      const [[path, list]] = Object.entries(changes);
      return update({ [path]: Object.assign([{ a: 1 }, { b: 2 }], list) });
    }),
  ),
  optionsReachHooks: broken("options should be", ({ updates }) => updates((update, changes) => update(changes))),
  onlyChangesSent: broken("heard should be", ({ updates }) =>
    updates((update, changes) => update(changes, { diff: false })),
  ),
  vetoIsSilent: broken("stored should be", ({ updates }) =>
    updates((update, changes) => update(changes, { noHook: true })),
  ),
  optionsTravel: broken("heard should be", ({ wrap }) =>
    wrap(Hooks, "call", (call, hook, ...args) =>
      call(hook, ...(hook === "preUpdateChatMessage" ? args.with(2, { ...args[2] }) : args)),
    ),
  ),
  batchedUpdates: broken("stored should be [1,0,3]", ({ wrap }) =>
    wrap(Actor, "updateDocuments", (update, updates) => update(updates.slice(0, 1))),
  ),
  integerSort: broken("withoutGap should be", ({ wrap }) =>
    wrap(foundry.utils, "performIntegerSort", (_sort, target, { siblings: [above, below] }) => [
      { target, update: { sort: Math.floor((above.sort + below.sort) / 2) } },
    ]),
  ),
  uuidsResolve: broken("found should be true", ({ wrap }) => wrap(foundry.utils, "fromUuidSync", () => null)),
  readAfterWrite: broken("actor should be", ({ wrap }) =>
    wrap(Actor.prototype, "update", async (update, ...args) => void update(...args)),
  ),
  inheritedItemRestored: broken("restored should be 1", ({ wrap }) =>
    wrap(Actor.prototype, "createEmbeddedDocuments", async () => []),
  ),
  writesAtOnce: broken("gold should be 2", ({ wrap }) => wrap(Actor.prototype, "update", async () => {})),
  batches: broken("whole should be", ({ wrap }) =>
    wrap(foundry.documents, "modifyBatch", (modify, operations) => modify(operations.slice(0, 1))),
  ),
  askerAsAuthor: broken("askerOwns should be false", ({ wrap }) =>
    wrap(foundry.abstract.Document.prototype, "testUserPermission", function (test, user, ...rest) {
      return this.author === user || test(user, ...rest);
    }),
  ),
  writesInOrder: broken("heard should be 1", ({ updates }) =>
    updates(async (update, changes) => {
      if (Object.values(changes)[0] === 1) await new Promise((resolve) => setTimeout(resolve, 1500));
      return update(changes);
    }),
  ),
  pageRewritten: broken("same should be true", ({ updates }) =>
    updates((update, changes) => update(JSON.parse(JSON.stringify(changes).replace("<hr>", "")))),
  ),
  serverTime: broken("rate should be 1", ({ wrap }) => wrap(game.time, "serverTime", () => 5000)),
  sampleScene: broken("map should be true", ({ wrap }) =>
    wrap(Scene, "createDocuments", (create, [{ background, levels, ...scene }], options) => create([scene], options)),
  ),
  fieldsClean: broken("trimmed should be", ({ wrap }) =>
    wrap(foundry.data.fields.StringField.prototype, "clean", (clean, value, options) =>
      value === " page " ? value : clean(value, options),
    ),
  ),
  invalidUpdate: broken("rejected should be false", ({ updates }) =>
    updates(async (update, changes) => (await update(changes)) ?? Promise.reject(new Error("Invalid"))),
  ),
  typedDefaults: broken("filled should be 1", ({ wrap }) => {
    wrap(foundry.data.fields.TypedSchemaField.prototype, "_cleanType", (_clean, data) => data);
    wrap(foundry.data.fields.TypedSchemaField.prototype, "_innerProblems", () => []);
  }),
  nestedPowers: broken("badField should be true", ({ wrap }) =>
    wrap(foundry.data.fields.TypedSchemaField.prototype, "_innerProblems", () => []),
  ),
  listsCleaned: broken("sentAgain should be", ({ wrap }) =>
    wrap(Item.prototype, "update", (update, changes) => update(changes)),
  ),
  packsLoad: broken("holmes.macros", ({ wrap }) =>
    wrap(game.packs.get("holmes.macros"), "getDocuments", async (load) => (await load()).slice(1)),
  ),
  syntheticUuid: broken("form should be true", ({ wrap }) =>
    wrap(Actor.prototype, "uuid", (uuid) => uuid()?.replace(/.*\.Actor/, "Actor")),
  ),
  syntheticWrites: broken("gold should be", ({ wrap }) =>
    wrap(Actor.prototype, "update", function (_update, changes) {
      return Actor.updateDocuments([{ ...changes, _id: this.id }]);
    }),
  ),
  syntheticItems: broken("sameId should be true", ({ wrap }) =>
    wrap(Actor.prototype, "createEmbeddedDocuments", (create, name, data) => create(name, data, {})),
  ),
  deltaBeforeCreation: broken("token should be 2", ({ wrap }) =>
    wrap(TokenDocument.prototype, "toObject", (toObject) => ({ ...toObject(), delta: {} })),
  ),
  statusShows: broken("icon should be true", ({ wrap }) => {
    wrap(ActiveEffect.prototype, "isTemporary", () => false);
    wrap(ActiveEffect.prototype, "toObject", (toObject) => ({ ...toObject(), showIcon: 1 }));
  }),
  effectModel: broken("feet should be 20", ({ wrap }) =>
    wrap(CONFIG.ActiveEffect.documentClass.prototype, "model", () => null),
  ),
  effectDuration: broken("endsAfter should be 600", ({ wrap }) =>
    wrap(ActiveEffect.prototype, "updateDuration", () => ({ remaining: 600 })),
  ),
  resize: broken("width should be 1.5", ({ wrap }) =>
    wrap(TokenDocument.prototype, "move", (move, { width, ...to }, options) => move(to, options)),
  ),
  displace: broken("x should be 310", ({ wrap }) =>
    wrap(TokenDocument.prototype, "move", function (move, to, options) {
      return move({ ...to, ...this.getSnappedPosition(to) }, options);
    }),
  ),
  gridNeighbours: broken("square should be", ({ wrap }) =>
    wrap(foundry.grid.SquareGrid.prototype, "getAdjacentOffsets", (adjacent, space) => adjacent(space).slice(4)),
  ),
  unviewedScene: broken("token should be", ({ wrap }) =>
    wrap(TokenDocument.prototype, "getSize", () => ({ width: 2, height: 2 })),
  ),
  wallsAndDoors: broken("blocks should be true", ({ wrap }) =>
    wrap(foundry.documents.WallDocument, "createDocuments", (create, [wall], options) =>
      create([{ ...wall, move: 0 }], options),
    ),
  ),
  wallForm: broken("hasPlace should be true", ({ wrap }) =>
    wrap(foundry.applications.sheets.WallConfig.prototype, "_renderHTML", async (render) => (await render()).slice(1)),
  ),
  walkUnviewed: broken("heard should be", ({ wrap }) =>
    wrap(TokenDocument.prototype, "move", (move, path, options) => move(Object.assign({}, ...path), options)),
  ),
  movementHistory: broken("atHook should be", ({ wrap }) =>
    wrap(TokenDocument.prototype, "move", (move, { x }, options) => move({ x }, options)),
  ),
  teleportActions: broken("teleport should be", ({ wrap }) =>
    wrap(CONFIG.Token.movement.actions.blink, "teleport", () => {}),
  ),
  rulerLabel: broken("showsUnits should be true", ({ wrap }) =>
    wrap(foundry.applications.handlebars, "renderTemplate", (render, path, { cost, ...rest }) => render(path, rest)),
  ),
  regionCrossing: broken("heard should be", ({ wrap }) => wrap(RegionDocument.prototype, "_listensFor", () => false)),
  pausedMovement: broken("waited should be", ({ wrap }) => wrap(TokenDocument.prototype, "pauseMovement", () => null)),
  stoppedMovement: broken("x should be 300", ({ wrap }) => wrap(TokenDocument.prototype, "stopMovement", () => false)),
  movementCost: broken("walk should be 2", ({ wrap }) =>
    wrap(RegionDocument, "createDocuments", (create, [{ behaviors, ...region }], options) =>
      create([{ ...region, behaviors: behaviors.map(({ type }) => ({ type })) }], options),
    ),
  ),
  actorUnnumbered: broken("actor should be", ({ wrap }) =>
    wrap(TokenDocument.prototype, "toObject", (toObject) => ({ ...toObject(), delta: { name: "A 2" } })),
  ),
  fightMadeWhole: broken("round should be 1", ({ wrap }) =>
    wrap(Combat, "createDocuments", (create, [{ round, ...combat }], options) => create([combat], options)),
  ),
  behaviorSheet: broken("saved should be true", ({ wrap }) =>
    wrap(foundry.applications.api.ApplicationV2.prototype, "_onChangeForm", () => {}),
  ),
  preparedAgain: broken("token should be true", ({ wrap }) => wrap(TokenDocument.prototype, "update", async () => {})),
  preparedSenses: broken("raised should be", ({ wrap }) =>
    wrap(TokenDocument.prototype, "_prepareDetectionModes", function (prepare) {
      const { range } = this.sight;
      this.sight.range = this._source.sight.range;
      prepare();
      this.sight.range = range;
    }),
  ),
  batchNumbered: broken("created should be", ({ wrap }) =>
    wrap(CONFIG.Token.documentClass, "_preCreateOperation", () => {}),
  ),
  deltaOwnership: broken("own should be true", ({ wrap }) =>
    wrap(TokenDocument, "createDocuments", (create, [{ delta, ...token }], options) => create([token], options)),
  ),
  lightSources: broken("follows should be true", ({ wrap }) =>
    wrap(foundry.canvas.placeables.Token.prototype, "initializeSources", () => {}),
  ),
  clientCoordinates: broken("back should be", ({ wrap }) =>
    wrap(Object.getPrototypeOf(canvas), "canvasCoordinatesFromClient", () => ({ x: 0, y: 0 })),
  ),
  scrollingText: broken("fails should be false", ({ wrap }) =>
    wrap(canvas.interface, "createScrollingText", () => Promise.reject(new Error("No text"))),
  ),
  tokenHud: broken("isBound should be true", ({ wrap }) =>
    wrap(Object.getPrototypeOf(canvas.tokens.hud), "bind", () => Promise.resolve()),
  ),
  hitPointsBefore: broken("before should be 3", ({ wrap }) =>
    wrap(CONFIG.Actor.documentClass.prototype, "_preUpdate", (pre, changes, options, user) =>
      pre(changes, { ...options }, user),
    ),
  ),
  viewedLevel: broken("isOfScene should be true", ({ wrap }) =>
    wrap(Object.getPrototypeOf(canvas), "level", () => null),
  ),
  uploadedPicture: broken("width should be 30", ({ wrap }) =>
    wrap(foundry.applications.apps.FilePicker, "upload", () => ({ path: "worlds/nowhere.svg" })),
  ),
  sceneLights: broken("lamp should be", ({ wrap }) =>
    wrap(AmbientLightDocument, "createDocuments", (create, [lamp], options) =>
      create([{ ...lamp, walls: false }], options),
    ),
  ),
  mapNotes: broken("pin should be", ({ wrap }) =>
    wrap(CONFIG.Note.documentClass.prototype, "prepareBaseData", function () {
      this.text = "";
    }),
  ),
  zoneScenery: broken("tokens should be", ({ wrap }) =>
    wrap(CONFIG.Token.documentClass.prototype, "testInsideRegion", () => true),
  ),
  sortCombatants: broken("should be", ({ wrap }) =>
    wrap(CONFIG.Combat.documentClass.prototype, "_sortCombatants", (_sort, a, b) =>
      Combat.prototype._sortCombatants(a, b),
    ),
  ),
  turnKept: broken("holder should be", ({ wrap }) => wrap(Combatant, "_beforeRequest", () => {})),
  roundSeconds: broken("asked should be", ({ wrap }) =>
    wrap(Combat.prototype, "nextRound", function () {
      return this.update({ round: this.round + 1 });
    }),
  ),
  roundMovesClock: broken("passedAtHook should be", ({ wrap }) =>
    wrap(Combat.prototype, "nextRound", async function () {
      await this.update({ round: this.round + 1 });
      await game.time.advance(CONFIG.time.roundTime);
    }),
  ),
  advanceClock: broken("heard should be", ({ wrap }) => wrap(game.time, "advance", (advance, by) => advance(by))),
  trackerMarkup: broken("named should be true", ({ wrap }) => wrap(ui.combat, "draw", () => [])),
  whispers: broken("rollToOthers should be", ({ wrap }) =>
    wrap(ChatMessage.prototype, "isContentVisible", function () {
      return this.visible;
    }),
  ),
  messageContent: broken("content should be", ({ wrap }) =>
    wrap(ChatMessage.prototype, "renderHTML", async (render) => {
      const html = await render();
      html.querySelector(".message-content").className = "body";
      return html;
    }),
  ),
  updateMessage: broken("redrawn should be true", ({ wrap }) =>
    wrap(ui.chat, "updateMessage", (draw, message) =>
      game.messages.has(message.id) && document.querySelector(`[data-message-id="${message.id}"]`)
        ? null
        : draw(message),
    ),
  ),
  rollMode: broken("chosenIsOffered should be true", ({ wrap }) =>
    wrap(game.settings, "get", (get, scope, key) => (key.endsWith("Mode") ? "secret" : get(scope, key))),
  ),
  manyDice: broken("rolled should be", ({ wrap }) =>
    wrap(foundry.dice.terms.Die.prototype, "_roll", function (roll) {
      this.number = Math.min(this.number, 100);
      roll();
    }),
  ),
  chatMenu: broken("onRoll should be true", ({ wrap }) =>
    wrap(EventTarget.prototype, "dispatchEvent", (dispatch, event) => {
      if (event.type !== "contextmenu") return dispatch(event);
      return document.body.append(Object.assign(document.createElement("nav"), { id: "context-menu" }));
    }),
  ),
  rollsStored: broken("sameTotal should be", ({ wrap }) => wrap(Roll, "fromJSON", () => new Roll("0").evaluateSync())),
  diceSoNice: broken("animated should be true", ({ wrap }) => wrap(game, "dice3d", () => {})),
  partialRender: broken("firstKept should be true", ({ wrap }) =>
    wrap(foundry.applications.api.ApplicationV2.prototype, "render", (render, { parts, ...options } = {}) =>
      render(options),
    ),
  ),
  templateHelpers: broken("or should be true", ({ wrap }) => wrap(Handlebars.helpers, "or", () => false)),
  formGroups: broken("texts should be", ({ wrap }) =>
    wrap(Handlebars.helpers, "formGroup", (draw, ...args) => {
      const unescaped = String(draw(...args)).replace(/&lt;(\/?u)&gt;/g, "<$1>");
      return new Handlebars.SafeString(unescaped);
    }),
  ),
  windowActions: broken("pressed should be", ({ wrap }) =>
    wrap(foundry.applications.api.ApplicationV2.prototype, "_attachFrameListeners", () => {}),
  ),
  windowSubmits: broken("submitted should be", ({ wrap }) =>
    wrap(foundry.applications.api.ApplicationV2.prototype, "_onChangeForm", () => {}),
  ),
  tasksInOrder: broken("done should be", ({ wrap }) =>
    wrap(foundry.utils.Semaphore.prototype, "add", async (_add, task) => task()),
  ),
  editorKept: broken("kept should be true", ({ wrap }) =>
    wrap(customElements.get("prose-mirror").prototype, "open", () => undefined),
  ),
  sheetSubmits: broken("saved should be true", ({ wrap }) =>
    wrap(foundry.applications.api.ApplicationV2.prototype, "_onChangeForm", () => {}),
  ),
  contextOutsideRender: broken("drawnUnchanged should be false", ({ wrap }) =>
    wrap(foundry.applications.api.DocumentSheetV2.prototype, "_prepareContext", async (prepare, options) => ({
      ...(await prepare(options)),
      drawing: foundry.utils.randomID(),
    })),
  ),
  dialogAnswers: broken("answer should be", ({ wrap }) =>
    wrap(foundry.applications.api.DialogV2, "wait", (wait, options) => wait({ ...options, content: "" })),
  ),
  dialogDismissed: broken("dismissed", ({ wrap }) =>
    wrap(foundry.applications.api.DialogV2, "wait", (wait, options) => wait({ ...options, rejectClose: true })),
  ),
  tourSteps: broken("completed should be true", ({ wrap }) =>
    wrap(foundry.nue.Tour.prototype, "next", function () {
      return this.progress(this.stepIndex + 1);
    }),
  ),
  dialogStays: broken("open should be true", ({ wrap }) =>
    wrap(foundry.applications.api.DialogV2.prototype, "render", function (render, options) {
      this.options.form.closeOnSubmit = true;
      return render(options);
    }),
  ),
  translations: broken("found should be", ({ wrap }) =>
    wrap(game.i18n, "localize", (localize, key, data) => (key.includes("Status") ? key : localize(key, data))),
  ),
  macroResult: broken("sum should be 7", ({ wrap }) =>
    wrap(Macro.prototype, "execute", async (execute) => void (await execute())),
  ),
  ownUserFlags: broken("stored should be true", ({ updates }) => updates(async () => {})),
  refereeFlagsReferee: broken("lacks permission", ({ updates }) =>
    updates(() => Promise.reject(new Error("User lacks permission"))),
  ),
  forgedUserId: broken("byThisUser should be", ({ wrap }) =>
    wrap(Hooks, "callAll", (callAll, hook, ...args) =>
      callAll(hook, ...(args[2]?.userId ? args.with(3, args[2].userId) : args)),
    ),
  ),
  otherUserFlags: broken("stored should be false", ({ permitAll }) => permitAll()),
  forgedAuthor: broken("onUpdate should be false", ({ permitAll }) => permitAll()),
  othersMessages: broken("foreign should be false", ({ permitAll }) => permitAll()),
  ownCombatant: broken("foreign should be false", ({ permitAll }) => permitAll()),
  ownCreature: broken("actor should be [true,false]", ({ permitAll }) => permitAll()),
  reachesEveryClient: broken("unownedFigures should be", ({ wrap }) => wrap(Combatant.prototype, "actor", () => null)),
};

/** Runs on the page. */
function toolkit(undoings) {
  const wrap = (owner, key, replacement) => {
    const own = Object.getOwnPropertyDescriptor(owner, key);
    let found = own;
    for (let above = owner; !found; found = Object.getOwnPropertyDescriptor(above, key)) {
      above = Object.getPrototypeOf(above);
    }
    const standIn = function (...args) {
      return replacement.call(this, (found.get ?? found.value).bind(this), ...args);
    };
    Object.defineProperty(owner, key, { configurable: true, [found.get ? "get" : "value"]: standIn });
    undoings.push(() => (own ? Object.defineProperty(owner, key, own) : delete owner[key]));
  };
  const updates = (replacement) => wrap(foundry.abstract.Document.prototype, "update", replacement);
  // A refused update takes effect all the same, on this client alone.
  const permitAll = () =>
    updates(function (update, changes, options) {
      return update(changes, options).catch(() => this.updateSource(changes));
    });
  return { wrap, updates, permitAll };
}

/** These checks fail by waiting in vain, so the page's clock is made to run fast for them. */
const WAIT_IN_VAIN = [
  "turnKept",
  "trackerMarkup",
  "updateMessage",
  "diceSoNice",
  "sheetSubmits",
  "windowActions",
  "windowSubmits",
  "behaviorSheet",
];

function hurry({ wrap }) {
  const start = Date.now();
  wrap(Date, "now", (now) => start + 5 * (now() - start));
}

/** Runs one check while its behaviour is broken. The page must have run the checks once, and so fetched them. */
export function breakAndRun(page, id) {
  return page.evaluate(`(async () => {
    const { name } = performance.getEntriesByType("resource").find((entry) => entry.name.includes("run-checks"));
    const { checks, runCheck } = await import(name);
    const undoings = [];
    (${BREAKAGES[id].how})((${toolkit})(undoings));
    if (${WAIT_IN_VAIN.includes(id)}) (${hurry})((${toolkit})(undoings));
    try {
      const { verdict, details } = await runCheck(checks.find(({ id }) => id === "${id}"));
      return { verdict, details: details.join("; ") };
    } finally {
      for (const undo of undoings.reverse()) undo();
    }
  })()`);
}
