import { actionOf } from "../../actions/use-item.ts";
import { localize } from "../../platform/i18n.ts";
import { carriedIds, type Item as ItemSnapshot } from "../../rules/characters/items.ts";
import { statusIds } from "../../rules/characters/terms.ts";
import { weaponDamage } from "../../rules/combat/attack.ts";
import { statusName } from "../../rules/combat/conditions.ts";
import { formatDice } from "../../rules/dice/notation.ts";
import { say, type Text } from "../../rules/text.ts";
import type { Creature } from "../../rules/world/creature.ts";
import { ROUND_SECONDS, type World } from "../../rules/world/world.ts";
import { words } from "../../table/words.ts";
import { spanOf } from "../cards/changes.ts";
import { optionsFor, type FieldView } from "../field-view.ts";
import { rollable, viewRoll, type RollView } from "../rolls.ts";

export interface ItemRow {
  id: string;
  name: string;
  img: string;
  isSpell: boolean;
  level: number;
  /** Worth a button in a fight. */
  ready: boolean;
  summary: string;
  roll: RollView | null;
  count: number;
  carried: FieldView["options"];
}

function summary(item: ItemSnapshot): Text | null {
  if (item.type === "spell") return say("HOLMES.Sheet.spellSummary", { level: item.level, count: item.memorised });
  if (item.type !== "weapon") return null;
  const damage = formatDice(weaponDamage(item));
  return say(item.attacks > 1 ? "HOLMES.Sheet.attacksSummary" : "HOLMES.Sheet.attackSummary", {
    damage,
    count: item.attacks,
  });
}

function countOf(item: ItemSnapshot): number {
  if (item.type === "ability") return item.usesPerDay === null ? Infinity : item.usesPerDay - item.used;
  return item.type === "spell" ? item.memorised : item.quantity;
}

export function viewItems(actor: Actor.Implementation, creature: Creature, world: World): ItemRow[] {
  return creature.items.flatMap((item) => {
    const document = actor.items.find(({ uuid }) => uuid === item.uuid);
    if (!document) return [];
    const img = document.img ?? "";
    const action = actionOf(item);
    const described = summary(item);
    const count = countOf(item);
    return {
      id: document.id ?? "",
      name: item.name,
      img,
      isSpell: item.type === "spell",
      level: item.type === "spell" ? item.level : 0,
      ready: count > 0 && (item.type === "spell" || item.type === "weapon"),
      summary: described ? words(described) : "",
      roll: action && viewRoll(rollable(action, item.name, { item: item.uuid }, img), creature.uuid, world),
      count,
      carried: "carried" in item ? optionsFor("carried", carriedIds, item.carried) : undefined,
    };
  });
}

/** Each status, with whom it is shared or how long it has left. */
export function viewConditions({ statuses, conditions }: Creature, world: World): string[] {
  return statusIds
    .filter((status) => statuses.has(status))
    .map((id) => {
      const status = statusName(id);
      const terms = conditions.filter((condition) => condition.status === id);
      const opponent = terms.flatMap(({ grip }) => grip?.opponent ?? []);
      const end = terms.find(({ ends }) => ends)?.ends?.time;
      if (opponent.length > 0) return words(say("HOLMES.Change.with", { status, opponent }));
      if (end === undefined) return localize(status.key);
      const span = spanOf(Math.max(Math.ceil((end - world.time) / ROUND_SECONDS), 1));
      return words(say("HOLMES.Sheet.timeLeft", { status, span }));
    });
}
