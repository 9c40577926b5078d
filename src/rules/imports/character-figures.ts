/** These rules settle an imported character's figures. Whatever is missing or is changed to fit is flagged. */
import { HIGHEST_LEVEL, type ClassStanding } from "../characters/career.ts";
import { characterCombatStats } from "../characters/progression.ts";
import { constitutionModifier, experienceFor, PRIME_REQUISITES } from "../characters/tables.ts";
import { abilityIds, listText, say, alignmentIds, type ClassId, type RaceId, type Text } from "../core/index.ts";
import { describeRank } from "../creation/announce.ts";
import { callingIds, CALLINGS, type Scores } from "../creation/callings.ts";
import { LARGEST_NUMBER } from "../numbers.ts";
import { readCalling } from "./calling.ts";
import type { ImportedCharacter } from "./character.ts";
import { wordsOf } from "./item-names.ts";

type Alignment = (typeof alignmentIds)[number];

export interface CharacterFigures {
  race: RaceId;
  classes: [ClassStanding, ...ClassStanding[]];
  abilities: Scores;
  alignment: Alignment;
  hp: { value: number; max: number };
  flags: Text[];
}

const USUAL_SCORE = 10;
const HIGHEST_SCORE = 25;

function within(figure: number, least: number, most: number): number {
  return Math.min(Math.max(Math.floor(figure), least), most);
}

/** The alignments by their initials. Ruling: law alone is good and chaos alone is evil, as in the 1974 game. */
const ALIGNMENTS: Record<Alignment, readonly string[]> = {
  "lawful-good": ["lg", "l"],
  "chaotic-good": ["cg", "g", "ng"],
  neutral: ["n", "ln", "cn", "tn"],
  "lawful-evil": ["le"],
  "chaotic-evil": ["ce", "c", "e", "ne"],
};

/** Reads an alignment in words or initials. `isExact` is false for one that Holmes lacks, such as plain "Lawful". */
export function readAlignment(written: string): { id: Alignment; isExact: boolean } | undefined {
  const words = wordsOf(written).filter((word) => word !== "true");
  const initials = words.map((word) => (/^(?:law|chao|ne[ut]|good|evil)/.test(word) ? word.charAt(0) : word)).join("");
  const id = alignmentIds.find((each) => ALIGNMENTS[each].includes(initials));
  return id && { id, isExact: ALIGNMENTS[id][0] === initials };
}

/** Returns the class that suits a character whose own is unknown: that of their spells, or of their best score. */
function likeliestClass({ spells }: ImportedCharacter, scores: Scores): ClassId {
  if (spells[0]) return spells[0].list ?? "magic-user";
  const score = (id: ClassId): number => scores[PRIME_REQUISITES[id] ?? "strength"];
  return score("thief") > score("fighter") ? "thief" : "fighter";
}

function levelAt(id: ClassId, xp: number): number {
  let level = 1;
  while (level < HIGHEST_LEVEL && experienceFor(id, level + 1) <= xp) level++;
  return level;
}

/** Reads the race and classes. Ruling: two classes share the experience evenly. */
function rankOf(character: ImportedCharacter, scores: Scores): Pick<CharacterFigures, "race" | "classes" | "flags"> {
  const text = `${character.race ?? ""} ${character.class}`.trim();
  const [read, ofClass] = [readCalling(text), readCalling(character.class)];
  const race = read?.race ?? "human";
  const isRaceAsClass = read?.classes.length === 0 && race !== "human" && (!character.class || ofClass !== null);
  const named = isRaceAsClass ? CALLINGS[race].classes : (read?.classes ?? []);
  const [first = likeliestClass(character, scores), second] = named;
  const standing = (id: ClassId, at: number): ClassStanding => {
    const share =
      character.xp === undefined ? undefined : Math.floor((character.xp + (second ? 1 - at : 0)) / (second ? 2 : 1));
    const level = within(character.levels?.[at] ?? character.level ?? levelAt(id, share ?? 0), 1, HIGHEST_LEVEL);
    return { class: id, level, xp: within(share ?? experienceFor(id, level), 0, LARGEST_NUMBER) };
  };
  const classes: CharacterFigures["classes"] = [standing(first, 0), ...(second ? [standing(second, 1)] : [])];
  const held = classes
    .map((each) => each.class)
    .toSorted()
    .join();
  const calling = callingIds.find((id) => CALLINGS[id].race === race && CALLINGS[id].classes.join() === held);

  const values = { text: `${text} ${String(character.level ?? "")}`.trim(), rank: describeRank(race, classes) };
  const isRaceUnknown = Boolean(character.race) && !readCalling(character.race ?? "")?.race;
  const isChanged = named.length === 0 || named.length > 2 || isRaceUnknown || read?.isNearest === true;
  const written = Math.max(character.level ?? 1, ...(character.levels ?? []));
  const flags = [
    (isChanged || written < 1 || written > HIGHEST_LEVEL) &&
      say(`HOLMES.ImportActor.${text ? "nearestClass" : "noClass"}`, values),
    !calling && held !== "normal-man" && say("HOLMES.ImportActor.unusualClass", values),
    second && character.xp && say("HOLMES.ImportActor.sharedXp", { xp: character.xp }),
  ].filter((flag) => typeof flag === "object");
  return { race, classes, flags };
}

export function characterFigures(character: ImportedCharacter): CharacterFigures {
  const abilities = { strength: 0, intelligence: 0, wisdom: 0, constitution: 0, dexterity: 0, charisma: 0 };
  const lacking: Text[] = [];
  for (const id of abilityIds) {
    const score = character.scores[id] ?? 0;
    abilities[id] = score === within(score, 1, HIGHEST_SCORE) ? score : USUAL_SCORE;
    if (abilities[id] !== score) lacking.push(say(`HOLMES.Ability.${id}`));
  }
  const { flags, ...rank } = rankOf(character, abilities);
  if (lacking.length > 0)
    flags.push(say("HOLMES.ImportActor.noScores", { abilities: listText(lacking), score: USUAL_SCORE }));

  const { count, faces, bonus } = characterCombatStats(rank.classes, rank.race).hitDice;
  const average = Math.ceil(count * ((faces + 1) / 2 + constitutionModifier(abilities.constitution))) + bonus;
  const given = character.hp && character.hp.max >= 1 ? character.hp : undefined;
  const max = within(given?.max ?? average, 1, LARGEST_NUMBER);
  if (!given) flags.push(say("HOLMES.ImportActor.noHitPoints", { hp: max }));

  const text = character.alignment ?? "";
  const { id: alignment = "neutral", isExact = !text } = readAlignment(text) ?? {};
  if (!isExact) flags.push(say("HOLMES.ImportActor.readAs", { text, name: say(`HOLMES.Alignment.${alignment}`) }));
  return { ...rank, abilities, alignment, hp: { value: within(given?.value ?? max, -max, max), max }, flags };
}
