/**
 * Runs in the referee's page of the small world. Makes so what a row of `EVERY_ACTION` is given, and returns the
 * function that takes it away again. `first`, the referee's requests to be made beforehand, is left to the caller.
 *
 * - `hero`, `ogre`: changes to the `system` of Hero 1, and of the ogre beside him.
 * - `prop`, `also`: items, whole or `from` a pack. Hero 2 gets them too, so that there is another's to name.
 *   Their `options` go to Foundry with them.
 * - `status`: a token's id, and a status for it.
 * - `zone`: the stored terms of a lasting area, which lies off in a corner.
 * - `trap`: the stored terms of a trap, which lies under Hero 1 and is hidden unless they have `found`.
 * - `secretDoor`: whether there is a secret door, off in a corner.
 * - `stuckDoor`: whether there is a shut door along Hero 1's north side.
 * - `moved`: a token's id, and where it stands.
 * - `pin`: the label of a map note, which is under Hero 1.
 * - `fight`: `unrolled` or `started`, between Heroes 1 and 2 in that order.
 */
export async function setStage({
  hero,
  ogre,
  prop,
  also,
  status,
  fight,
  zone,
  trap,
  secretDoor,
  stuckDoor,
  moved,
  pin,
}) {
  const idOf = (word) => word.padEnd(16, "0");
  const tokenOf = (word) => canvas.scene.tokens.get(idOf(word));
  const heroes = ["hero1", "hero2"].map(tokenOf);
  const clearing = [];

  for (const [word, system] of Object.entries({ hero1: hero, beside1: ogre })) {
    if (!system) continue;
    const { actor } = tokenOf(word);
    const before = actor.toObject().system;
    await actor.update({ system });
    clearing.push(() => actor.update({ system: before }));
  }
  for (const [word, wanted] of Object.entries({ prop, also })) {
    if (!wanted) continue;
    const { from, system = {}, options, ...whole } = wanted;
    const original = from ? (await fromUuid(from)).toObject() : whole;
    const source = foundry.utils.mergeObject(original, { _id: idOf(word), folder: null, system });
    for (const { actor } of heroes) {
      await actor.createEmbeddedDocuments("Item", [source], { keepId: true, ...options });
      clearing.push(() => actor.items.get(source._id)?.delete());
    }
  }
  if (status) {
    const { actor } = tokenOf(status[0]);
    const toggle = (active) => actor.toggleStatusEffect(status[1], { active });
    if (!actor.statuses.has(status[1])) clearing.push(() => toggle(false));
    await toggle(true);
  }
  if (zone) {
    const shapes = [{ type: "polygon", points: [0, 0, 9, 0, 0, 9] }];
    const source = { _id: idOf("zone"), name: "Pit", shapes, behaviors: [{ type: "zone", system: zone }] };
    const [region] = await canvas.scene.createEmbeddedDocuments("Region", [source], { keepId: true });
    clearing.push(() => region.delete());
  }
  if (trap) {
    const [{ found, ...system }, { x, y }] = [trap, heroes[0]];
    const shapes = [{ type: "rectangle", x, y, width: 9, height: 9 }];
    const behaviors = [{ _id: idOf("trap"), name: "Pit", type: "trap", system }];
    const source = { _id: idOf("trap"), name: "Pit", visibility: found ? 2 : 1, shapes, behaviors };
    const [region] = await canvas.scene.createEmbeddedDocuments("Region", [source], { keepId: true });
    clearing.push(() => region.delete());
  }
  if (secretDoor) {
    const source = { _id: idOf("secret"), c: [0, 0, 9, 0], door: 2 };
    const [wall] = await canvas.scene.createEmbeddedDocuments("Wall", [source], { keepId: true });
    clearing.push(() => wall.delete());
  }
  if (stuckDoor) {
    const { x, y } = heroes[0];
    const source = { _id: idOf("stuck"), c: [x, y, x + 100, y], door: 1 };
    const [wall] = await canvas.scene.createEmbeddedDocuments("Wall", [source], { keepId: true });
    clearing.push(() => wall.delete());
  }
  if (moved) {
    const [mover, to] = [tokenOf(moved[0]), moved[1]];
    const { x, y } = mover._source;
    await mover.move({ ...to, action: "displace" });
    clearing.push(() => mover.move({ x, y, action: "displace" }));
  }
  if (pin) {
    const [note] = await canvas.scene.createEmbeddedDocuments("Note", [{ text: pin, x: heroes[0].x, y: heroes[0].y }]);
    clearing.push(() => note.delete());
  }
  if (fight) {
    const combat = await Combat.implementation.create({ _id: idOf("fight"), active: true }, { keepId: true });
    const combatants = heroes.map(({ id, actorId }, place) => ({
      ...{ _id: id, tokenId: id, actorId, sceneId: canvas.scene.id },
      initiative: fight === "started" ? 18 - place : null,
    }));
    await combat.createEmbeddedDocuments("Combatant", combatants, { keepId: true });
    if (fight === "started") await combat.startCombat();
    clearing.push(() => combat.delete());
  }
  return async () => {
    for (const clear of clearing) await clear();
  };
}
