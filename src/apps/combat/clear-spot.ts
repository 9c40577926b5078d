import type { Point } from "../../rules/core/index.ts";

/** A rectangle on the screen, in pixels. */
export interface ScreenBox extends Point {
  width: number;
  height: number;
}

/** A place for a panel. `covered` is the area that the panel hides there, of each rank of obstacles. */
export interface ClearSpot extends Point {
  covered: number[];
}

export function grown({ x, y, width, height }: ScreenBox, by: number): ScreenBox {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

export function sharedArea(a: ScreenBox, b: ScreenBox): number {
  const width = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const height = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return Math.round(Math.max(width, 0) * Math.max(height, 0));
}

/** Compares two lists of costs by the first cost in which they differ. */
export function costsLess(a: readonly number[], b: readonly number[]): boolean {
  return (a.map((cost, index) => cost - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0) < 0;
}

/**
 * Returns the place on the screen, nearest to `wanted`, that covers no obstacle. Where there is none, it covers as
 * little as it can of the first rank of obstacles, then of the second, and so on.
 */
export function clearSpot(wanted: ScreenBox, screen: ScreenBox, ranks: readonly (readonly ScreenBox[])[]): ClearSpot {
  const shown = ranks.map((boxes) => boxes.filter((box) => sharedArea(box, screen) > 0));
  // On each axis the best place is the wanted one, or else touches an edge of an obstacle or of the screen.
  const stops = (axis: "x" | "y", size: "width" | "height"): Set<number> => {
    const [first, last] = [screen[axis], screen[axis] + screen[size] - wanted[size]];
    const edges = shown.flat().flatMap((box) => [box[axis] - wanted[size], box[axis] + box[size]]);
    return new Set([wanted[axis], first, last, ...edges].map((at) => Math.max(Math.min(at, last), first)));
  };
  const rows = stops("y", "height");
  let best = { x: screen.x, y: screen.y, costs: [Infinity] };
  for (const x of stops("x", "width")) {
    for (const y of rows) {
      const panel = { x, y, width: wanted.width, height: wanted.height };
      const covered = shown.map((boxes) => boxes.reduce((area, box) => area + sharedArea(panel, box), 0));
      const costs = [...covered, Math.hypot(x - wanted.x, y - wanted.y)];
      if (costsLess(costs, best.costs)) best = { x, y, costs };
    }
  }
  return { x: best.x, y: best.y, covered: best.costs.slice(0, -1) };
}
