import { propertiesOf, valueAt } from "../../platform/index.ts";
import { characterCombatStats } from "../../rules/characters/progression.ts";
import { say, type Source, type Text } from "../../rules/core/index.ts";
import { validateMonsterDraft, type MonsterDraft, type NewAttack } from "../../rules/monsters/draft.ts";
import { closestWeapon, isMadeWeapon, matchAttacks } from "../../rules/monsters/match-attacks.ts";
import type { MonsterMatch } from "../../rules/monsters/match-name.ts";
import type { NpcClass } from "../../rules/monsters/stat-block.ts";
import { naturalAttack } from "../monsters.ts";
import type { ImportBestiary, StockMonster, StockWeapon } from "./bestiary.ts";
import { likenessOf } from "./likenesses.ts";

/** A monster that is ready to be created. */
export interface MonsterImport {
  source: Source & { _id: string };
  /** What was taken from the bestiary on a guess. */
  flags: Text[];
  match: MonsterMatch<StockMonster> | null;
}

/** The bestiary gives these where the import does not. Its numbers and treasure are a lair's, and so are left. */
const INHERITED = "manType kinds undead darkSight move fly swim morale alignment specialAbilities".split(" ");

/** Copies a compendium's item, under a new id so that no migration takes it for the original. */
function itemFrom({ name, type, img, effects = [], system }: Source, changes: object = {}): Source {
  const _id = foundry.utils.randomID();
  return structuredClone({ _id, name, type, img, effects, system: { ...propertiesOf(system), ...changes } });
}

function weaponSource(attack: NewAttack, own: StockWeapon | undefined, wares: readonly StockWeapon[]): Source {
  const { name, count, damage, alternative } = attack;
  const isMade = isMadeWeapon(name) || (!name && !damage);
  const model = own ?? (isMade ? closestWeapon(name, wares) : undefined);
  const natural = model?.natural ?? !isMade;
  const item = itemFrom(model?.source ?? naturalAttack(attack), {
    ...(damage && { damage }),
    ...{ attacks: count, natural, alternative, bookRate: "once" },
    carried: alternative && !natural ? "stowed" : "held",
  });
  return { ...item, name: name || item.name };
}

/** Returns a monster's weapons. One of the bestiary's that the block lacks is kept if it has a power or is shot. */
function weaponsOf(attacks: NewAttack[], kin: StockMonster | undefined, wares: StockWeapon[]): [Source[], Text[]] {
  const known = kin?.weapons ?? [];
  if (attacks.length === 0) return [known.map(({ source }) => itemFrom(source)), []];
  const models = matchAttacks(attacks, known);
  const kept = known.filter((each) => each.natural && (each.hasPowers || !each.melee) && !models.includes(each));
  const weapons = [
    ...attacks.map((attack, at) => weaponSource(attack, models[at], wares)),
    ...kept.map(({ source }) => itemFrom(source, { alternative: true })),
  ];
  return [weapons, kept.map(({ name }) => say("HOLMES.ImportFlag.keptAttack", { name }))];
}

/** Fills in the hit dice and armor class that a draft lacks, if the bestiary has the monster. */
function completed(draft: MonsterDraft, kin: StockMonster | undefined): [MonsterDraft, Text[]] {
  const blanks = (["hitDice", "armorClass"] as const).filter((field) => kin && !draft[field]);
  const figures = blanks.map((field) => [field, String(valueAt(kin?.source, `system.${field}`))] as const);
  const flags = figures.map(([field, text]) =>
    say("HOLMES.ImportFlag.borrowed", { field: say(`HOLMES.ImportField.${field}`), text }),
  );
  return [{ ...draft, ...Object.fromEntries(figures) }, flags];
}

/** Returns what a class and level add to hit dice: a man-type that fights and saves as that class does. */
function classFigures(npc: NpcClass): object {
  const { attackBase, saves } = characterCombatStats([npc], npc.race);
  const hasDarkSight = npc.race === "elf" || npc.race === "dwarf";
  return { manType: true, overrides: { attackBase, saves }, ...(!hasDarkSight && { darkSight: 0 }) };
}

function tokenOf(name: string, match: MonsterImport["match"]): object {
  const token = match ? propertiesOf(structuredClone(match.entry.source.prototypeToken)) : {};
  // Each token is one of the group, and the bestiary's name is in the singular.
  if (match) return match.exact ? token : { ...token, name };
  return {
    name,
    lockRotation: true,
    disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE,
    displayName: CONST.TOKEN_DISPLAY_MODES.HOVER,
    displayBars: CONST.TOKEN_DISPLAY_MODES.OWNER,
    bar1: { attribute: "hp" },
  };
}

/** Builds one actor with a draft's figures, and with the kind, powers and picture of the bestiary's monster. */
export function importMonster(
  given: MonsterDraft,
  notes: string,
  bestiary: ImportBestiary,
  npc?: NpcClass,
): MonsterImport {
  const match = bestiary.match(given.name);
  const kin = match?.entry;
  const [draft, borrowed] = completed(given, kin);
  const monster = validateMonsterDraft(draft);
  const { hitDice, hitPoints, numberAppearing, treasureType, alignment } = monster;
  const { dexterity = null, ...figures } = monster.figures;
  const name = monster.name.replace(/^./, (initial) => initial.toUpperCase());
  const [weapons, kept] = weaponsOf(monster.attacks, kin, bestiary.weapons);
  const inherited = Object.entries(propertiesOf(kin?.source.system)).filter(([key]) => INHERITED.includes(key));
  const [points = monster.averageHitPoints] = hitPoints;
  const totals = new Set(hitPoints).size;
  const likeness = kin ? undefined : likenessOf(name, npc);
  const source = {
    ...(likeness && { img: likeness.img }),
    ...(kin && { img: kin.source.img, effects: structuredClone(kin.source.effects) }),
    _id: foundry.utils.randomID(),
    type: "monster",
    name,
    system: {
      ...structuredClone(Object.fromEntries(inherited)),
      ...(npc && !kin?.undead && classFigures(npc)),
      ...figures,
      ...(alignment && { alignment }),
      ...{ hitDice, numberAppearing, treasureType, notes },
      hp: { value: points, max: points },
      fixedHitPoints: totals === 1,
      groupHitPoints: totals > 1 ? hitPoints.join(", ") : "",
      // Dexterity is stored as a score, because placing a token would roll `rolledDexterity` afresh.
      abilities: { dexterity },
    },
    items: [...weapons, ...(kin?.abilities ?? []).map((ability) => itemFrom(ability))],
    prototypeToken: { ...tokenOf(name, match), ...(likeness && { texture: { src: likeness.token } }) },
  };
  const guessed = match?.exact === false ? [say("HOLMES.ImportFlag.takenFor", { name: match.entry.name })] : [];
  return { source, flags: [...guessed, ...borrowed, ...kept], match };
}
