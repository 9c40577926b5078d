// A saved world is stored without its macros. These functions put them back as its release wrote them, and run them.
import { savedMacros } from "../../fixtures/saved-worlds.js";
import { notifications } from "./screen.js";

/** What each dragged macro does, by its name. */
export const DRAGGED_JOBS = {
  Save: "card save",
  Check: "card check",
  "Hit dice": "card hitDice",
  Dagger: "card attack",
  Torch: "card light",
  "Tinder Box": "window",
};

/** Returns the commands that every release has written for what is dragged from a sheet to the hotbar. */
function draggedCommands({ _id, items }) {
  const actors = `Actor.${_id}`;
  const uuidOf = (name) => `${actors}.Item.${items.find((item) => item.name === name)._id}`;
  const roll = (action, options) => `return game.holmes.${action}(${JSON.stringify({ actors, ...options })});`;
  return {
    Save: roll("save", { save: "poison" }),
    Check: roll("check", { ability: "strength" }),
    "Hit dice": roll("hitDice"),
    Dagger: roll("attack", { item: uuidOf("Dagger") }),
    Torch: `return game.holmes.use("${uuidOf("Torch")}");`,
    "Tinder Box": `(await fromUuid("${uuidOf("Tinder Box")}"))?.sheet.render({ force: true });`,
  };
}

/** Gives a saved world its format's compendium macros, and gives Player 1 a hotbar of macros dragged from Linkboy. */
export function withMacros(saved, format) {
  const { Actor: actors, User: users } = saved.world;
  const player = users.find(({ name }) => name === "Player 1");
  const dragged = Object.entries(draggedCommands(actors.find(({ name }) => name === "Linkboy"))).map(
    ([name, command], index) => ({ _id: `draggedMacro000${index}`, name, command }),
  );
  const common = { type: "script", scope: "global", author: player._id, ownership: { default: 2 } };
  saved.world.Macro = [...dragged, ...savedMacros(format)].map((macro) => ({ ...macro, ...common }));
  player.hotbar = Object.fromEntries(dragged.map(({ _id }, index) => [index + 1, _id]));
  return saved;
}

/** Runs in the page. */
function start(id) {
  const run = { name: game.macros.get(id).name, cards: game.messages.size };
  run.windows = new Set(foundry.applications.instances.values());
  void game.macros.get(id).execute();
  globalThis.macroRun = run;
}

/** Runs in the page. */
async function finish(undoes) {
  const { name, cards, windows } = globalThis.macroRun;
  const opened = [...foundry.applications.instances.values()].filter((app) => !windows.has(app));
  const card = game.messages.contents[cards];
  for (const app of opened) await app.close({ animate: false });
  const { activeTour } = foundry.nue.Tour;
  activeTour?.exit();
  // Otherwise a lucky blow would leave the next macro a dead foe.
  if (card && undoes) await game.holmes.undo(card);
  return [name, card ? `card ${card.system.action}` : activeTour ? "tour" : opened.length > 0 && "window"];
}

/** Runs each of the world's macros with these ids, and returns by name what it made, or how its refusal began. */
export async function runMacros(table, page, ids, { undoes = false } = {}) {
  const jobs = [];
  for (const id of ids) {
    const { length } = await notifications(page);
    await page.evaluate(start, id);
    await table.settle();
    const refusal = (await notifications(page))[length]?.split(".")[0];
    const [name, job] = await page.evaluate(finish, undoes);
    await table.settle();
    jobs.push([name, job || `refused: ${refusal}`]);
  }
  return Object.fromEntries(jobs);
}
