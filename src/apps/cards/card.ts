import { actions } from "../../actions/index.ts";
import { perform } from "../../actions/perform.ts";
import type { CardData, CardRecord } from "../../data/card.ts";
import { localizeText } from "../../engine/messages.ts";
import { mayUndo } from "../../engine/rights.ts";
import { owns } from "../../platform/index.ts";
import type { CardPart, Change } from "../../rules/core/index.ts";
import { act } from "../act.ts";
import { activateSteps } from "../combat/steps.ts";
import { drawCountdowns } from "../relics/countdown-card.ts";
import { isActionId, rollOn } from "../rolls.ts";
import { onPress, renderHtml } from "../templates.ts";
import { changesSeen, describeChanges, describeDeaths, isDeath, isFate } from "./changes.ts";
import { keepFocus } from "./focus.ts";
import { foldCrowds, keepFoldsOpen, MOST_LINES } from "./folds.ts";
import { giveWounds, toLines } from "./lines.ts";
import { showSteps } from "./live-steps.ts";
import { viewPart, type PartView } from "./parts.ts";
import { isHarmSecret, recordSeen } from "./secrecy.ts";
import { activateSpellTexts } from "./spell-text.ts";
import { undoOfferOn } from "./undo-offer.ts";

/**
 * Whether this user sees a part. A hidden combatant's initiative is left out, but its other rolls are shown unnamed.
 */
function isShown(part: CardPart, { action }: CardData): boolean {
  if (game.user.isGM) return true;
  if (part.onlyFor && !owns(game.user, part.onlyFor)) return false;
  return !part.refereeOnly && (action !== "initiative" || part.type !== "roll" || !part.thrown.by.hidden);
}

function listOf(lines: string[]): { lines: string[]; folded: boolean } {
  return { lines, folded: lines.length > MOST_LINES };
}

/** Whether a part is drawn first. A check that is made behind the screen keeps its place among the notes. */
function leads({ verdict, line, refereeOnly }: PartView): boolean {
  return verdict !== undefined && line !== undefined && (line.isOfCrowd === true || !refereeOnly);
}

/** Whether a part is a bare total, which is drawn after the notes that say what it came to. */
function isFigure({ verdict, line }: PartView): boolean {
  return line !== undefined && !verdict;
}

/** Returns what a card tells: first the outcomes and the deaths, and then the story of how they came about. */
async function viewStory(parts: readonly CardPart[], record: CardRecord): Promise<object> {
  const [hidesHarm, isCrowd] = [isHarmSecret(record), record.parts.some((part) => "headline" in part)];
  const [drawn, seen] = [toLines(parts, record), changesSeen(record.changes, isCrowd)];
  const lines = drawn.filter((part) => part.type === "line");
  const wounds = seen.filter((change) => change.type === "harm");
  if (!hidesHarm) giveWounds(lines, wounds);
  const onLines = new Set<Change | undefined>(lines.map(({ wound }) => wound));
  const listed = seen.filter((change) => !onLines.has(change) && !isDeath(change));
  const isOneRoll = parts.filter(({ type }) => type !== "note").length === 1 && wounds.length === 0;
  const views = await Promise.all(drawn.map((part) => viewPart(part, { hidesHarm, isOneRoll })));
  const rest = views.filter((view) => !leads(view));
  return {
    outcomes: foldCrowds(views.filter(leads)),
    deaths: describeDeaths(seen),
    story: foldCrowds([...rest.filter((view) => !isFigure(view)), ...rest.filter(isFigure)]),
    changes: listOf(describeChanges(listed, hidesHarm, isCrowd)),
    changesLead: listed.some(isFate),
    withheld: listOf(describeChanges(changesSeen(record.withheld, isCrowd), hidesHarm, isCrowd)),
  };
}

/** Draws a card for this user into a message's content. */
export async function drawCard(
  message: ChatMessage.Implementation,
  card: CardData,
  content: HTMLElement,
): Promise<void> {
  const [record, { state }] = [recordSeen(message, card), card];
  // The referee has pressed the button that a player asked for.
  const isGranted = foundry.utils.getProperty(message, "flags.holmes.granted") === true;
  const parts = record.parts.filter(
    (part) => isShown(part, card) && !(isGranted && "offers" in part && part.offers?.length),
  );
  content.innerHTML = await renderHtml("systems/holmes/templates/cards/card.hbs", {
    state,
    undone: state === "undone",
    icon: actions[isActionId(card.action) ? card.action : "passTime"].icon,
    title: localizeText(record.title),
    ...(await viewStory(parts, record)),
    hasSecrets: game.user.isGM && record.parts.some(({ refereeOnly }) => refereeOnly),
    hasPrivateParts: parts.some(({ onlyFor }) => onlyFor),
    objections: game.user.isGM ? record.objections.map((objection) => localizeText(objection)) : [],
    steps: showSteps(message),
    mayApply: game.user.isGM && state === "waiting",
    mayUndo: mayUndo(game.user, message),
    undoOffer: undoOfferOn(message),
  });
  activateSteps(content);
  activateSpellTexts(content, record);
  keepFoldsOpen(content, message.id);
  keepFocus(content, message.id);
  onPress(content, ".holmes-offers [data-roll]", (button) => {
    const offer = rollOn(button);
    return offer && act(offer.action, offer.options);
  });
  onPress(content, "[data-revise]", ({ dataset }) =>
    perform(dataset.revise === "apply" ? "apply" : "undo", { card: message.id, later: dataset.later }),
  );
  if (record.changes.some((change) => change.type === "set" && change.figure === "launch")) {
    await drawCountdowns(message, content);
  }
}
