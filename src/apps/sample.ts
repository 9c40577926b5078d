import { viewScene } from "../platform/index.ts";
import { refuse } from "../rules/core/index.ts";
import { matchHotbarToRules } from "./house-rules/hotbar-shelf.ts";

export const SAMPLE_PACK = "holmes.sample";
const SAMPLE_SCENE = "ogresLairScene00";
const SAMPLE_NOTE = "refereesNote0000";
/** The slots on the hotbar's first page. */
const FIRST_PAGE = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** The wait for an import to finish, because Foundry creates its documents one type at a time. */
const IMPORT_SETTLE_MS = 200;

export function hasSample(): boolean {
  return game.scenes.has(SAMPLE_SCENE);
}

/**
 * Fills this user's empty slots with the sample's macros, once. Each user does so, since players are often added after
 * the import.
 */
async function fillHotbar(): Promise<void> {
  const { user } = game;
  if (user.getFlag("holmes", "stocked") || !hasSample()) return;
  const ours = game.packs.get("holmes.macros")?.index;
  const wanted = game.macros
    .filter(({ id }) => (ours?.has(id) ?? false) && !Object.values(user.hotbar).includes(id))
    .toSorted((a, b) => a.sort - b.sort);
  if (wanted.length === 0) return;
  const empty = FIRST_PAGE.filter((slot) => !user.hotbar[slot]);
  const hotbar = Object.fromEntries(wanted.slice(0, empty.length).map(({ id }, index) => [empty[index] ?? 0, id]));
  await user.update({ hotbar, flags: { holmes: { stocked: true } } });
  matchHotbarToRules();
}

/**
 * Activates the sample's scene, or only views it if the active scene has tokens and so a game in progress. Foundry's
 * welcome scene has no tokens.
 */
export async function showSampleScene(): Promise<void> {
  const scene = game.scenes.get(SAMPLE_SCENE);
  await viewScene(scene);
  if (!game.scenes.active?.tokens.size) await scene?.activate();
}

export async function sampleAdventure(): Promise<Adventure.Implementation> {
  const [sample] = (await game.packs.get(SAMPLE_PACK)?.getDocuments()) ?? [];
  return sample instanceof foundry.documents.Adventure ? sample : refuse("HOLMES.Tour.noSample");
}

/** Imports the sample, unless the world has any of it, which an import would overwrite. Resolves to whether it did. */
export async function importSampleIfMissing(): Promise<boolean> {
  const sample = await sampleAdventure();
  const kinds = ["actors", "folders", "journal", "macros", "scenes", "tables"] as const;
  if (kinds.some((kind) => [...sample[kind]].some(({ id }) => game[kind].has(id ?? "")))) return false;
  await sample.import({ dialog: false });
  return true;
}

export async function openSampleNote(): Promise<void> {
  const sheet = game.journal.get(SAMPLE_NOTE)?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Shows the scene and fills the hotbar after the sample is imported, so that importing is the only step. */
export function registerSampleImport(): void {
  Hooks.on("importAdventure", (adventure) => {
    // The tour has a scene of its own in view, and shows the sample as it ends.
    if (adventure.pack === SAMPLE_PACK && !foundry.nue.Tour.tourInProgress) void showSampleScene();
  });
  const fillSoon = foundry.utils.debounce(() => void fillHotbar(), IMPORT_SETTLE_MS);
  for (const hook of ["ready", "createMacro", "createScene"] as const) {
    Hooks.on(hook, () => {
      fillSoon();
    });
  }
}
