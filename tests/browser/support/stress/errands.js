import { requestOf } from "../every-action.js";
import { send } from "../requests.js";
import { setStage } from "../stage.js";

/** A new character is never undone, as it may have been played since. */
export const LASTING = ["createCharacter", "randomCharacter"];

/** Asks through `game.holmes`, or for an internal action as the system does. Resolves to the refusal, if there is one. */
async function ask(page, request) {
  const { action, actors, targets, options } = request;
  const isOffered = await page.evaluate((id) => id in game.holmes, action);
  if (!isOffered || request.id) return (await page.evaluate(send, request)).refusal?.key;
  const call = async ([id, order]) => {
    const { done, refusal } = await game.holmes[id](order);
    return done ? null : (refusal ?? "cancelled");
  };
  return page.evaluate(call, [action, { actors, targets, ...options }]);
}

/** Lays what an action's row is given, in a world that has been played in. */
export async function layErrand(table, referee, action, row) {
  const { first = [], ...given } = row.given ?? {};
  const stage = await referee.evaluateHandle(setStage, given);
  for (const { id, ...earlier } of first) await ask(referee, { ...requestOf(earlier.action, earlier), id });
  await table.settle();
  const known = await referee.evaluate(() => [...game.actors.keys()]);
  return {
    run: (page) => ask(page, requestOf(action, row)),
    async dropLasting() {
      if (!LASTING.includes(action)) return;
      const drop = (ids) =>
        Actor.deleteDocuments([...game.actors.keys()].filter((id) => !ids.includes(id))).then(() => {});
      await referee.evaluate(drop, known);
    },
    async clear() {
      await stage.evaluate((clear) => clear());
      // A row's earlier request has a fixed id, which its undone card would answer.
      const ids = first.flatMap(({ id }) => id ?? []);
      await referee.evaluate(
        async (ids) => void (await Promise.all(ids.map((id) => game.messages.get(id)?.delete()))),
        ids,
      );
      await table.settle();
    },
  };
}
