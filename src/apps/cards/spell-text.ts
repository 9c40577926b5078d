import type { CardRecord } from "../../data/card.ts";
import { report } from "../../engine/messages.ts";
import { isKnownWrite, subjectOf } from "../../engine/writes/index.ts";
import { itemAt, localize, valueAt } from "../../platform/index.ts";
import { withoutSourceLabels } from "./labels.ts";

/** Returns the data of a scroll that the casting used up, which the card keeps for its undo. */
function usedUp({ writes }: CardRecord, uuid: string): unknown {
  return valueAt(
    writes.filter(isKnownWrite).find((write) => write.type === "item" && subjectOf(write) === uuid),
    "source",
  );
}

function descriptionIn(spell: unknown): string {
  const text = valueAt(spell, "type") === "spell" && valueAt(spell, "system.description");
  return typeof text === "string" ? text : "";
}

/** Returns the text of the copy that was cast, or else that of its original in the sidebar or the compendium. */
async function spellText(record: CardRecord, uuid: string, identity: string): Promise<string> {
  const text =
    descriptionIn(itemAt(uuid) ?? usedUp(record, uuid)) ||
    descriptionIn(game.items.get(identity) ?? (await game.packs.get("holmes.spells")?.getDocument(identity)));
  // A player can store anything on a card of their own, so the text is cleaned.
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(
    foundry.utils.cleanHTML(withoutSourceLabels(text)),
    {
      secrets: false,
    },
  );
}

/** Fills in a spell's text when its line on a card is opened. No sheet is needed, so every reader of the card can. */
export function activateSpellTexts(content: HTMLElement, record: CardRecord): void {
  for (const line of content.querySelectorAll<HTMLDetailsElement>("details[data-spell]")) {
    const fill = async (): Promise<void> => {
      const html = await spellText(record, line.dataset.spell ?? "", line.dataset.identity ?? "");
      const prose = line.querySelector(".holmes-prose");
      if (prose && html) prose.innerHTML = html;
      else if (prose) prose.textContent = localize("HOLMES.SpellFacts.noText");
    };
    line.addEventListener("toggle", () => void fill().catch(report), { once: true });
  }
}
