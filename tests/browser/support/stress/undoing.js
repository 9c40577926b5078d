/**
 * Runs in the referee's page. Tidying a pack and silent upkeep post no card, so a user cannot undo them, but what came
 * before can only be undone once they are. Their writes are put on a card here, and go through the same undo.
 */
export async function undoPlan({ card, writes }) {
  const record = {
    title: { key: "HOLMES.Title.timePasses" },
    by: null,
    parts: [],
    objections: [],
    changes: [],
    withheld: [],
    writes,
  };
  const message = card ?? (await ChatMessage.create({ type: "card", system: { action: "upkeep", record } }));
  const { refusal } = await game.holmes.undo(message);
  // The writer does one job at a time, so this is refused only once the upkeep that follows the undo is done.
  await game.holmes.undo("no card");
  return refusal;
}

/**
 * Runs in the referee's page. What a turn of the tracker brings due during an action goes on that action's card. If a
 * card that cannot be undone has more than its own writes, it is deleted, and this resolves to the rest.
 */
export async function detachUpkeep([card, ownWrites]) {
  const message = game.messages.get(card);
  const upkeep = message.card.record.writes.slice(ownWrites);
  if (upkeep.length > 0) await message.delete();
  return upkeep;
}

/** Runs in the referee's page. The tracker's rounds are Foundry's and have no undo, so the clock is set back by hand. */
export async function setClock(time) {
  await game.time.advance(time - game.time.worldTime, { holmesRewind: true });
  await game.holmes.undo("no card");
}

/** An undo, and upkeep that was added to its cause's card, both write to a card. */
export const standsAlone = ({ writes }) =>
  writes.length > 0 && !writes.some(({ uuid }) => uuid.startsWith("ChatMessage."));
