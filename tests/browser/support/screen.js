// These helpers act on the stand-in's screen as a user does. The last few are short cuts for setting a table up.

const tokenSelector = (name) =>
  `#board .token[${name.id ? `data-token-id="${name.id}"` : `data-name=${JSON.stringify(name)}`}]`;

/** Finds a token by name, or by `{ id }` where several share a name. */
export const token = (page, name) => page.locator(tokenSelector(name));
export const hotbarSlot = (page, slot) => page.locator(`#hotbar [data-slot="${slot}"]`);
export const lastMessage = (page) => page.locator(".chat-log .chat-message").last();

/** Returns the text of each notification since the page loaded, or since the last call with `clear`. */
export function notifications(page, { clear = false } = {}) {
  return page.evaluate((forget) => {
    const shown = globalThis.standIn.notifications;
    return (forget ? shown.splice(0) : shown).map(({ text }) => text);
  }, clear);
}

/** Returns what has floated over the tokens since the last call, each as "Ogre −6". */
export function floated(page) {
  return page.evaluate(() =>
    globalThis.standIn.scrollingText.splice(0).map(({ text, x, y }) => {
      const under = canvas.tokens.placeables.find(({ center }) => center.x === x && center.y === y);
      return `${under?.name} ${text}`;
    }),
  );
}

// Events are dispatched on the token, since an open window may well be covering it.
const pointAt = (page, name, type) => token(page, name).dispatchEvent(type);

/** Runs in the page. Selects or targets the tokens afresh, unless one of them is not on the board exactly once. */
function pickTokens([selectors, how]) {
  const found = selectors.map((selector) => document.querySelectorAll(selector));
  if (found.some(({ length }) => length !== 1)) return false;
  const shifted = { shiftKey: true, bubbles: true };
  if (how === "select") document.querySelector("#board").click();
  else canvas.tokens.setTargets([]);
  for (const [element] of found) {
    if (how === "select") element.dispatchEvent(new MouseEvent("click", shifted));
    else {
      element.dispatchEvent(new PointerEvent("pointerenter"));
      element.dispatchEvent(new KeyboardEvent("keydown", { key: "T", code: "KeyT", ...shifted }));
      element.dispatchEvent(new PointerEvent("pointerleave"));
    }
  }
  return true;
}

/** One call makes all the gestures, because the table would have to settle after each of several. */
async function pick(page, names, how) {
  while (!(await page.evaluate(pickTokens, [names.map(tokenSelector), how]))) {
    for (const name of names) await token(page, name).waitFor({ state: "attached" });
  }
}

export const selectTokens = (page, names) => pick(page, names, "select");
export const targetTokens = (page, names) => pick(page, names, "target");

export async function openHud(page, name) {
  await page.evaluate(() => void canvas.hud.token.close());
  await pointAt(page, name, "contextmenu");
  const hud = page.locator("#token-hud");
  await hud.waitFor();
  return hud;
}

/** Double-clicks a token, and returns its actor's sheet. */
export async function openSheet(page, name) {
  await pointAt(page, name, "dblclick");
  const id = await page.evaluate(
    (selector) => canvas.tokens.get(document.querySelector(selector).dataset.tokenId).actor.sheet.id,
    tokenSelector(name),
  );
  const sheet = page.locator(`[id="${id}"]`);
  await sheet.waitFor();
  return sheet;
}

/** Moves a window to a page of its own, as Foundry 14 can, and returns it there. A frame stands for the browser's window. */
export async function popOut(page, application) {
  await application.evaluate((element) => {
    const frame = Object.assign(document.createElement("iframe"), { id: "popped-out" });
    frame.style.cssText = "position: fixed; inset: 0; z-index: 99; width: 900px; height: 100%";
    document.body.append(frame);
    Hooks.callAll("openDetachedWindow", frame.id, frame.contentWindow);
    frame.contentDocument.body.append(element);
  });
  return page.frameLocator("#popped-out").locator(".application");
}

/** Opens a sidebar tab: chat, combat, scenes, actors, items, journal, compendium or settings. */
export async function openTab(page, tab) {
  // The tabs and the list of packs are the stand-in's own, so a real click on them would prove nothing.
  await page.locator(`#sidebar-tabs [data-tab="${tab}"]`).dispatchEvent("click");
  return page.locator(`#${tab}`);
}

export async function openCompendium(page, packId) {
  await (await openTab(page, "compendium")).locator(`[data-pack="${packId}"] button`).dispatchEvent("click");
  const browser = page.locator(`.compendium-directory[data-pack="${packId}"]`);
  await browser.waitFor();
  return browser;
}

export async function setRollMode(page, mode) {
  const index = ["public", "gm", "blind", "self"].indexOf(mode);
  if (index < 0) throw new Error(`The roll mode is public, gm, blind or self, not "${mode}".`);
  await (await openTab(page, "chat")).locator("#roll-privacy").selectOption({ index });
}

/** Drags one locator onto the middle of another, whether or not a window lies between. */
export async function dragTo(source, target) {
  const dataTransfer = await source.page().evaluateHandle(() => new DataTransfer());
  await source.dispatchEvent("dragstart", { dataTransfer });
  await target.evaluate((element, data) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const init = { bubbles: true, cancelable: true, clientX: x + width / 2, clientY: y + height / 2 };
    for (const type of ["dragover", "drop"])
      element.dispatchEvent(new DragEvent(type, { ...init, dataTransfer: data }));
  }, dataTransfer);
}

/** Drags a one-space token by whole grid spaces, and keeps hold of it: `page.mouse.up()` lets go. Returns the ruler. */
export async function holdToken(page, name, { right = 0, down = 0 }) {
  const { x, y, width, height } = await token(page, name).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * (right + 0.5), y + height * (down + 0.5), { steps: 3 });
  return page.locator("#board .token-ruler");
}

export async function dragToken(page, name, spaces) {
  await holdToken(page, name, spaces);
  await page.mouse.up();
}

export const doorControl = (page, wallId) => page.locator(`#board .door-control[data-wall-id="${wallId}"]`);

/** Returns the radii drawn around a token, in scene units. Dark sight is drawn only for a selected token. */
export function drawnLight(page, name) {
  return page.locator(`#board .lighting circle[data-name=${JSON.stringify(name)}]`).evaluateAll((circles) => ({
    ...{ bright: 0, dim: 0, sight: 0 },
    ...Object.fromEntries(circles.map((circle) => [circle.classList[0], Number(circle.dataset.reach)])),
  }));
}

export function importAdventure(referee, packId) {
  return referee.evaluate(async (id) => {
    const [adventure] = await game.packs.get(id).getDocuments();
    const { created } = await adventure.import({ dialog: false });
    await created.Scene?.[0].activate();
  }, packId);
}

/** Makes the user the actor's owner, and the actor the user's character. */
export function assignCharacter(referee, userName, actorName) {
  return referee.evaluate(
    async (names) => {
      const user = game.users.getName(names.userName, { strict: true });
      const actor = game.actors.getName(names.actorName, { strict: true });
      await actor.update({ [`ownership.${user.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
      await user.update({ character: actor.id });
    },
    { userName, actorName },
  );
}

/** Creates an active scene of 20 by 15 squares of 100 pixels, without padding, and returns its id. */
export function createScene(referee, data = {}) {
  return referee.evaluate(async (given) => {
    const source = { name: "Arena", width: 2000, height: 1500, padding: 0, active: true, ...given };
    return (await Scene.create(source, { keepId: true })).id;
  }, data);
}

/** Places a token of the actor with that name or UUID, importing it if it is in a pack. Returns the token's UUID. */
export function placeToken(referee, actorNameOrUuid, data = {}) {
  return referee.evaluate(
    async ([key, given]) => {
      let actor = game.actors.getName(key) ?? (await fromUuid(key));
      if (actor.pack) actor = await Actor.create(game.actors.fromCompendium(actor));
      const draft = await actor.getTokenDocument(given, { parent: canvas.scene });
      const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [draft.toObject()]);
      return placed.uuid;
    },
    [actorNameOrUuid, data],
  );
}

/** Starts a pack's macro as a click on the hotbar would, without waiting for it to end. */
export function runMacro(page, packId, name) {
  return page.evaluate(
    async (wanted) => {
      const pack = game.packs.get(wanted.packId);
      const macro = await pack.getDocument(pack.index.getName(wanted.name, { strict: true })._id);
      void macro.execute();
    },
    { packId, name },
  );
}

/** Turns layout off, also after a reload, because a long chat log is slow to lay out. Cards are still rendered. */
export async function skipPainting(page) {
  const hideAll = () => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("body { display: none !important }");
    document.adoptedStyleSheets.push(sheet);
  };
  await page.addInitScript(hideAll);
  await page.evaluate(hideAll);
}
