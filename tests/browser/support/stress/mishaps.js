/** Resolves once the world has taken this many more writes. */
function afterWrites(table, count) {
  return new Promise((resolve) => table.onWrite(() => --count === 0 && resolve()));
}

/** Runs in a referee's page. */
async function giveButton(tokenId) {
  const item = "Actor.hero100000000000.Item.buttons000000000";
  await game.holmes.moveItem({ item, to: canvas.scene.tokens.get(tokenId), quantity: 1 });
}

/** Each mishap plays one round, in which every user acts at once and something goes wrong partway. */
export const MISHAPS = {
  async delay({ table, players, pick, play, everyone }) {
    const late = pick(players);
    const { release } = table.holdWrites(late);
    const waiting = play([late]);
    await play(everyone.filter((page) => page !== late));
    release();
    await waiting;
  },
  /** A request that leaves no card to know it by comes again, after all that the others do in two rounds. */
  async repeat({ players, pick, play, everyone }) {
    const echo = pick(players);
    await play([echo]);
    await echo.evaluate(async () => {
      const item = `${game.user.character.uuid}.Item.salt000000000000`;
      await game.holmes.splitStack({ item, quantity: 1 });
    });
    for (let round = 0; round < 2; round++) await play(everyone.filter((page) => page !== echo));
    await echo.evaluate(async () => {
      const last = JSON.parse(game.user.getFlag("holmes", "request"));
      await game.user.setFlag("holmes", "request", JSON.stringify({ ...last, sending: "again" }));
    });
  },
  /** An ogre is deleted after it has had a gift. The ogre may be in the fight. */
  async deletion({ table, referees, pick, play, everyone, deleted }) {
    const ogres = await referees[1].evaluate(() => canvas.scene.tokens.filter((t) => !t.actorLink).map(({ id }) => id));
    // The rows of `every-action.js` need the ogre beside Hero 1.
    const doomed = ogres.length > 2 ? [pick(ogres.filter((id) => id !== "beside1000000000"))] : [];
    deleted.push(...doomed);
    for (const id of doomed) await referees[1].evaluate(giveButton, id);
    const deleting = afterWrites(table, pick([3, 9, 14, 22])).then(() =>
      referees[1].evaluate(async (ids) => void (await canvas.scene.deleteEmbeddedDocuments("Token", ids)), doomed),
    );
    await Promise.all([play(everyone), deleting]);
  },
  /** The fight, if there is one, is deleted from the tracker. */
  async truce({ table, referees, pick, play, everyone }) {
    const ending = afterWrites(table, pick([3, 9, 14, 22])).then(() =>
      referees[1].evaluate(async () => void (await game.combat?.delete())),
    );
    await Promise.all([play(everyone), ending]);
  },
  async reload({ table, pick, play, everyone }) {
    const page = pick(everyone);
    play([page]).catch(cutOff);
    const reloading = afterWrites(table, pick([4, 11, 17])).then(() => table.reload(page));
    await Promise.all([play(everyone.filter((other) => other !== page)), reloading]);
  },
  /** The other referee takes over, and is deposed in turn when this one is back. */
  async drop({ table, referees, pick, play, everyone }) {
    const active = referees[(await referees[0].evaluate(() => game.user.isActiveGM)) ? 0 : 1];
    const returning = table.dropAfterWrites(active, pick([1, 2, 3, 5, 6, 7, 8, 11])).then(() => table.reload(active));
    play([active]).catch(cutOff);
    await Promise.all([play(everyone.filter((page) => page !== active)), returning]);
  },
};

/** A page that is reloaded never says how its actions went. */
function cutOff(error) {
  if (!/context was destroyed|has been closed/.test(error.message)) throw error;
}
