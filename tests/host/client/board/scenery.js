import { is14 } from "../core/session.js";
import { button, h } from "../core/dom.js";

function gridPath({ grid, dimensions: { width, height } }) {
  if (grid.isGridless) return "";
  const lines = [];
  if (grid.isSquare) {
    for (let x = 0; x <= width; x += grid.size) lines.push(`M${x} 0V${height}`);
    for (let y = 0; y <= height; y += grid.size) lines.push(`M0 ${y}H${width}`);
    return lines.join("");
  }
  const [half, quarter] = [grid.sizeX / 2, grid.sizeY / 4];
  for (let i = 0; i * 3 * quarter < height; i++) {
    for (let j = 0; j * grid.sizeX < width; j++) {
      const { x, y } = grid.getCenterPoint({ i, j });
      lines.push(`M${x - half} ${y + quarter}v${-2 * quarter}l${half} ${-quarter}l${half} ${quarter}`);
    }
  }
  return lines.join("");
}

function doorControl(wall) {
  const [x1, y1, x2, y2] = wall.c;
  const attributes = { class: "door-control", style: `left:${(x1 + x2) / 2}px; top:${(y1 + y2) / 2}px` };
  const toggle = () => wall.ds !== CONST.WALL_DOOR_STATES.LOCKED && wall.update({ ds: wall.isOpen ? 0 : 1 });
  return button(wall.isOpen ? "Shut" : "Open", toggle, attributes);
}

/** The background, grid, walls and doors. */
export function drawScenery(scene) {
  const { width, height, sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const src = is14 ? scene.levels[0]?.background?.src : scene.background.src;
  const style = `left:${sceneX}px; top:${sceneY}px; width:${sceneWidth}px; height:${sceneHeight}px`;
  const walls = scene.walls.map(({ c: [x1, y1, x2, y2], door, isOpen }) => {
    const kind = ["wall", door === 1 && "door", isOpen && "open"].filter(Boolean).join(" ");
    return `<path class="${kind}" d="M${x1} ${y1}L${x2} ${y2}"/>`;
  });
  const grid = `<path d="${gridPath(scene)}" fill="none" stroke="${scene.grid.color}" opacity="${scene.grid.alpha}"/>`;
  return [
    h(
      "div",
      { class: "backdrop", style: `${style}; background:${scene.backgroundColor}` },
      src && h("img", { src, alt: "" }),
    ),
    h("div", { class: "lines", html: `<svg width="${width}" height="${height}">${grid}${walls.join("")}</svg>` }),
    ...scene.walls.filter((wall) => wall.door === CONST.WALL_DOOR_TYPES.DOOR).map(doorControl),
  ];
}
