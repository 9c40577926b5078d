import { hitPointsBefore } from "../../apps/floating-damage.ts";
import { SAMPLE_PACK } from "../../apps/sample.ts";
import { findByUuid, isAtLeast14, levelOf, presetDelta, propertiesOf, standsOnLevel } from "../../platform/index.ts";
import { apiUrl, articleUrl, issueUrl, read, releaseUrl, required, type ContractCheck } from "../check.ts";
import { createEmbedded, fixtureName, GRID_SIZE, write } from "../fixtures.ts";

const GOLD = "system.purse.gp";

/** Whether a token would show an effect's icon. Drawing needs a viewed scene, so this reads what Foundry decides by. */
function showsIcon(actor: Actor.Implementation, effect: ActiveEffect.Implementation): boolean {
  if (!isAtLeast14()) return actor.temporaryEffects.some(({ id }) => id === effect.id);
  const is = (when: string): boolean => read(effect, "showIcon") === read(CONST, `ACTIVE_EFFECT_SHOW_ICON.${when}`);
  return is("ALWAYS") || (is("CONDITIONAL") && effect.isTemporary);
}

/** Returns the distance in pixels from a grid space to each of its neighbours. */
function neighbourDistances(type: CONST.GRID_TYPES): number[] {
  const { grid } = new CONFIG.Scene.documentClass({
    name: fixtureName(),
    grid: { type, size: GRID_SIZE, distance: 5 },
  });
  const space = { i: 2, j: 2 };
  const from = grid.getCenterPoint(space);
  const lengths = grid.getAdjacentOffsets(space).map((offset) => {
    const to = grid.getCenterPoint(offset);
    return Math.round(Math.hypot(to.x - from.x, to.y - from.y));
  });
  return lengths.toSorted((a, b) => a - b);
}

export const tokenChecks: ContractCheck[] = [
  {
    id: "syntheticUuid",
    source: issueUrl(13757),
    needs: ["referee"],
    async observe(fixtures) {
      const [scene, base] = [await fixtures.scene(), await fixtures.actor()];
      const token = await fixtures.token(scene, base);
      const actor = required(token.actor, "Token#actor");
      return {
        form: actor.uuid === `${token.uuid}.${base.uuid}`,
        resolves: findByUuid(actor.uuid) === actor,
        knowsToken: actor.token === token,
      };
    },
    expected: { form: true, resolves: true, knowsToken: true },
  },
  {
    id: "hitPointsBefore",
    source: apiUrl("classes/foundry.abstract.Document"),
    needs: ["referee"],
    async observe(fixtures) {
      const token = await fixtures.token(await fixtures.scene(), await fixtures.actor());
      const actor = required(token.actor, "Token#actor");
      await write(actor, { "system.hp": { value: 3, max: 3 } });
      let before: unknown = null;
      const hook = Hooks.on("updateActor", (updated, _changes, options) => {
        if (updated.uuid === actor.uuid) before = hitPointsBefore(updated, options);
      });
      fixtures.defer(() => Hooks.off("updateActor", hook));
      await write(actor, { "system.hp.value": 2 });
      return { before: before ?? null };
    },
    expected: { before: 3 },
  },
  {
    id: "batchNumbered",
    source: apiUrl("classes/foundry.abstract.Document"),
    needs: ["referee"],
    async observe(fixtures) {
      const [scene, { id: actorId }] = [await fixtures.scene(), await fixtures.actor({ name: "A" })];
      const ids = [1, 2, 3].map(() => foundry.utils.randomID());
      const sources = ids.map((_id) => ({ _id, name: "A", actorId, actorLink: false, hidden: true }));
      await createEmbedded(scene, "Token", sources, { keepId: true });
      const names = (): string => ids.map((id) => scene.tokens.get(id)?.name).join();
      const created = names();
      await write(required(scene.tokens.getName("A 3") ?? scene.tokens.contents[0], "Token"), { hidden: false });
      return { created, revealed: names() };
    },
    expected: { created: "A 1,A 2,A 3", revealed: "A 3,A 2,A" },
  },
  {
    id: "actorUnnumbered",
    source: issueUrl(11544),
    needs: ["referee"],
    async observe(fixtures) {
      const [scene, base] = [await fixtures.scene(), await fixtures.actor({ name: "A" })];
      const token = await fixtures.token(scene, base, { name: "A 2" });
      return { actor: token.actor?.name };
    },
    expected: { actor: "A" },
  },
  {
    id: "deltaOwnership",
    source: apiUrl("interfaces/foundry.documents.types.ActorDeltaData"),
    needs: ["referee"],
    async observe(fixtures) {
      const { OWNER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
      const [scene, base] = [await fixtures.scene(), await fixtures.actor({ ownership: { default: NONE } })];
      const token = await fixtures.token(scene, base, { delta: { ownership: { default: OWNER } } });
      return { own: token.actor?.ownership.default === OWNER, base: base.ownership.default === NONE };
    },
    expected: { own: true, base: true },
  },
  {
    id: "syntheticWrites",
    source: articleUrl("v11-actor-delta"),
    needs: ["referee"],
    async observe(fixtures) {
      const [scene, base] = [await fixtures.scene(), await fixtures.actor({ [GOLD]: 1 })];
      const [token, twin] = [await fixtures.token(scene, base), await fixtures.token(scene, base)];
      const actor = required(token.actor, "Token#actor");
      const heard = fixtures.hear("updateActor", actor);
      await write(actor, { [GOLD]: 2 }, { holmesProbe: true });
      return {
        gold: [token.actor, twin.actor, base].map((each) => read(each?._source, GOLD)),
        heard: heard.map(([, changes, options]) => [read(changes, GOLD), read(options, "holmesProbe")]),
      };
    },
    expected: { gold: [2, 1, 1], heard: [[2, true]] },
  },
  {
    id: "syntheticItems",
    source: issueUrl(8973),
    needs: ["referee"],
    async observe(fixtures) {
      const base = await fixtures.actor({ items: [{ name: fixtureName(), type: "gear" }] });
      const token = await fixtures.token(await fixtures.scene(), base);
      const actor = (): Actor.Implementation => required(token.actor, "Token#actor");
      const item = (): Item.Implementation => required(actor().items.contents[0], "Item");
      const heard = fixtures.hear("updateItem", item());
      await write(item(), { "system.quantity": 2 });
      const source = item().toObject();
      await item().delete();
      await createEmbedded(actor(), "Item", [{ ...source }], { keepId: true });
      return {
        heard: heard.length > 0,
        sameId: item().id === source._id,
        quantities: [item(), ...base.items].map((each) => read(each, "system.quantity")),
      };
    },
    expected: { heard: true, sameId: true, quantities: [2, 1] },
  },
  {
    id: "deltaBeforeCreation",
    source: "https://github.com/foundryvtt/dnd5e",
    needs: ["referee"],
    async observe(fixtures) {
      const [scene, base] = [await fixtures.scene(), await fixtures.actor({ [GOLD]: 1 })];
      let hadActor = false;
      fixtures.on("preCreateToken", (draft) => {
        if (!(draft instanceof CONFIG.Token.documentClass) || draft.parent !== scene) return;
        hadActor = draft.actor !== null;
        presetDelta(draft, { system: { purse: { gp: 2 } } });
      });
      const token = await fixtures.token(scene, base);
      return { hadActor, token: read(token.actor, GOLD), base: read(base, GOLD) };
    },
    expected: { hadActor: true, token: 2, base: 1 },
  },
  {
    id: "statusShows",
    source: apiUrl("variables/CONST.ACTIVE_EFFECT_SHOW_ICON"),
    needs: ["referee"],
    async observe(fixtures) {
      const token = await fixtures.token(await fixtures.scene(), await fixtures.actor());
      const source = (await CONFIG.ActiveEffect.documentClass.fromStatusEffect("prone")).toObject();
      const _id = foundry.utils.randomID();
      const actor = (): Actor.Implementation => required(token.actor, "Token#actor");
      await createEmbedded(actor(), "ActiveEffect", [{ ...source, _id }], { keepId: true });
      const effect = required(actor().effects.get(_id), "ActiveEffect");
      const [added, icon] = [token.hasStatusEffect("prone"), showsIcon(actor(), effect)];
      await actor().toggleStatusEffect("prone");
      return { added, icon, toggledOff: !actor().statuses.has("prone") };
    },
    expected: { added: true, icon: true, toggledOff: true },
  },
  {
    id: "displace",
    source: releaseUrl("13.340"),
    needs: ["referee"],
    async observe(fixtures) {
      const token = await fixtures.token(await fixtures.scene(), await fixtures.actor());
      const heard = fixtures.hear("updateToken", token);
      const options = { holmesProbe: true, autoRotate: false, showRuler: false };
      await token.move({ x: 3 * GRID_SIZE + 10, y: 2 * GRID_SIZE, action: "displace" }, options);
      const { x, y, rotation } = token._source;
      return { x, y, rotation, heard: heard.map((args) => [read(args[1], "x"), read(args[2], "holmesProbe")]) };
    },
    expected: { x: 310, y: 200, rotation: 0, heard: [[310, true]] },
  },
  {
    id: "resize",
    source: apiUrl("interfaces/foundry.documents.types.TokenMeasuredMovementWaypoint"),
    needs: ["referee"],
    async observe(fixtures) {
      const token = await fixtures.token(await fixtures.scene(), await fixtures.actor());
      await token.move({ x: 175, y: 175, width: 1.5, height: 1.5, elevation: 10, action: "displace" });
      const { x, y, width, height, elevation } = token._source;
      return { x, y, width, height, elevation };
    },
    expected: { x: 175, y: 175, width: 1.5, height: 1.5, elevation: 10 },
  },
  {
    id: "gridNeighbours",
    source: null,
    observe: () => ({
      square: neighbourDistances(CONST.GRID_TYPES.SQUARE),
      hexagonal: neighbourDistances(CONST.GRID_TYPES.HEXODDR),
    }),
    expected: { square: [100, 100, 100, 100, 141, 141, 141, 141], hexagonal: [100, 100, 100, 100, 100, 100] },
  },
  {
    id: "unviewedScene",
    source: null,
    needs: ["referee"],
    async observe(fixtures) {
      const scene = await fixtures.scene();
      const token = await fixtures.token(scene, await fixtures.actor(), { width: 2, height: 2 });
      const { width, height } = token.getSize();
      const path = [scene.grid.getCenterPoint({ i: 0, j: 0 }), scene.grid.getCenterPoint({ i: 0, j: 3 })];
      return {
        scene: [scene.dimensions.width, scene.dimensions.height],
        token: [width, height],
        feet: scene.grid.measurePath(path, {}).distance,
      };
    },
    expected: { scene: [1000, 1000], token: [200, 200], feet: 15 },
  },
  {
    id: "wallsAndDoors",
    source: apiUrl("interfaces/foundry.documents.types.WallData"),
    needs: ["referee"],
    async observe(fixtures) {
      const scene = await fixtures.scene();
      const token = await fixtures.token(scene, await fixtures.actor());
      const door = { c: [0, 0, GRID_SIZE, 0], door: CONST.WALL_DOOR_TYPES.DOOR, ds: CONST.WALL_DOOR_STATES.OPEN };
      await createEmbedded(scene, "Wall", [door]);
      const wall = required(scene.walls.contents[0], "Wall");
      return {
        ends: wall.c,
        blocks: wall.move === CONST.WALL_MOVEMENT_TYPES.NORMAL,
        doorState: wall.ds,
        levelsKnown: !isAtLeast14() || (levelOf(token) !== "" && read(wall, "levels") instanceof Set),
        onTokensLevel: standsOnLevel(wall, levelOf(token)),
      };
    },
    expected: { ends: [0, 0, 100, 0], blocks: true, doorState: 1, levelsKnown: true, onTokensLevel: true },
  },
  {
    id: "sampleScene",
    source: releaseUrl("14.354"),
    needs: ["referee"],
    async observe(fixtures) {
      const [sample] = (await game.packs.get(SAMPLE_PACK)?.getDocuments()) ?? [];
      const { _id, flags: _flags, tokens, ...packed } = propertiesOf(read(sample?.toObject(), "scenes.0"));
      const token = { ...propertiesOf(read(tokens, "0")), actorId: null, delta: null };
      const apart = {
        name: fixtureName(),
        active: false,
        navigation: false,
        folder: null,
        journal: null,
        notes: [],
        regions: [],
      };
      const scene = await fixtures.create("Scene", { ...packed, ...apart, tokens: [token] });
      const level = levelOf(required(scene.tokens.contents[0], "Token"));
      const map = read(scene._source, isAtLeast14() ? "levels.0.background.src" : "background.src");
      return {
        map: String(map).startsWith("systems/holmes/assets/"),
        tokenOnMap: level === (read(scene._source, "levels.0._id") ?? ""),
        wallsOnMap: scene.walls.size > 0 && scene.walls.contents.every((wall) => standsOnLevel(wall, level)),
      };
    },
    expected: { map: true, tokenOnMap: true, wallsOnMap: true },
  },
  {
    id: "wallForm",
    source: null,
    needs: ["referee"],
    async observe(fixtures) {
      const scene = await fixtures.scene();
      await createEmbedded(scene, "Wall", [{ c: [0, 0, GRID_SIZE, 0] }]);
      const sheet: unknown = required(scene.walls.contents[0], "Wall").sheet;
      if (!(sheet instanceof foundry.applications.api.ApplicationV2)) return { modern: false };
      fixtures.defer(() => sheet.close());
      let hasPlace = false;
      fixtures.on("renderWallConfig", (app, html) => {
        if (app === sheet && html instanceof HTMLFormElement)
          hasPlace = html.querySelector("div.standard-form") !== null;
      });
      await sheet.render({ force: true });
      return { modern: true, hasPlace };
    },
    expected: { modern: true, hasPlace: true },
  },
];
