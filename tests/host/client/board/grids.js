// Coordinates are a point `{ x, y }` in pixels or an offset `{ i, j }`: row, then column.
class BaseGrid {
  constructor(config) {
    Object.assign(this, config, { sizeX: config.size, sizeY: config.size });
  }
  get isGridless() {
    return this.type === 0;
  }
  get isSquare() {
    return this.type === 1;
  }
  get isHexagonal() {
    return this.type >= 2;
  }

  getTopLeftPoint(coordinates) {
    const { x, y } = this.getCenterPoint(coordinates);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getSnappedPoint(point, { mode }) {
    if (mode === CONST.GRID_SNAPPING_MODES.CENTER || this.isGridless) return this.getCenterPoint(point);
    return this.getTopLeftPoint({ x: point.x + this.sizeX / 2, y: point.y + this.sizeY / 2 });
  }

  testAdjacency(a, b) {
    const { i, j } = this.getOffset(b);
    return this.getAdjacentOffsets(a).some((offset) => offset.i === i && offset.j === j);
  }

  measurePath(waypoints) {
    const total = { distance: 0, spaces: 0, euclidean: 0 };
    const points = waypoints.map((waypoint) => ("i" in waypoint ? this.getCenterPoint(waypoint) : waypoint));
    for (const [index, to] of points.slice(1).entries()) {
      const from = points[index];
      const { spaces, length } = this._measure(from, to);
      total.spaces += spaces;
      total.distance += length * this.distance;
      total.euclidean += (Math.hypot(to.x - from.x, to.y - from.y) / this.size) * this.distance;
    }
    return { ...total, cost: total.distance };
  }
}

export class GridlessGrid extends BaseGrid {
  getOffset({ x, y, i = Math.floor(y), j = Math.floor(x) }) {
    return { i, j };
  }
  getCenterPoint({ i, j, x = j, y = i }) {
    return { x, y };
  }
  getTopLeftPoint(coordinates) {
    return this.getCenterPoint(coordinates);
  }
  getAdjacentOffsets() {
    return [];
  }
  _measure(from, to) {
    return { spaces: 0, length: Math.hypot(to.x - from.x, to.y - from.y) / this.size };
  }
}

const DIAGONAL_COSTS = { 0: 1, 1: Math.SQRT2, 2: 1.5, 3: 2, 6: 2 };

export class SquareGrid extends BaseGrid {
  getOffset({ x, y, i = Math.floor(y / this.size), j = Math.floor(x / this.size) }) {
    return { i, j };
  }
  getCenterPoint(coordinates) {
    const { i, j } = this.getOffset(coordinates);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }
  getAdjacentOffsets(coordinates) {
    const { i, j } = this.getOffset(coordinates);
    const steps = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right) => [down, right]));
    const allowed = ([down, right]) => (down || right) && !(down && right && this.diagonals === 6);
    return steps.filter(allowed).map(([down, right]) => ({ i: i + down, j: j + right }));
  }
  _measure(from, to) {
    const [a, b] = [this.getOffset(from), this.getOffset(to)];
    const [across, down] = [Math.abs(to.x - from.x) / this.size, Math.abs(to.y - from.y) / this.size];
    const length = Math.max(across, down) + Math.min(across, down) * (DIAGONAL_COSTS[this.diagonals] - 1);
    return { spaces: Math.max(Math.abs(a.i - b.i), Math.abs(a.j - b.j)), length };
  }
}

/** Rows of point-topped hexagons, with every odd row set half a space to the right. */
export class HexagonalGrid extends BaseGrid {
  constructor(config) {
    super(config);
    Object.assign(this, { sizeY: (config.size * 2) / Math.sqrt(3), columns: false, even: false });
  }
  #centre({ i, j }) {
    return { x: (j + (i & 1 ? 1 : 0.5)) * this.sizeX, y: (0.75 * i + 0.5) * this.sizeY };
  }
  getOffset({ x, y, i, j }) {
    if (i !== undefined) return { i, j };
    const row = Math.floor((y / this.sizeY - 0.5) / 0.75);
    const near = [row, row + 1].map((r) => ({ i: r, j: Math.floor(x / this.sizeX - (r & 1 ? 0.5 : 0)) }));
    const [first, second] = near.map((offset) => this.#centre(offset)).map((c) => Math.hypot(c.x - x, c.y - y));
    return near[first <= second ? 0 : 1];
  }
  getCenterPoint(coordinates) {
    return this.#centre(this.getOffset(coordinates));
  }
  getAdjacentOffsets(coordinates) {
    const { i, j } = this.getOffset(coordinates);
    const left = i & 1 ? j : j - 1;
    const slanted = [i - 1, i + 1].flatMap((row) => [left, left + 1].map((column) => ({ i: row, j: column })));
    return [{ i, j: j - 1 }, { i, j: j + 1 }, ...slanted];
  }
  _measure(from, to) {
    const steps = (a, b) => {
      const r = (b.y - a.y) / (0.75 * this.sizeY);
      const q = (b.x - a.x) / this.sizeX - r / 2;
      return Number(((Math.abs(q) + Math.abs(r) + Math.abs(q + r)) / 2).toFixed(8));
    };
    return { spaces: Math.round(steps(this.getCenterPoint(from), this.getCenterPoint(to))), length: steps(from, to) };
  }
}

export function createGrid(config) {
  const Grid = [GridlessGrid, SquareGrid, HexagonalGrid][config.type];
  if (!Grid) throw new Error("Of the hexagonal grids, the stand-in has only HEXODDR.");
  return new Grid(config);
}
