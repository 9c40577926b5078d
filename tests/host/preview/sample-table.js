// Runs on every client of the preview, after `ready`.
const HERO = "Mandykin";

async function layTable() {
  const [adventure] = await game.packs.get("holmes.sample").getDocuments();
  const { created } = await adventure.import({ dialog: false });
  await created.Scene[0].activate();

  const player = game.users.getName("Player 1");
  const hero = game.actors.getName(HERO, { strict: true });
  await hero.update({ [`ownership.${player.id}`]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER });
  await player.update({ character: hero.id });

  // The adventure brings the macros, and the system fills only the hotbar's first page with them.
  const macros = game.macros.contents.sort((a, b) => a.sort - b.sort);
  const hotbar = Object.fromEntries(macros.map((macro, index) => [index + 1, macro.id]));
  await User.updateDocuments(game.users.map(({ id }) => ({ _id: id, hotbar })));
}

/** A player's actions are carried out by a referee's client, so a lone player keeps one open out of sight. */
function keepRefereeConnected() {
  const standby = Object.assign(document.createElement("iframe"), { hidden: true, src: "/game?user=Second+Referee" });
  const check = () => {
    if (game.users.getName("Referee").active) standby.remove();
    else if (!game.users.activeGM && !standby.isConnected) document.body.append(standby);
  };
  Hooks.on("userConnected", check);
  check();
}

if (!game.user.isGM) keepRefereeConnected();
else if (game.user.isActiveGM && !game.scenes.size) await layTable();
