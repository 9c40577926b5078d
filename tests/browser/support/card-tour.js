// Plays every action in the small world, as `tour.js` opens every window.
import { expect } from "vitest";
import { cards } from "./encounter.js";
import { everyAction } from "./every-action.js";
import { send } from "./requests.js";
import { laySmallWorld, token } from "./small-world.js";
import { setStage } from "./stage.js";

/** They only tidy a pack or a list. */
const CARDLESS = ["splitStack", "marchingOrder"];

async function play(page, offered, action, { actors = [token("hero1")], targets = [token("hero2")], options, id }) {
  const ask = ([name, order]) => game.holmes[name](order).then(({ refusal }) => ({ refusal }));
  // An action that no macro may call is sent as the system sends it.
  // So is one whose request must have a known id.
  const { refusal = null } =
    offered.includes(action) && !id
      ? await page.evaluate(ask, [action, { actors, targets, ...options }])
      : await page.evaluate(send, { action, actors, targets, options: options ?? {}, id });
  expect(refusal, action).toBeNull();
}

/** Runs in the page. */
async function takeBack() {
  for (const undo of [...document.querySelectorAll('.chat-log [data-revise="undo"]')].reverse()) {
    await game.holmes.undo(undo.closest("[data-message-id]").dataset.messageId);
  }
  await ChatMessage.deleteDocuments([...game.messages.keys()]);
  for (const window of [...foundry.applications.instances.values()]) {
    if (window.element?.matches(".holmes")) await window.close();
  }
}

/** Yields `{ name, root, page }` for each card. `page` is the referee's, at an empty table; `suffix` ends every name. */
export async function* cardTour(table, page, suffix = "") {
  await laySmallWorld(table, page, suffix);
  const offered = await page.evaluate(() => Object.keys(game.holmes));
  for (const [action, row] of Object.entries(await everyAction())) {
    const { first = [], ...given } = row.given ?? {};
    const clearStage = await page.evaluateHandle(setStage, given);
    for (const earlier of first) await play(page, offered, earlier.action, earlier);
    await play(page, offered, action, row);
    const roots = await cards(page).all();
    expect(roots.length > first.length, `${action} has a card`).toBe(!CARDLESS.includes(action));
    for (const root of roots) yield { name: `${action} card`, root, page };
    await page.evaluate(takeBack);
    await clearStage.evaluate((clear) => clear());
  }
}
