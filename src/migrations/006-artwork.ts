/**
 * Format 6 gives each character the pictures of its class and each redrawn monster its new ones, where they still wear
 * what the system gave them. It also gives copies of compendium entries what the entries became.
 */
import { CLASS_ARTWORK, lookOf, replacementFor, type Artwork, type LookId } from "../data/actors/artwork.ts";
import { propertiesOf } from "../platform/index.ts";
import table from "./006-corrections.json" with { type: "json" };
import redrawn from "./006-redrawn.json" with { type: "json" };
import { copiedFrom } from "./copies.ts";
import { correctionSteps } from "./corrections.ts";
import { sourceValue, type Migration, type SourceData } from "./migration.ts";

/** The pictures of every character that was made with the Create Actor button. */
const SHARED_HOOD = { img: "systems/holmes/icons/cowled.svg", token: "systems/holmes/icons/tokens/cowled.svg" };

/** The former pictures of the classes that were redrawn. */
const FORMER_ARTWORK: Partial<Record<LookId, Artwork>> = {
  halfling: {
    img: "systems/holmes/icons/hobbit-door.svg",
    token: "systems/holmes/icons/tokens/hobbit-door.svg",
    foe: "systems/holmes/icons/foes/hobbit-door.svg",
  },
  "elf-thief": {
    img: "systems/holmes/icons/hooded-assassin.svg",
    token: "systems/holmes/icons/tokens/hooded-assassin.svg",
    foe: "systems/holmes/icons/foes/hooded-assassin.svg",
  },
  "halfling-thief": {
    img: "systems/holmes/icons/hood.svg",
    token: "systems/holmes/icons/tokens/hood.svg",
    foe: "systems/holmes/icons/foes/hood.svg",
  },
};

const corrections = correctionSteps(table);

/** Returns the picture that takes the place of one of an actor's, or nothing if that one stays. */
function newPicture(picture: unknown, actor: SourceData): string | undefined {
  if (actor.type === "character") {
    const look = lookOf(actor.system);
    const now = CLASS_ARTWORK[look];
    return replacementFor(picture, SHARED_HOOD, now) ?? replacementFor(picture, FORMER_ARTWORK[look] ?? now, now);
  }
  const isItsEntry = copiedFrom(actor);
  const entry = redrawn.find(({ id, name, was }) => actor.type === "monster" && isItsEntry({ id, name, img: was.img }));
  return entry && replacementFor(picture, entry.was, entry.now);
}

function redraw(source: SourceData, path: string, actor: SourceData): void {
  const picture = newPicture(sourceValue(source, path), actor);
  if (picture) foundry.utils.setProperty(source, path, picture);
}

export const ownArtwork: Migration = {
  ...corrections,
  format: 6,
  actor(source) {
    corrections.actor(source);
    for (const path of ["prototypeToken.texture.src", "img"]) redraw(source, path, source);
  },
  token(source, base) {
    const own = source.actorLink ? {} : propertiesOf(sourceValue(source, "delta.system"));
    redraw(source, "texture.src", { ...base, system: { ...propertiesOf(base.system), ...own } });
  },
};
