import { itemBehind, spellItemOf } from "../../actions/magic/originals.ts";
import { perform } from "../../actions/perform.ts";
import { anyDocument, lookUp } from "../../platform/documents.ts";
import { localize } from "../../platform/i18n.ts";
import { isWritten } from "../../rules/magic/spell.ts";
import { writtenWith } from "../../rules/magic/writings.ts";
import { propertiesOf } from "../../table/request.ts";
import { explain, warn } from "../../table/words.ts";

function report(error: unknown): void {
  warn(explain(error));
}

/** With no holder, the scroll is left in the Items sidebar. */
export function openScrollMaker(holder: Actor.Implementation | null): Promise<void> {
  return import("./scroll-maker.ts").then(({ makeScroll }) => makeScroll(holder)).catch(report);
}

function addScrollButton(html: HTMLElement): void {
  const header = html.querySelector(".directory-header");
  if (!game.user.isGM || !header || header.querySelector("[data-make-scroll]")) return;
  const row = header.appendChild(html.ownerDocument.createElement("div"));
  row.className = "holmes-directory";
  const button = row.appendChild(html.ownerDocument.createElement("button"));
  Object.assign(button, { type: "button", textContent: localize("HOLMES.Spells.makeScroll") });
  button.dataset.makeScroll = "";
  button.addEventListener("click", () => void openScrollMaker(null));
}

/** Foundry would copy the one spell that was dragged. A writing goes whole, and leaves whoever had it. */
function takeWriting(taker: Actor.Implementation, dragged: unknown): boolean {
  const spell = spellItemOf(dragged)?.spell;
  if (!(dragged instanceof CONFIG.Item.documentClass) || !spell || !isWritten(spell)) return false;
  if (dragged.actor?.uuid === taker.uuid) return false;
  if (dragged.actor) {
    void perform("handOverSpells", { actors: dragged.actor.uuid, item: spell.uuid, to: taker.uuid });
  } else {
    const inSidebar = game.items.contents.flatMap((item) => spellItemOf(item)?.spell ?? []);
    // Each drop of a scroll is another scroll, where a book or a wall is the same one again.
    const anew = spell.heldAs === "scroll" ? { writingId: foundry.utils.randomID() } : {};
    const sources = writtenWith(inSidebar, spell).map((each) => itemBehind(each).source(anew));
    anyDocument(taker)?.createEmbeddedDocuments("Item", sources).catch(report);
  }
  return true;
}

export function registerMagic(): void {
  Hooks.on("renderItemDirectory", (_directory, html) => {
    addScrollButton(html);
  });
  Hooks.on("dropActorSheetData", (actor, _sheet, data) => {
    const { uuid } = propertiesOf(data);
    return !(typeof uuid === "string" && takeWriting(actor, lookUp(uuid)));
  });
}
