import { localize, valueAt } from "../../platform/index.ts";
import { refuse } from "../../rules/core/index.ts";
import { dealerKey, holderKey, madeKeys } from "../undo/footprint-keys.ts";
import type { Prospect } from "../writer/prospect.ts";
import type { WriteKind, WriteOf } from "./write.ts";

function combatantsIn({ uuid, source }: WriteOf<"combat">): string[] {
  return [valueAt(source, "combatants") ?? []]
    .flat()
    .map((each) => `${uuid}.Combatant.${String(valueAt(each, "_id"))}`);
}

/** Returns the write that gives back the rounds of a fight that an undo deletes, since the tracker's rounds have no card. */
export function roundsGivenBack({ add, source }: WriteOf<"combat">, { time }: Prospect): WriteOf<"time">[] {
  const seconds = add ? 0 : ((game.combats.get(source._id)?.round ?? 0) - 1) * CONFIG.time.roundTime;
  const name = localize("HOLMES.Card.clock");
  return seconds > 0 ? [{ type: "time", uuid: "", name, from: time, to: time - seconds }] : [];
}

/** Creates or deletes a fight, with the combatants that it begins with. */
export const combatWrite: WriteKind<WriteOf<"combat">> = {
  needsDocument: false,
  isOpenToOwner: () => false,
  delivery: ({ add, source }) => ({ by: add ? "create" : "delete", documentName: "Combat", parent: "", source }),
  foresee: ({ uuid, add }, prospect) => prospect.setExists(uuid, add),
  inverse: (write) => ({ ...write, add: !write.add }),
  gain: () => 0,

  footprint: (write) => ({
    changed: [
      ...madeKeys(write.uuid),
      ...[write.uuid, ...combatantsIn(write)].flatMap((uuid) => [holderKey(uuid), dealerKey(uuid)]),
    ],
    reliedOn: [],
  }),

  // A fight is deleted only while nobody else has joined it.
  checkUndo(write, { prospect }) {
    const combat = game.combats.get(write.source._id);
    if (!combat) return null;
    const own = new Set(combatantsIn(write));
    const joiner = combat.combatants.find(({ uuid }) => !own.has(uuid) && prospect.exists(uuid));
    return joiner ? refuse("HOLMES.Encounter.Refusal.joinedSince") : write;
  },
};
