import { CLASS_ARTWORK } from "../../data/actors/artwork.ts";
import type { Catalogue } from "../../actions/creation/catalogue.ts";
import { localizeText } from "../../engine/messages.ts";
import { formatList, localize } from "../../platform/index.ts";
import { spellLearningFor } from "../../rules/characters/tables.ts";
import { extraLanguages, nativeLanguages } from "../../rules/characters/traits.ts";
import { abilityIds, alignmentIds, COPPER_VALUE, say } from "../../rules/core/index.ts";
import { CALLINGS, callingsInPlay, unmetRequirement } from "../../rules/creation/callings.ts";
import { hasScores, LONGEST_NAME, MOST_BUNDLES, type CharacterDraft } from "../../rules/creation/draft.ts";
import { foreignLanguages } from "../../rules/creation/languages.ts";
import {
  goldPerPip,
  hitDiceAt,
  hitPointsOf,
  rolledScores,
  scoreDiceFor,
  startingGoldOf,
  tradedScores,
} from "../../rules/creation/rolls.ts";
import { callingMayUse, moneyLeft } from "../../rules/creation/shop.ts";
import { castableSpellsIn, chosenSpellsIn, freeSlots, knownSpellsIn, needsRolls } from "../../rules/creation/spells.ts";
import type { StartingStudy } from "../../rules/creation/spells.ts";
import { canTrade, TRADES, tradesOf, type TradeId } from "../../rules/creation/trading.ts";
import { formatDice } from "../../rules/dice/index.ts";
import type { Ruleset } from "../../rules/house-rules/ruleset.ts";
import { menuField, optionsFor } from "../fields.ts";
import { formatModifier, money, signed } from "../format.ts";
import { controlId, nameWithQuantity, stepper, viewAisles } from "./aisles-view.ts";

function viewTrade(draft: CharacterDraft, id: TradeId): object {
  const { gains, costs } = TRADES[id];
  const points = abilityIds.flatMap((ability) => {
    const count = costs[ability];
    return count
      ? localizeText(say("HOLMES.Creation.points", { count, ability: say(`HOLMES.Ability.${ability}`) }))
      : [];
  });
  const cost = formatList(points);
  const name = localizeText(say("HOLMES.Creation.trade", { ability: say(`HOLMES.Ability.${gains}`), cost }));
  const count = draft.trades.filter((made) => made === id).length;
  return { name, stepper: stepper("trade", { value: id, name, count, mayAdd: canTrade(tradedScores(draft), id) }) };
}

export function viewScores(draft: CharacterDraft, rules: Ruleset): object {
  const isRolled = hasScores(draft);
  const [rolled, scores] = [rolledScores(draft), tradedScores(draft)];
  return {
    isRolled,
    typed: draft.typedScores?.join(" ") ?? "",
    abilities: abilityIds.map((id) => ({
      name: localize(`HOLMES.Ability.${id}`),
      score: isRolled ? scores[id] : "–",
      dice: scoreDiceFor(draft, id),
      change: scores[id] === rolled[id] ? "" : signed(scores[id] - rolled[id]),
    })),
    callings: callingsInPlay(rules).map((id) => {
      const bar = isRolled ? unmetRequirement(id, rolled) : null;
      return {
        id,
        img: CLASS_ARTWORK[id].img,
        name: localize(`HOLMES.Calling.${id}.name`),
        summary: bar ? localizeText(bar) : localize(`HOLMES.Calling.${id}.summary`),
        chosen: id === draft.calling,
        barred: !isRolled || bar !== null,
      };
    }),
    trades: draft.calling ? tradesOf(draft.calling).map((id) => viewTrade(draft, id)) : [],
  };
}

export function viewDetails(draft: CharacterDraft): object {
  const race = draft.calling ? CALLINGS[draft.calling].race : "human";
  const allowed = extraLanguages(tradedScores(draft).intelligence);
  const hitPoints = hitPointsOf(draft);
  return {
    name: draft.name,
    longestName: LONGEST_NAME,
    alignment: menuField(
      optionsFor("alignment", alignmentIds),
      "alignment",
      localize("HOLMES.Field.alignment"),
      draft.alignment,
    ),
    hitDice: draft.calling ? formatDice(hitDiceAt(draft.calling, draft.level)) : "",
    hitPoints: hitPoints && { ...hitPoints, modifiers: hitPoints.modifiers.map(formatModifier) },
    native: formatList(nativeLanguages(race).map((id) => localize(`HOLMES.Tongue.${id}`))),
    allowed,
    chosen: draft.languages.length,
    languages: foreignLanguages(race).map((id) => {
      const chosen = draft.languages.includes(id);
      const barred = !chosen && draft.languages.length >= allowed;
      return { id, name: localize(`HOLMES.Tongue.${id}`), chosen, barred };
    }),
  };
}

export function viewShop(draft: CharacterDraft, catalogue: Catalogue): object {
  const left = moneyLeft(draft, catalogue.wares);
  const bought = catalogue.wares
    .filter(({ uuid }) => uuid in draft.cart)
    .map(({ uuid, name, bundle }) => nameWithQuantity(name, bundle * (draft.cart[uuid] ?? 0)));
  return {
    isRolled: draft.goldDice.length > 0,
    dice: draft.goldDice,
    times: goldPerPip(draft.level),
    money: money(startingGoldOf(draft) * COPPER_VALUE.gp),
    left: localizeText(
      say(left < 0 ? "HOLMES.Creation.owing" : "HOLMES.Creation.left", { money: money(Math.abs(left)) }),
    ),
    bought: formatList(bought),
    aisles: viewAisles(catalogue, (ware) => {
      const { uuid, name, price } = ware;
      const count = draft.cart[uuid] ?? 0;
      return {
        price,
        forbidden: draft.calling !== "" && !callingMayUse(draft.calling, ware),
        stepper: stepper("buy", { value: uuid, name, count, mayAdd: price <= left && count < MOST_BUNDLES }),
      };
    }),
  };
}

function viewStudy(study: StartingStudy, draft: CharacterDraft, { items }: Catalogue): object {
  const { level, slots, way, least, most } = study;
  const [known, castable, free] = [
    knownSpellsIn(study, draft),
    castableSpellsIn(study, draft),
    freeSlots(study, draft),
  ];
  const chosen = chosenSpellsIn(study, draft).length;
  return {
    level,
    summary: localizeText(say(`HOLMES.Creation.Study.${way}`, { chosen, least, most, slots, memorised: slots - free })),
    spells: study.listed.map((spell) => {
      const { uuid, name } = spell;
      const [isKnown, isOpen] = [known.includes(spell), study.open.includes(spell)];
      const roll = way === "rolled" ? draft.spellRolls[uuid] : undefined;
      const castings = { value: uuid, name, count: draft.memorised[uuid] ?? 0, mayAdd: free > 0 };
      return {
        id: controlId("know", uuid),
        uuid,
        name,
        img: items.get(uuid)?.img,
        isKnown,
        fixed: !isOpen || (!isKnown && chosen >= most),
        roll: roll && localizeText(say(isOpen ? "HOLMES.Creation.passed" : "HOLMES.Creation.failed", { roll })),
        stepper: castable.includes(spell) ? stepper("memorise", castings) : null,
      };
    }),
  };
}

export function viewSpells(studies: readonly StartingStudy[], draft: CharacterDraft, catalogue: Catalogue): object {
  const way = studies[0]?.way ?? "granted";
  return {
    intro: localizeText(
      say(`HOLMES.Creation.Way.${way}`, { percent: spellLearningFor(tradedScores(draft).intelligence).percent }),
    ),
    rolls: way === "rolled",
    isRolled: !studies.some((study) => needsRolls(study, draft)),
    studies: studies.map((study) => viewStudy(study, draft, catalogue)),
  };
}
