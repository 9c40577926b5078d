import { CLASS_ARTWORK, type LookId } from "../../data/actors/artwork.ts";
import { formatList, localize } from "../../platform/index.ts";
import type { Purse, Source } from "../../rules/core/index.ts";
import { CALLINGS } from "../../rules/creation/callings.ts";
import type { CharacterDraft } from "../../rules/creation/draft.ts";
import type { NewCharacter } from "../../rules/creation/review.ts";
import { ownedCopySource, type Catalogue } from "./catalogue.ts";

/** A new character's creation data, with the members that are added to afterwards. */
export interface CharacterSource extends Source {
  _id: string;
  ownership: Record<string, number | undefined>;
  system: { purse: Purse } & Record<string, unknown>;
  prototypeToken: object;
  items: object[];
}

/** Builds a new character's items: the purchases in their containers, the spells, and the failed rolls to know. */
function itemSources({ purchases, spells, failed }: NewCharacter, { items }: Catalogue): object[] {
  const failures = failed.map((uuid) => ({ uuid, heldAs: "failed", writingId: items.get(uuid)?.id }));
  const ids = new Map(purchases.map(({ uuid }) => [uuid, foundry.utils.randomID()]));
  const carried = purchases.map(({ inside = "", ...rest }) => ({ ...rest, container: ids.get(inside) ?? "" }));
  return [...carried, ...spells, ...failures].flatMap(({ uuid, ...figures }) => {
    const item = items.get(uuid);
    if (!item) return [];
    return { ...ownedCopySource(item, figures), _id: ids.get(uuid) ?? foundry.utils.randomID() };
  });
}

/** Returns a new character's portrait and token. */
export function characterArtwork(name: string, look: LookId): { img: string; prototypeToken: object } {
  const { img, token } = CLASS_ARTWORK[look];
  return {
    img,
    prototypeToken: {
      name,
      actorLink: true,
      texture: { src: token },
      lockRotation: true,
      disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
      displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
      displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
      bar1: { attribute: "hp" },
      sight: { enabled: true },
    },
  };
}

/** Builds the creation data of a finished character, owned by `owners`. */
export function characterSource(
  draft: CharacterDraft,
  character: NewCharacter,
  catalogue: Catalogue,
  ...owners: User.Implementation[]
): CharacterSource {
  const { calling, classes, scores, hitPoints, purse } = character;
  const [first, second] = classes;
  return {
    _id: draft.id,
    name: draft.name,
    type: "character",
    ...characterArtwork(draft.name, calling),
    ownership: Object.fromEntries(owners.map(({ id }) => [id ?? "", CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER])),
    system: {
      race: CALLINGS[calling].race,
      ...first,
      ...(second && { secondClass: second }),
      abilities: scores,
      alignment: draft.alignment,
      languages: formatList(draft.languages.map((id) => localize(`HOLMES.Tongue.${id}`))),
      hp: { value: hitPoints.total, max: hitPoints.total },
      purse,
    },
    items: itemSources(character, catalogue),
  };
}
