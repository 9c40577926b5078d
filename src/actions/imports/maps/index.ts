import { localizeText } from "../../../engine/messages.ts";
import { localize } from "../../../platform/index.ts";
import { refuse, say, type GameState } from "../../../rules/core/index.ts";
import { requireRoomCount } from "../../../rules/imports/files.ts";
import { rollValuables } from "../../../rules/imports/key/rolling.ts";
import { sentencesOf } from "../../../rules/imports/key/sentences.ts";
import { readTreasure } from "../../../rules/imports/key/treasure.ts";
import { isDonjon, readDonjon } from "../../../rules/imports/maps/donjon.ts";
import type { Dungeon, MapArea } from "../../../rules/imports/maps/dungeon.ts";
import { cutSquares, standingRoom } from "../../../rules/imports/maps/floor.ts";
import { isWatabou, readWatabou } from "../../../rules/imports/maps/watabou.ts";
import { mapInSequence } from "../../../rules/utils.ts";
import { RoomFurnisher } from "../../rooms/furnisher.ts";
import { loadBestiary, type ImportBestiary } from "../bestiary.ts";
import type { ImportEntry, Importer } from "../importer.ts";
import { inhabitants } from "./inhabitants.ts";
import { mapJournal, type PagedArea } from "./journal.ts";
import { mapScene, uploadBackdrop } from "./scene.ts";
import { mapTraps } from "./traps.ts";

/** Makes a stash of an area's coins and priced things, and returns its line for the page. */
async function stashOf(
  { key, treasure = [] }: MapArea,
  furnisher: RoomFurnisher,
  { dice }: GameState,
): Promise<string> {
  const { terms, valuables } = readTreasure(sentencesOf(treasure.join("\n")), 1);
  return furnisher.stash(key, terms, 1, await rollValuables(valuables, dice, localize("HOLMES.RoomKey.valuable")));
}

async function mapEntry(dungeon: Dungeon, bestiary: ImportBestiary | null, state: GameState): Promise<ImportEntry> {
  const name = dungeon.name || localize("HOLMES.Map.nameless");
  const [sceneId, journalId, cut] = [foundry.utils.randomID(), foundry.utils.randomID(), cutSquares(dungeon)];
  const furnisher = new RoomFurnisher(null, state);
  const sites = await mapInSequence(dungeon.areas, async (area): Promise<PagedArea> => {
    const stashLine = await stashOf(area, furnisher, state);
    return { area, pageId: foundry.utils.randomID(), squares: standingRoom(area, cut), stashLine };
  });
  const [monsters, traps] = [inhabitants(sites, `Scene.${sceneId}`, bestiary), mapTraps(dungeon)];
  const journal = {
    _id: journalId,
    name: localizeText(say("HOLMES.Map.key", { name })),
    pages: mapJournal(dungeon, sites),
  };
  const scene = { _id: sceneId, name, ...mapScene(dungeon, cut, sites, journalId), regions: traps.regions };
  return {
    name,
    summary: say("HOLMES.Map.summary", {
      rooms: dungeon.areas.filter(({ isRoom }) => isRoom).length,
      doors: dungeon.doors.filter(({ kind }) => kind !== "arch").length,
      traps: traps.regions.length,
      monsters: monsters.documents.filter(({ parent }) => parent).length,
    }),
    documents: [
      { documentName: "JournalEntry", source: journal },
      { documentName: "Scene", source: scene },
      ...monsters.documents,
      ...furnisher.documents,
    ],
    async upload() {
      Object.assign(scene, await uploadBackdrop(dungeon, cut, sceneId));
    },
    flags: [...dungeon.flags, ...traps.flags, ...monsters.flags],
    unmatched: monsters.unmatched,
  };
}

/** Makes a scene and a journal of each file from Watabou's One Page Dungeon or donjon. */
export const mapImporter: Importer = {
  accepts: ({ records }) => records.length > 0 && records.every((file) => isWatabou(file) || isDonjon(file)),
  async read(files, { state }) {
    if (!game.user.can("FILES_UPLOAD")) refuse("HOLMES.Map.noUpload");
    let rooms = 0;
    const dungeons = files
      .flatMap(({ records }) => records)
      .map((file) => {
        const dungeon = isWatabou(file) ? readWatabou(file) : readDonjon(file);
        rooms += dungeon.areas.filter(({ isRoom }) => isRoom).length || 1;
        requireRoomCount(rooms);
        return dungeon;
      });
    const isInhabited = dungeons.some(({ areas }) => areas.some(({ monsters }) => monsters.length > 0));
    const bestiary = isInhabited ? await loadBestiary() : null;
    const entries = await mapInSequence(dungeons, (dungeon) => mapEntry(dungeon, bestiary, state));
    return { name: dungeons[0]?.name, entries };
  },
};
