export class Rectangle {
  constructor(x, y, width, height) {
    Object.assign(this, { x, y, width, height, left: x, top: y, right: x + width, bottom: y + height });
  }
  contains(x, y) {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }
}

export const orient2dFast = (a, b, c) => (a.y - c.y) * (b.x - c.x) - (a.x - c.x) * (b.y - c.y);

/** Touching counts; lying along the same line does not. */
export function lineSegmentIntersects(a, b, c, d) {
  const [first, second] = [orient2dFast(a, b, c), orient2dFast(a, b, d)];
  if (!first && !second) return false;
  return first * second <= 0 && orient2dFast(c, d, a) * orient2dFast(c, d, b) <= 0;
}

/** Tests the walls of the scene in view, and knows no other. */
export function testCollision(origin, destination, { type, mode } = {}) {
  if (!canvas.ready) throw new Error("A collision test needs a scene on view.");
  if (!type || mode !== "any") throw new Error('The stand-in tests collisions of a given type in the mode "any".');
  return canvas.scene.walls.some(({ c: [x1, y1, x2, y2], isDoor, isOpen, [type]: restriction }) => {
    if (!restriction || (isDoor && isOpen)) return false;
    return lineSegmentIntersects(origin, destination, { x: x1, y: y1 }, { x: x2, y: y2 });
  });
}
