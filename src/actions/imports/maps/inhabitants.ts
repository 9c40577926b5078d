import { onBackdropLevel } from "../../../platform/backdrop.ts";
import { propertiesOf } from "../../../platform/index.ts";
import { refuse, say, type NewDocument, type Text } from "../../../rules/core/index.ts";
import { spaceFinder } from "../../../rules/imports/maps/spaces.ts";
import type { ImportBestiary, StockMonster } from "../bestiary.ts";
import type { PagedArea } from "./journal.ts";

const MOST_TOKENS = 5000;
/** The fields of a prototype token that a placed token lacks. */
const PROTOTYPE_ONLY = ["randomImg", "appendNumber", "prependAdjective"];

interface Inhabitants {
  documents: NewDocument[];
  flags: Text[];
  unmatched: string[];
}

function actorOf(_id: string, { source, uuid }: StockMonster): NewDocument {
  const copy = { ...structuredClone(source), _id, folder: null, _stats: { compendiumSource: uuid } };
  return { documentName: "Actor", source: copy };
}

function tokenLook({ source }: StockMonster): Record<string, unknown> {
  const fields = Object.entries(propertiesOf(structuredClone(source.prototypeToken)));
  return Object.fromEntries(fields.filter(([key]) => !PROTOTYPE_ONLY.includes(key)));
}

/**
 * Returns an actor for each kind of monster that a map names, and hidden tokens in the rooms. The tokens are made after
 * the scene, so that each is numbered and rolls its hit points as any other does.
 */
export function inhabitants(sites: readonly PagedArea[], scene: string, bestiary: ImportBestiary | null): Inhabitants {
  const [actorIds, guesses, unmatched] = [new Map<StockMonster, string>(), new Map<string, Text>(), new Set<string>()];
  const [tokens, crowded]: [NewDocument[], Text[]] = [[], []];
  for (const { area, squares } of sites.filter(({ area: { monsters } }) => monsters.length > 0)) {
    // The first square has the pin, and so is filled last.
    const takeSpaces = spaceFinder([...squares.slice(1), ...squares.slice(0, 1)]);
    for (const { name, count } of area.monsters) {
      const match = bestiary?.match(name);
      if (!match) {
        unmatched.add(name);
        continue;
      }
      const { entry, exact } = match;
      if (!exact) guesses.set(name, say("HOLMES.Map.takenFor", { given: name, name: entry.name }));
      const actorId = actorIds.get(entry) ?? foundry.utils.randomID();
      actorIds.set(entry, actorId);
      const { width, height } = tokenLook(entry);
      const places = takeSpaces(count, Number(width), Number(height));
      if (places.length < count)
        crowded.push(say("HOLMES.Map.crowded", { key: area.key, name, count, placed: places.length }));
      if (tokens.length + places.length > MOST_TOKENS) refuse("HOLMES.Map.tooManyMonsters", { most: MOST_TOKENS });
      for (const place of places) {
        const own = { _id: foundry.utils.randomID(), actorId, actorLink: false, hidden: true, ...place };
        tokens.push({
          documentName: "Token",
          parent: scene,
          source: { ...tokenLook(entry), ...onBackdropLevel(), ...own },
        });
      }
    }
  }
  const actors = [...actorIds].map(([monster, id]) => actorOf(id, monster));
  return { documents: [...actors, ...tokens], flags: [...crowded, ...guesses.values()], unmatched: [...unmatched] };
}
