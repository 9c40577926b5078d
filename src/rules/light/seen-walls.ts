// The walls that a creature can see, which are all that a preview may show its player.
import { centre, clipAtWalls, hasLineOfFire, pixelsApart, pixelsFrom, pointAlong, wallStops } from "../core/index.ts";
import type { Battlefield, Body, Polygon, Wall } from "../core/index.ts";
import { bodyAt, uncutOutlineOf, type Place } from "../powers/area.ts";
import { isInLight, type Lighting } from "./lighting.ts";

interface Viewer {
  body: Body;
  /** The feet that the viewer sees with no light. */
  darkSight: number;
  lighting: Lighting;
}

/** Cuts a wall into pieces no longer than a space, since only a part of it may be in view. */
function piecesOf(wall: Wall, space: number): Wall[] {
  const count = Math.ceil(pixelsApart(...wall.ends) / space);
  return Array.from({ length: count }, (_, index) => ({
    ...wall,
    ends: [pointAlong(wall.ends, index / count), pointAlong(wall.ends, (index + 1) / count)],
  }));
}

function isSeen({ ends }: Wall, { body, darkSight, lighting }: Viewer, battlefield: Battlefield): boolean {
  const [eye, middle, pixelsPerFoot] = [centre(body), pointAlong(ends, 0.5), battlefield.space / battlefield.spaceFeet];
  const apart = pixelsApart(eye, middle);
  // The point is moved off the wall, to the side that the viewer is on.
  const face = { ...pointAlong([middle, eye], 2 / Math.max(apart, 2)), elevation: body.elevation };
  return (
    (apart <= darkSight * pixelsPerFoot || isInLight(face, lighting)) &&
    hasLineOfFire(battlefield, body, bodyAt(battlefield, face, body.floor)) &&
    !lighting.walls().some((wall) => wallStops(wall, [eye, face]))
  );
}

/** Returns an area's outline as it would be if the only walls were those that a viewer sees. */
export function outlineSeenBy(viewer: Viewer, place: Place, battlefield: Battlefield): Polygon {
  const shape = uncutOutlineOf(battlefield, viewer.body, place);
  const reach = Math.max(0, ...shape.map((corner) => pixelsApart(corner, place.origin)));
  const isNear = ({ ends }: Wall): boolean => pixelsFrom(ends, place.origin) < reach;
  const pieces = battlefield
    .walls()
    .filter(isNear)
    .flatMap((wall) => piecesOf(wall, battlefield.space));
  const seen = pieces.filter((piece) => isNear(piece) && isSeen(piece, viewer, battlefield));
  return clipAtWalls(shape, place.origin, seen);
}
