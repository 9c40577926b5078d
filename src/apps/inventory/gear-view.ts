import { actingUuidOf } from "../../actions/selection.ts";
import { transportOf } from "../../actions/town/transport.ts";
import { actionOf } from "../../actions/use-item.ts";
import { localizeText } from "../../engine/messages.ts";
import { mayTakeFrom } from "../../engine/rights.ts";
import { snapshotCreature } from "../../engine/snapshots/creature.ts";
import { snapshotGame } from "../../engine/snapshots/game-state.ts";
import { snapshotHolder } from "../../engine/snapshots/holder.ts";
import { formatNumber, localize } from "../../platform/index.ts";
import { say } from "../../rules/core/index.ts";
import type { Container, GameState, Holder, Item, Possession, Purse } from "../../rules/core/index.ts";
import { isUnidentified } from "../../rules/identify/mask.ts";
import { hasContents, usedCapacityOf } from "../../rules/inventory/contents.ts";
import { packingOf, type Packing } from "../../rules/inventory/packing.ts";
import { waysToCarry } from "../../rules/inventory/stacks.ts";
import { flameText, isLit } from "../../rules/light/flame.ts";
import { coinsText } from "../../rules/money/text.ts";
import { isCreature } from "../../rules/movement/load.ts";
import { bulkOf, coinWeight, weightOf } from "../../rules/movement/weight.ts";
import { launchText } from "../../rules/relics/launch.ts";
import { timeWornText } from "../../rules/relics/wearing.ts";
import { fieldMaker, optionsFor } from "../fields.ts";
import { money } from "../format.ts";
import { viewLoad } from "../movement/load-bar.ts";
import { rollable } from "../rolls.ts";
import { coinFields, tagsOf } from "../sheets/item-fields.ts";
import { actionButton, itemButtons, mayAppraise, type ActionButton } from "./action-buttons.ts";

const ADDED_TYPES = ["weapon", "armor", "gear", "container"];

/** The levels of containers that get a full indent. A deeper level is indented only by its guide line. */
const INDENTED_LEVELS = 3;

/** The data that the gear page is drawn from. */
interface GearSource {
  actor: Actor.Implementation;
  holder: Holder;
  state: GameState;
  packing: Packing;
  folded: ReadonlySet<string>;
}

function viewCoins(purse: Purse, uuid: string, name: string, id: string): object | null {
  if (coinWeight(purse) === 0) return null;
  return { id, uuid, name, text: localizeText(coinsText(purse)), weight: formatNumber(coinWeight(purse)) };
}

function viewItem(item: Item, { actor, holder }: GearSource): object {
  const document = actor.items.get(item.id);
  const img = document?.img ?? "";
  const action = actionOf(item);
  const acts = action && isCreature(holder);
  // All unidentified gear can be pressed, or a button would tell which has a use.
  const isUntried = item.type === "gear" && !item.identified && isCreature(holder);
  return {
    id: item.id,
    name: item.name,
    img,
    roll: acts && JSON.stringify(rollable(action, item.name, { item: item.uuid }, img)),
    // A lamp in a stash may be lit where it stands, but a stash cannot use a weapon.
    usable: acts === true || isUntried || action === "light" || Boolean(document && transportOf(document)),
  };
}

function viewContainer(container: Container, source: GearSource, depth: number): object {
  const { packing, state, folded } = source;
  const { id, uuid, name, purse, capacity } = container;
  const fill = usedCapacityOf(container, packing, state.rules);
  const isLimited = state.rules.on("carrying-capacities") && (container.identified || game.user.isGM);
  const values = { fill, capacity };
  return {
    isLimited,
    percent: fill > 0 ? Math.min(100, Math.ceil((100 * fill) / capacity)) : 0,
    text: localizeText(
      isLimited
        ? say(fill > capacity ? "HOLMES.Gear.overfull" : "HOLMES.Gear.fill", values)
        : say("HOLMES.Gear.holds", values),
    ),
    isEmpty: !hasContents(container, packing),
    isOpen: !folded.has(id),
    isDeep: depth >= INDENTED_LEVELS,
    coins: viewCoins(purse, uuid, name, id),
    rows: folded.has(id) ? [] : packing.inside(container).map((item) => viewPossession(item, source, depth + 1)),
  };
}

function notesOn(item: Possession, time: number): string[] {
  const clock = launchText(item, time) ?? timeWornText(item, time);
  const { charges, price } = item;
  const rival = item.type === "armor" ? item.crowdedOutBy : undefined;
  const isTreasure = item.type === "gear" && item.treasure !== "";
  return [
    ...(charges === null ? [] : [localizeText(say("HOLMES.Identify.charges", { count: charges }))]),
    ...(isTreasure && price ? [money(price)] : []),
    ...(clock ? [localizeText(clock)] : []),
    ...(rival === undefined ? [] : [localizeText(say("HOLMES.Hands.crowdedOut", { name: rival }))]),
    ...tagsOf(item),
  ];
}

function pageButtons({ actor, holder }: GearSource): ActionButton[] {
  const { uuid, type, pack } = actor;
  const isShut = type === "stash" && !pack && (actor.ownership.default ?? 0) < CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER;
  const hasSeveral = holder.items.filter((item) => mayAppraise(item, actor)).length > 1;
  return [
    ...(isShut && game.user.isGM
      ? [actionButton("openHoard", { hoard: uuid }, say("HOLMES.Action.openHoard.name"))]
      : []),
    ...(hasSeveral ? [actionButton("appraise", { holder: uuid }, say("HOLMES.Hoard.appraiseAll"))] : []),
  ];
}

function viewPossession(item: Possession, source: GearSource, depth: number): object {
  const { holder, state, packing } = source;
  const weight = (isCreature(holder) ? weightOf : bulkOf)(item, state.rules);
  const flame = flameText(item, state.time);
  const ways = [...new Set([...waysToCarry(item), item.carried])];
  const around = depth > INDENTED_LEVELS ? packing.containerOf(item) : undefined;
  return {
    ...viewItem(item, source),
    isPossession: true,
    truth: isUnidentified(item) && item.truth?.name,
    tags: notesOn(item, state.time),
    buttons: itemButtons(item, source.actor),
    quantity: item.quantity,
    isStack: item.quantity > 1,
    carried: item.carried,
    inUse: isCreature(holder) && item.carried !== "stowed",
    ways: isCreature(holder) && optionsFor("carried", ways),
    weight: weight > 0 ? formatNumber(weight) : "–",
    weightHint: localizeText(say("HOLMES.Gear.weightHint", { weight, bulk: bulkOf(item, state.rules) })),
    flame: flame && localizeText(flame),
    isLit: isLit(item, state.time),
    whereabouts: around && localizeText(say("HOLMES.Gear.inside", { name: around.name })),
    contents: item.type === "container" && viewContainer(item, source, depth),
  };
}

/** The id by which a sheet remembers that the details of its load are folded shut, as it does for a container. */
export const LOAD_FOLD = "load";

/** Returns what `inventory/page.hbs` draws. `folded` has the ids of what is folded shut. */
export function viewGear(actor: Actor.Implementation, folded: ReadonlySet<string>): object {
  const state = snapshotGame();
  // The game's state does not know an actor in a compendium.
  const holder = state.holder(actingUuidOf(actor)) ?? snapshotCreature(actor, null) ?? snapshotHolder(actor, null);
  if (!holder || !actor.model) return {};
  const source = { actor, holder, state, folded, packing: packingOf(holder) };
  const field = fieldMaker(actor.model);
  const mayMove = !actor.pack && mayTakeFrom(game.user, actor.uuid);
  const hasCapacity = actor.type === "monster" || actor.type === "stash";
  return {
    mayMove,
    buttons: pageButtons(source),
    mayTake: mayMove && !game.user.isGM && !isCreature(holder),
    isCreature: isCreature(holder),
    load: viewLoad(holder, state, !folded.has(LOAD_FOLD)),
    fields: [...coinFields(field), ...(hasCapacity ? [field("capacity", { placeholder: "–" })] : [])],
    coins: viewCoins(holder.purse, actor.uuid, localize("HOLMES.Sheet.purse"), "purse"),
    rows: source.packing.top.map((item) => viewPossession(item, source, 0)),
    abilities: holder.items.filter(({ type }) => type === "ability").map((item) => viewItem(item, source)),
    addedTypes: [...ADDED_TYPES, ...(isCreature(holder) ? ["ability"] : [])].map((type) => ({
      type,
      label: localize(`TYPES.Item.${type}`),
    })),
  };
}
