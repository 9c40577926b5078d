import { sceneBackdrop, uploadSvg } from "../../../platform/backdrop.ts";
import { edgesOf, refuse, type Segment } from "../../../rules/core/index.ts";
import { middleOf, type Dungeon } from "../../../rules/imports/maps/dungeon.ts";
import type { CutSquares } from "../../../rules/imports/maps/floor.ts";
import { drawDungeon, INK_COLOR, ROCK_COLOR, sceneSize } from "../../../rules/imports/maps/picture.ts";
import { floorRectangles, SPACE } from "../../../rules/imports/maps/spaces.ts";
import { doorways, floorOutlines, inPixels, SQUARE, type Doorway } from "../../../rules/imports/maps/walls.ts";
import type { PagedArea } from "./journal.ts";

type SceneData = Record<string, unknown>;

const SPACE_FEET = 5;
/** The color of the rooms' numbers, which reads on the white floor and in the dark. */
const NUMBER_COLOR = "#e0701a";
/** A portcullis stops only movement. */
const SEE_THROUGH = { sight: 0, light: 0, sound: 0 };

function wall([a, b]: Segment): SceneData {
  return { _id: foundry.utils.randomID(), c: [a.x, a.y, b.x, b.y] };
}

/** Returns a door's walls. Of a secret door's two leaves only the first can be locked, and each names the other. */
function doorWalls({ door: { kind, isFast }, leaves, jambs }: Doorway): SceneData[] {
  const walls = leaves.map(wall);
  const doors = walls.map((leaf, index) => ({
    ...leaf,
    door: CONST.WALL_DOOR_TYPES[kind === "secret" ? "SECRET" : "DOOR"],
    ds: CONST.WALL_DOOR_STATES[isFast && index === 0 ? "LOCKED" : "CLOSED"],
    ...(kind === "portcullis" && SEE_THROUGH),
    ...(walls.length > 1 && { flags: { holmes: { otherLeaf: walls[1 - index]?._id } } }),
  }));
  return [...doors, ...jambs.map(wall)];
}

/** Returns a site's pin. Foundry shows a pin only to those who may see its journal. */
function pin({ area, pageId, squares }: PagedArea, entryId: string): SceneData[] {
  const room = { floor: floorRectangles(squares), stocked: area.isStocked };
  return squares.slice(0, 1).map((square) => ({
    ...{ _id: foundry.utils.randomID(), entryId, pageId, text: area.key, iconSize: 40 },
    ...inPixels(middleOf(square)),
    ...(area.isRoom && { flags: { holmes: { room } } }),
  }));
}

/** Returns the hidden drawing that shows a pin's number to the referee, as Foundry labels a pin only under the pointer. */
function pinLabel({ area, squares }: PagedArea): SceneData[] {
  return squares.slice(0, 1).map((square) => {
    const { x, y } = inPixels(square);
    return {
      ...{ _id: foundry.utils.randomID(), author: game.user.id, hidden: true, interface: true },
      ...{ x: x - SPACE, y: y - SPACE, shape: { type: "r", width: 2 * SQUARE, height: SQUARE }, strokeWidth: 0 },
      ...{ text: area.key, fontSize: 56, textColor: NUMBER_COLOR },
    };
  });
}

/** Saves a map's picture as a file, and returns the scene's fields that show it. */
export async function uploadBackdrop(dungeon: Dungeon, cut: CutSquares, sceneId: string): Promise<SceneData> {
  const path = await uploadSvg(`map-${sceneId}`, drawDungeon(dungeon, cut));
  return sceneBackdrop(path || refuse("HOLMES.Map.notUploaded"), ROCK_COLOR);
}

/** Returns the scene of a map, which is dark and is seen through the tokens. With no padding, picture and walls agree. */
export function mapScene(dungeon: Dungeon, cut: CutSquares, sites: readonly PagedArea[], journal: string): SceneData {
  const [outlines, doors] = [floorOutlines(dungeon, cut), doorways(dungeon)];
  return {
    ...sceneSize(dungeon),
    padding: 0,
    initial: { ...inPixels(middleOf(dungeon.entrance)), scale: 1 },
    grid: {
      type: CONST.GRID_TYPES.SQUARE,
      size: SPACE,
      distance: SPACE_FEET,
      units: "ft",
      color: INK_COLOR,
      alpha: 0.1,
    },
    tokenVision: true,
    environment: { darknessLevel: 1, globalLight: { enabled: false } },
    journal,
    walls: [...outlines.flatMap(edgesOf).map(wall), ...doors.flatMap(doorWalls)],
    notes: sites.flatMap((site) => pin(site, journal)),
    drawings: sites.flatMap(pinLabel),
    ...(dungeon.level !== undefined && { flags: { holmes: { dungeonLevel: dungeon.level } } }),
  };
}
