import { expect, test } from "vitest";
import { cardTour } from "./support/card-tour.js";
import { inspectTour, openInspection, planting } from "./support/inspection.js";
import { MARKUP } from "./support/markup.js";

/** What the actions' rows type and name. */
const TYPED = ["Pit Ape", "Glass Moth", "Claw", "Glare", "The hill"];

test("every action's card is translated, keeps markup as text, keeps its look and is accessible", async () => {
  const { table, join } = await openInspection({ generation: 13 });
  const referee = await join("Referee");
  const stops = planting(cardTour(table, referee, MARKUP), "makeshift card", "Left in English");
  const { faults, showMarkup } = await inspectTour(stops, [referee], TYPED);
  expect(faults).toEqual(["planted: translation: Left in English is not translated"]);
  expect(showMarkup).toContain("attack card");
}, 300_000);
