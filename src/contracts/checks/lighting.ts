import { sceneBackdrop, uploadSvg } from "../../platform/backdrop.ts";
import {
  activeBehavior,
  bindTokenHud,
  isAtLeast14,
  levelIdsOf,
  outlinesOf,
  viewedMap,
  unsavedScene,
} from "../../platform/index.ts";
import { apiUrl, read, rejects, required, type ContractCheck } from "../check.ts";
import { createEmbedded, GRID_SIZE } from "../fixtures.ts";
import { tokenOnView } from "../needs.ts";

/** Returns the range of a token's basic sight. Detection modes are a list in Foundry 13, and keyed by id in 14. */
function basicSightOf(token: TokenDocument.Implementation): unknown {
  const listed = Object.values<unknown>(token.detectionModes).find((mode) => read(mode, "id") === "basicSight");
  return read(listed ?? read(token, "detectionModes.basicSight"), "range");
}

export const lightingChecks: ContractCheck[] = [
  {
    id: "preparedSenses",
    source: null,
    needs: ["referee"],
    async observe(fixtures) {
      const token = await fixtures.token(await fixtures.scene(), null, { sight: { enabled: true, range: 5 } });
      const prepare = token.prepareBaseData.bind(token);
      const senses = (): unknown[] => [token.light.dim, token.sight.range, basicSightOf(token)];
      token.prepareBaseData = () => {
        Object.assign(token.light, { dim: 30 });
        token.sight.range = 60;
        prepare();
      };
      token.reset();
      const raised = senses();
      const stored = ["light.dim", "sight.range"].map((path) => read(token.toObject(), path));
      token.prepareBaseData = prepare;
      token.reset();
      return { raised, stored, restored: senses(), copyUuid: token.clone({}, { keepId: true }).uuid === token.uuid };
    },
    expected: { raised: [30, 60, 60], stored: [0, 5], restored: [0, 5, 5], copyUuid: true },
  },
  {
    id: "lightSources",
    source: apiUrl("classes/foundry.canvas.placeables.Token"),
    needs: ["tokenOnView"],
    observe(fixtures) {
      const token = required(tokenOnView(), "Token");
      fixtures.defer(() => {
        token.document.reset();
        token.initializeSources();
      });
      const radiusAt = (dim: number): number => {
        Object.assign(token.document.light, { dim, bright: 0 });
        token.initializeSources();
        return Number(read(token, "light.radius"));
      };
      return { follows: radiusAt(10) < radiusAt(20) };
    },
    expected: { follows: true },
  },
  {
    id: "clientCoordinates",
    source: apiUrl("classes/foundry.canvas.Canvas"),
    needs: ["tokenOnView"],
    observe() {
      const client = canvas.clientCoordinatesFromCanvas({ x: 300, y: 200 });
      const { x, y } = canvas.canvasCoordinatesFromClient(client);
      return { back: [x, y].map(Math.round), hasBoard: document.getElementById("board") !== null };
    },
    expected: { back: [300, 200], hasBoard: true },
  },
  {
    id: "scrollingText",
    source: apiUrl("classes/foundry.canvas.groups.InterfaceCanvasGroup"),
    needs: ["tokenOnView"],
    async observe() {
      const token = required(tokenOnView(), "Token");
      const options = { anchor: CONST.TEXT_ANCHOR_POINTS.TOP, duration: 100, fill: "#ffffff" };
      const floating = required(canvas.interface, "canvas.interface").createScrollingText(token.center, "0", options);
      return { fails: await rejects(floating), isSecret: typeof token.document.isSecret };
    },
    expected: { fails: false, isSecret: "boolean" },
  },
  {
    id: "tokenHud",
    source: apiUrl("classes/foundry.applications.hud.BasePlaceableHUD"),
    needs: ["tokenOnView"],
    async observe() {
      const token = required(canvas.tokens?.placeables[0], "a token on the scene in view");
      await bindTokenHud(token);
      const isBound = canvas.tokens?.hud.object === token;
      const missing = ["token-hud", "sidebar", "hotbar"].filter((id) => !document.getElementById(id));
      await canvas.tokens?.hud.close();
      return { isBound, missing };
    },
    expected: { isBound: true, missing: [] },
  },
  {
    id: "viewedLevel",
    source: apiUrl("classes/foundry.canvas.Canvas"),
    needs: ["foundry14", "tokenOnView"],
    observe: () => ({ isOfScene: canvas.scene !== null && levelIdsOf(canvas.scene).includes(viewedMap().floor) }),
    expected: { isOfScene: true },
  },
  {
    id: "uploadedPicture",
    source: apiUrl("classes/foundry.applications.apps.FilePicker"),
    needs: ["referee"],
    async observe(fixtures) {
      const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>';
      const scene = await fixtures.scene(sceneBackdrop(await uploadSvg("holmes-contract-check", svg), "#ffffff"));
      const src = read(scene._source, isAtLeast14() ? "levels.0.background.src" : "background.src");
      const image = Object.assign(new Image(), { src: typeof src === "string" ? src : "" });
      await image.decode().catch(() => null);
      return { width: image.naturalWidth };
    },
    expected: { width: 30 },
  },
  {
    id: "sceneLights",
    source: apiUrl("interfaces/foundry.documents.types.AmbientLightData"),
    needs: ["referee"],
    async observe(fixtures) {
      const scene = await fixtures.scene({ environment: { darknessLevel: 0.5, globalLight: { enabled: true } } });
      await createEmbedded(scene, "AmbientLight", [{ x: GRID_SIZE, y: GRID_SIZE, config: { dim: 20 } }]);
      await createEmbedded(scene, "Wall", [{ c: [0, 0, GRID_SIZE, 0] }]);
      const lamp = required(scene.lights.contents[0], "AmbientLight");
      const { darknessLevel, globalLight } = scene.environment;
      return {
        scene: [darknessLevel, globalLight.enabled, globalLight.darkness.min, globalLight.darkness.max],
        lamp: [lamp.x, lamp.hidden, lamp.walls],
        shines: ["dim", "angle", "negative", "darkness.min", "darkness.max"].map((path) => read(lamp.config, path)),
        wall: scene.walls.contents[0]?.light,
      };
    },
    expected: { scene: [0.5, true, 0, 1], lamp: [100, false, true], shines: [20, 360, false, 0, 1], wall: 20 },
  },
  {
    id: "mapNotes",
    source: apiUrl("interfaces/foundry.documents.types.NoteData"),
    needs: ["referee"],
    async observe(fixtures) {
      const scene = await fixtures.scene();
      await createEmbedded(scene, "Note", [{ x: GRID_SIZE, y: GRID_SIZE, text: "12" }]);
      const pin = required(scene.notes.contents[0], "Note");
      const unsaved = unsavedScene(scene.toObject());
      return {
        pin: [pin.text, pin.entryId, pin.pageId],
        unsaved: [unsaved.notes.size, unsaved.dimensions.width === scene.dimensions.width, unsaved.grid.isGridless],
      };
    },
    expected: { pin: ["12", null, null], unsaved: [1, true, false] },
  },
  {
    id: "zoneScenery",
    source: apiUrl("interfaces/foundry.documents.types.DrawingData"),
    needs: ["referee"],
    async observe(fixtures) {
      const scene = await fixtures.scene();
      const [near, far] = [await fixtures.token(scene, null), await fixtures.token(scene, null, { x: 8 * GRID_SIZE })];
      const shape = { type: "r", width: GRID_SIZE, height: GRID_SIZE };
      const shapes = [{ type: "polygon", points: [0, 0, 4, 0, 4, 4, 0, 4].map((spaces) => spaces * GRID_SIZE) }];
      const behaviors = [{ type: "zone" }];
      const switchedOff = isAtLeast14()
        ? { hidden: true, behaviors }
        : { behaviors: [{ type: "zone", disabled: true }] };
      const box = { type: "rectangle", x: 0, y: 0, width: GRID_SIZE, height: GRID_SIZE };
      await createEmbedded(scene, "Drawing", [
        { author: game.user.id, shape, text: "A", strokeWidth: 0, interface: true },
      ]);
      await createEmbedded(scene, "AmbientLight", [{ config: { negative: true, dim: 20 } }]);
      await createEmbedded(scene, "Region", [
        { name: "On", shapes, behaviors },
        { name: "Off", shapes: [box], ...switchedOff },
      ]);
      const [region, off] = [
        required(scene.regions.getName("On"), "Region"),
        required(scene.regions.getName("Off"), "Region"),
      ];
      return {
        text: scene.drawings.contents[0]?.text,
        interface: read(scene.drawings.contents[0], "interface"),
        negative: scene.lights.contents[0]?.config.negative,
        tokens: [near, far].map((token) => token.testInsideRegion(region)),
        points: [1, 8].map((spaces) => region.testPoint({ x: spaces * GRID_SIZE, y: GRID_SIZE, elevation: 0 })),
        active: [region, off].map((each) => Boolean(activeBehavior(each, "zone"))),
        corners: outlinesOf(off).map(({ length }) => length),
      };
    },
    expected: {
      text: "A",
      interface: true,
      negative: true,
      tokens: [true, false],
      points: [true, false],
      active: [true, false],
      corners: [4],
    },
  },
];
