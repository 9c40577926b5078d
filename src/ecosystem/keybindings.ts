import { act } from "../apps/act.ts";
import { targetNext } from "../apps/aiming/next-target.ts";
import { openTokenHud } from "../apps/combat/token-hud.ts";
import { report } from "../engine/messages.ts";
import { mayUndo } from "../engine/rights.ts";
import { refuse } from "../rules/core/index.ts";

/** The default key of each command, or `null`. Each is pressed with Shift, on a letter that Foundry leaves free. */
const DEFAULT_KEYS = {
  nextTurn: "KeyN",
  tracker: "KeyK",
  undo: "KeyB",
  target: "KeyJ",
  hud: "KeyH",
  attack: "KeyG",
  shove: null,
  trip: null,
  wrestle: null,
  feint: null,
  parry: null,
};

type Command = keyof typeof DEFAULT_KEYS;

/** Starts the next combatant's turn in a fight, and otherwise the party's next ten-minute turn. */
async function nextTurn(): Promise<unknown> {
  const { combat, user } = game;
  if (!combat?.started) return act("nextTurn");
  return user.isGM || combat.combatant?.isOwner ? combat.nextTurn() : refuse("HOLMES.Key.notYourTurn");
}

function undoLast(): Promise<unknown> {
  const last = game.messages.contents.findLast((message) => mayUndo(game.user, message));
  return game.holmes.undo(last ?? refuse("HOLMES.Key.nothingToUndo"));
}

async function runCommand(command: Command): Promise<unknown> {
  if (command === "nextTurn") return nextTurn();
  if (command === "hud") return openTokenHud();
  if (command === "tracker") return game.holmes.openTracker();
  if (command === "target") {
    targetNext();
    return undefined;
  }
  return command === "undo" ? undoLast() : act(command);
}

function registerCommand(command: Command): void {
  const { SHIFT } = foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;
  const key = DEFAULT_KEYS[command];
  game.keybindings.register("holmes", command, {
    name: `HOLMES.Key.${command}`,
    editable: key ? [{ key, modifiers: [SHIFT] }] : [],
    onDown: () => {
      runCommand(command).catch(report);
      return true;
    },
  });
}

export function registerKeybindings(): void {
  // Object.keys forgets which keys it was given.
  for (const command of Object.keys(DEFAULT_KEYS) as Command[]) registerCommand(command);
}
