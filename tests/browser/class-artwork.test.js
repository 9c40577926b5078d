import { expect, test } from "vitest";
import { openWorld, updateActor, updateToken } from "./support/encounter.js";
import * as screen from "./support/screen.js";

/** Runs in the page. It returns the portrait, the prototype token's picture, and each placed token's. */
function pictures() {
  const { img, prototypeToken } = game.actors.getName("Wat");
  const all = [img, ...[prototypeToken, ...canvas.scene.tokens].map(({ texture }) => texture.src)];
  return all.map((path) => path.replace(/^systems\/holmes\/icons\/|\.svg$/g, ""));
}

test("a character's pictures follow its class, except those that a user chose", async () => {
  const { table, referee } = await openWorld(14);
  await screen.createScene(referee, {});
  await referee.evaluate(async () => {
    await Actor.create({ name: "Wat", type: "character", ownership: { default: 3 } });
  });
  const tokens = { Wat: {}, Disguised: {}, Double: { actorLink: false } };
  for (const [name, data] of Object.entries(tokens)) await screen.placeToken(referee, "Wat", { name, ...data });
  await updateToken(referee, "Disguised", { "texture.src": "systems/holmes/icons/tokens/pikeman.svg" });
  const player = await table.join("Player 1");
  const after = async (name, changes) => {
    await updateActor(player, name, changes);
    await table.settle();
    return referee.evaluate(pictures);
  };
  const [helm, monk, dwarf, thief, chosen] = ["visored-helm", "monk-face", "dwarf-face", "cowled", "pikeman"].map(
    (figure) => `tokens/${figure}`,
  );

  expect(await referee.evaluate(pictures)).toEqual(["visored-helm", helm, helm, chosen, helm]);
  // A sheet submits the unchanged portrait with the class.
  const submitted = { img: "systems/holmes/icons/visored-helm.svg", "system.class": "cleric" };
  expect(await after("Wat", submitted)).toEqual(["monk-face", monk, monk, chosen, monk]);
  expect(await after("Double", { "system.class": "thief" })).toEqual(["monk-face", monk, monk, chosen, thief]);
  await after("Wat", { img: "systems/holmes/icons/ogre.svg" });
  expect((await after("Wat", { "system.race": "dwarf" })).slice(0, 4)).toEqual(["ogre", "ogre", dwarf, chosen]);
});
