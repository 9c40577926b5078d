import { actions, type ActionId, type ActionTable } from "../../actions/index.ts";
import { targetedTokens } from "../../actions/selection.ts";
import type { HudButton } from "../../engine/action.ts";
import { localizeText } from "../../engine/messages.ts";
import { localize } from "../../platform/index.ts";
import { isPossession, say, type Creature, type GameState } from "../../rules/core/index.ts";
import { activationOf, heldSpellsOf } from "../../rules/devices/activation.ts";
import { isActionId, rollable, viewRoll, type RollView } from "../rolls.ts";

/** The actions that have buttons. The type check makes sure that each has a name in `lang/en.json`. */
type ButtonActionId = { [Id in ActionId]: ActionTable[Id] extends { buttons: unknown } ? Id : never }[ActionId];

function hasButtons(id: string): id is ButtonActionId {
  return isActionId(id) && actions[id].buttons !== undefined;
}

function viewButton(id: ButtonActionId, { variant }: HudButton, { uuid }: Creature, state: GameState): RollView {
  if (!variant) return viewRoll(rollable(id, localize(`HOLMES.Action.${id}.name`)), uuid, state);
  return { ...viewRoll(rollable(id, localize(variant.name), variant.options, variant.icon), uuid, state), odds: "" };
}

function offered(group: HudButton["group"], creature: Creature, state: GameState): RollView[] {
  const targets = targetedTokens().flatMap((uuid) => state.find(uuid) ?? []);
  return Object.keys(actions)
    .filter(hasButtons)
    .filter((id) => !actions[id].rule || state.rules.on(actions[id].rule))
    .flatMap((id) =>
      (actions[id].buttons ?? []).map((button) => ({ id, button, sort: button.sort ?? Number.MAX_VALUE })),
    )
    .filter(({ button }) => button.group === group && (button.suits?.(creature, targets, state) ?? true))
    .sort((a, b) => a.sort - b.sort)
    .map(({ id, button }) => viewButton(id, button, creature, state));
}

/** Returns buttons for the uses that a click on an item does not reach: a weapon's magic, and each spell of several. */
function otherUses(creature: Creature, state: GameState): RollView[] {
  return creature.items.flatMap((item) => {
    const activation = activationOf(item);
    if (!activation || !isPossession(item) || item.quantity < 1) return [];
    const button = (name: string, options = {}): RollView =>
      viewRoll(
        rollable("useMagic", localizeText(say("HOLMES.Devices.use", { name })), { item: item.uuid, ...options }),
        creature.uuid,
        state,
      );
    const spells =
      item.identified && !["itself", "writing", "copying"].includes(activation.spends) ? heldSpellsOf(activation) : [];
    if (spells.length > 1) return spells.map(({ name }, index) => button(name, { spell: index + 1 }));
    return item.type === "weapon" ? [button(item.name)] : [];
  });
}

/** Returns the buttons of the HUD and the sheet: what a creature could try under the rules in play. */
export function buttonsOf(creature: Creature, state: GameState): Record<HudButton["group"], RollView[]> {
  return {
    fighting: [...offered("fighting", creature, state), ...otherUses(creature, state)],
    exploring: offered("exploring", creature, state),
  };
}
