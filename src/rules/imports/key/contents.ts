// Reads what a room's text puts in the room.
import { say, type Text } from "../../core/index.ts";
import { AMOUNT_OF_ONE, type DiceAmount } from "../../hoards/notation.ts";
import { findStatBlocks } from "../../monsters/parse-stat-blocks.ts";
import type { StatBlock } from "../../monsters/stat-block.ts";
import { requireActorCount } from "../files.ts";
import { namedMonsters, namesMonster, type MatchMonster, type NamedMonsters } from "./monsters.ts";
import type { KeyedRoom } from "./room-key.ts";
import { readAmount, sentencesOf } from "./sentences.ts";
import { readTreasure, type KeyedTreasure } from "./treasure.ts";

/** Monsters of one kind in a room: those of a stat block, or the bestiary's own. */
export type KeyedMonsters<Entry> = { count: DiceAmount; isPresent: boolean } & (
  | { block: StatBlock }
  | { entry: Entry }
);

export interface KeyedContents<Entry> extends KeyedTreasure {
  monsters: KeyedMonsters<Entry>[];
}

const DICE = /(?<=^|[( ])\d{1,2}[d-]\d{1,3}(?:\+\d{1,2})?(?=[ )]|$)/i;
const OCCUPIED =
  /(?<!\b(?:no|not|without) (?:\w+ or )?)\b(?:traps?|trapped|pit|treasure|monsters?|potions?|scrolls?)\b(?!:? (?:none|nil))|\bsav(?:e|ing throw) (?:vs|versus|against)\b/i;

/** A link's random ids may by chance spell a monster or a figure. Its names and its label are left to be read. */
const withoutLinkIds = (text: string): string =>
  text.replace(/@\w{1,20}\[[^\]]{0,200}\]/g, (address) => address.replace(/\b[a-z\d]{16}\b/gi, ""));

function blockOf<Entry extends { name: string }>({ entry, hitPoints, written }: NamedMonsters<Entry>): StatBlock {
  return { name: entry.name, hitPoints, flags: [], text: `${written} (hp ${hitPoints.join(", ")})` };
}

export function readContents<Entry extends { name: string }>(
  { title, text: pasted }: Pick<KeyedRoom, "title" | "text">,
  match: MatchMonster<Entry>,
): KeyedContents<Entry> {
  const { text, found } = findStatBlocks(withoutLinkIds(pasted));
  requireActorCount(found.length);
  const sentences = sentencesOf(text);
  const named = namedMonsters(sentences, match);
  const chances = sentences.filter(({ isChance }) => isChance);
  const flags: Text[] = [];
  const seen = new Set<Entry | undefined>();

  // A figure or two in a sentence, as of a door's hit points, is no monster unless the bestiary has it.
  const blocks = found.filter(
    ({ block }) => block.hitDice ?? block.armorClass ?? match(block.name ?? "") ?? block.attacks ?? block.count,
  );
  const monsters = blocks.map(({ block: read, start, end }): KeyedMonsters<Entry> => {
    const name = read.name?.replace(/ \d+d\d.*/i, "");
    const kin = match(name ?? "")?.entry;
    const spoken = named.findLast((each) => each.start < end && (!name || each.entry === kin));
    const block = { ...read, name: name ?? spoken?.entry.name ?? title, notes: "" };
    seen.add(match(block.name)?.entry);
    const listed = (block.hitPoints?.length ?? 0) > 1 ? block.hitPoints?.length : undefined;
    const given = block.count ?? listed;
    const dice =
      DICE.exec(text.slice(start, start + 80).split(/\b(?:AC|HD|hp)/i)[0] ?? "")?.[0] ?? block.numberAppearing;
    const count = given ? readAmount(String(given)) : (spoken?.count ?? readAmount(dice ?? "1"));
    const isChance = chances.some((row) => row.start <= start && start < row.start + row.text.length);
    const fixed = count?.dice.count === 0 && { count: count.dice.bonus * count.times };
    return { block: { ...block, ...fixed }, count: count ?? AMOUNT_OF_ONE, isPresent: !isChance };
  });

  for (const each of named.toSorted((a, b) => Number(b.isPresent) - Number(a.isPresent))) {
    const { entry, count, written, isPresent } = each;
    const isInBlock = blocks.some(({ start, end }) => start <= each.start && each.start < end);
    const isAnother =
      isPresent && (each.areMore || (!each.exact && each.count.times === 1 && /^(?:an?|1) /i.test(written)));
    if (isInBlock || (seen.has(entry) && !isAnother)) continue;
    seen.add(entry);
    if (!isPresent) flags.push(say("HOLMES.RoomKey.Flag.spokenOf", { text: written }));
    else if (!each.exact) flags.push(say("HOLMES.RoomKey.Flag.takenFor", { text: written, name: entry.name }));
    if (isPresent)
      monsters.push({ count, isPresent, ...(each.hitPoints.length > 0 ? { block: blockOf(each) } : { entry }) });
  }

  const [first] = monsters;
  const creatures = first?.count.dice.count === 0 ? first.count.dice.bonus * first.count.times : 1;
  const treasure = readTreasure(sentences, creatures);
  return { ...treasure, monsters, flags: [...flags, ...treasure.flags] };
}

/** Whether a room's text tells of no monster, treasure or trap. */
export function isEmptyRoom<Entry extends { name: string }>(page: string, match: MatchMonster<Entry>): boolean {
  const text = withoutLinkIds(page);
  const { monsters, terms, valuables } = readContents({ title: "", text }, match);
  return monsters.length + terms.length + valuables.length === 0 && !OCCUPIED.test(text) && !namesMonster(text, match);
}
