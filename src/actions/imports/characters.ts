import { lookOf } from "../../data/actors/artwork.ts";
import { localize } from "../../platform/index.ts";
import { coinIds, say } from "../../rules/core/index.ts";
import { describeRank } from "../../rules/creation/announce.ts";
import { characterFigures } from "../../rules/imports/character-figures.ts";
import type { ImportedCharacter } from "../../rules/imports/character.ts";
import { characterArtwork } from "../creation/actor-source.ts";
import { belongingsOf, notesHtml, type ItemLibrary } from "./belongings.ts";
import type { ImportEntry } from "./importer.ts";

export function characterEntry(character: ImportedCharacter, library: ItemLibrary): ImportEntry {
  const name = character.name || localize("TYPES.Actor.character");
  const { race, classes, flags: doubts, ...figures } = characterFigures(character);
  const classIds = classes.map((standing) => standing.class);
  const { items, coins: purse, unmatched, ...gear } = belongingsOf({ ...character, name }, classIds, library);
  for (const coin of coinIds) purse[coin] += character.coins?.[coin] ?? 0;
  const flags = [...(character.flags ?? []), ...doubts, ...gear.flags];
  const [first, secondClass] = classes;
  const { languages = "", morale = null, notes = [], features = [] } = character;
  const source = {
    _id: foundry.utils.randomID(),
    name,
    type: "character",
    ...characterArtwork(name, lookOf({ race, ...first })),
    system: {
      race,
      ...first,
      ...(secondClass && { secondClass }),
      ...figures,
      languages,
      morale,
      purse,
      notes: notesHtml(character, [...notes, ...flags]),
    },
    items,
  };
  return {
    name,
    summary: say("HOLMES.Npc.line", { rank: describeRank(race, classes), hp: figures.hp.max }),
    documents: [{ documentName: "Actor", source }],
    flags,
    unmatched: [...unmatched, ...features.map((feature) => feature.name)],
  };
}
