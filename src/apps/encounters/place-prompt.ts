import { actorsToPlace, numberAppearingOf } from "../../actions/encounters/place.ts";
import { perform, requestFor, type ActionOptions } from "../../actions/perform.ts";
import { optionalInteger } from "../../data/fields.ts";
import { localizeText } from "../../engine/messages.ts";
import { CANCELLED, type Receipt } from "../../engine/requests/ask.ts";
import { formatList, localize } from "../../platform/index.ts";
import { refuse, say, type Point } from "../../rules/core/index.ts";
import { MOST_PLACED } from "../../rules/encounters/placing.ts";
import { AreaDrawing } from "../aiming/area-drawing.ts";
import { MapPointer } from "../aiming/map-pointer.ts";
import { askForm, renderFields } from "../dialogs.ts";
import { formField } from "../fields.ts";

/** Waits for a place on the map, under a bar with this name. Resolves to `null` if the user cancels. */
function askPlace(name: string): Promise<Point | null> {
  if (!canvas.ready) refuse("HOLMES.Encounter.Refusal.noScene");
  return new Promise((resolve) => {
    const end = (place: Point | null): void => {
      pointer.stop();
      drawing.remove();
      resolve(place);
    };
    const cancel = (): void => end(null);
    const move = (): void => {
      const { at } = pointer;
      if (at) drawing.draw({ at, outline: [], caught: [], status: localize("HOLMES.Area.choose"), hasProblem: false });
    };
    const middle = canvas.canvasCoordinatesFromClient({ x: innerWidth / 2, y: innerHeight / 2 });
    const drawing = new AreaDrawing(name, { skip: cancel, cancel });
    const pointer = new MapPointer(middle, { move, choose: () => end(pointer.at), cancel });
  });
}

/** Asks how many of a monster come. Resolves to no count for a roll, and to `null` if the user cancels. */
async function askCount(name: string, appearing: string): Promise<{ count?: unknown } | null> {
  const schema = optionalInteger({ min: 1, max: MOST_PLACED });
  const field = formField(schema, "count", localize("HOLMES.Encounter.howMany"), { placeholder: appearing });
  const reply = await askForm({
    title: "HOLMES.Action.placeEncounter.name",
    content: await renderFields([field], { legend: name, hint: localize("HOLMES.Encounter.howManyHint") }),
    buttons: [{ action: "place", label: "HOLMES.Encounter.choosePlace" }],
    focusesField: true,
  });
  return reply && { count: reply.values.count ?? undefined };
}

/** Asks the referee for what a placing leaves unsaid, and then places the group. */
export async function askToPlace(options: ActionOptions): Promise<Receipt> {
  const { monster = "" } = requestFor("placeEncounter", options).options;
  const actors = await actorsToPlace(String(monster));
  if (!canvas.ready) refuse("HOLMES.Encounter.Refusal.noScene");
  const name = formatList(actors.map((actor) => actor.name));
  const [appearing, ...others] = actors.map(numberAppearingOf);
  const number = options.count === undefined && appearing && others.length === 0 ? await askCount(name, appearing) : {};
  const at = number && (await askPlace(localizeText(say("HOLMES.Encounter.place", { name }))));
  return at ? perform("placeEncounter", { ...options, ...number, at }) : CANCELLED;
}
