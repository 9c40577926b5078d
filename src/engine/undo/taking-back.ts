import { documentAt, enclosingTokenUuid } from "../../platform/index.ts";
import { refuse } from "../../rules/core/index.ts";
import { Prospect } from "../writer/prospect.ts";
import { roundsGivenBack } from "../writes/combat.ts";
import { kindOfWrite, reversed } from "../writes/index.ts";
import type { UndoContext, Write } from "../writes/write.ts";
import { requireConserved } from "./conserve.ts";

/** Returns the UUID of the deleted token that a document went with, or its own if it has left a fight. */
function lostHolderOf(uuid: string): string | null {
  const holder = enclosingTokenUuid(uuid) ?? (uuid.startsWith("Combat.") ? uuid : null);
  return holder && !documentAt(holder) ? holder : null;
}

/** Returns what is still to be made of a reversed write, if anything. Refuses when the undo could not be whole. */
function stillToMake(write: Write, undo: UndoContext): Write | null {
  const kind = kindOfWrite(write);
  if (kind.needsDocument) {
    // A holder that stays deleted leaves nothing to put right. One that this undo restores is as the cards left it.
    const lost = lostHolderOf(write.uuid);
    if (lost) return undo.prospect.exists(lost) ? write : null;
    if (!undo.prospect.exists(write.uuid)) {
      return kind.isMootIfDeleted?.(write) ? null : refuse("HOLMES.Refusal.deleted", { name: write.name });
    }
  }
  return kind.checkUndo(write, undo);
}

/**
 * Returns the writes that undo these, or refuses. Each is checked as the ones before it will leave things, since a
 * card may touch one figure twice.
 */
export function undoWrites(written: readonly Write[]): Write[] {
  const all = reversed(written);
  const prospect = new Prospect();
  const accepted: Write[] = [];
  const skipped: Write[] = [];
  for (const each of all) {
    const write = stillToMake(each, { all, accepted, prospect });
    if (write) {
      accepted.push(write);
      prospect.note(write);
    } else skipped.push(each);
  }
  requireConserved(accepted, skipped, prospect);
  return [
    ...accepted,
    ...accepted.flatMap((write) => (write.type === "combat" ? roundsGivenBack(write, prospect) : [])),
  ];
}
