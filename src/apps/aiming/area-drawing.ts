import { localize } from "../../platform/index.ts";
import type { Body, Point, Polygon } from "../../rules/core/index.ts";

/** What a preview shows, with every point in the scene's pixels. */
interface AreaPicture {
  at: Point;
  outline: Polygon;
  caught: readonly Body[];
  status: string;
  hasProblem: boolean;
}

function addHtml<Tag extends keyof HTMLElementTagNameMap>(
  parent: HTMLElement,
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElementTagNameMap[Tag] {
  return parent.appendChild(Object.assign(document.createElement(tag), properties));
}

function svg(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function polygon(name: string, corners: Polygon): SVGElement {
  const points = corners.map((corner) => canvas.clientCoordinatesFromCanvas(corner)).map(({ x, y }) => `${x},${y}`);
  return svg("polygon", { class: name, points: points.join(" ") });
}

function cornersOf({ x, y, width, height }: Body): Polygon {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

/** The look of a preview: an outline over the map, and a bar that says what a click would do. Only this user sees it. */
export class AreaDrawing {
  readonly #map = svg("svg", { class: "holmes-aim", "aria-hidden": "true" });
  readonly #bar = addHtml(document.body, "div", { className: "holmes holmes-map-bar holmes-aim-bar" });
  readonly #status: HTMLElement;
  readonly #skip: HTMLButtonElement;

  constructor(name: string, on: { skip: () => void; cancel: () => void }) {
    document.getElementById("board")?.after(this.#map);
    addHtml(this.#bar, "strong", { textContent: name });
    const words = addHtml(this.#bar, "div", {});
    this.#status = addHtml(words, "span", { role: "status", textContent: localize("HOLMES.Area.choose") });
    addHtml(words, "small", { textContent: localize("HOLMES.Area.keys") });
    this.#skip = addHtml(this.#bar, "button", { type: "button", hidden: true, onclick: on.skip });
    addHtml(this.#bar, "button", { type: "button", textContent: localize("HOLMES.Area.cancel"), onclick: on.cancel });
  }

  /** Labels the button that aims at no point, or hides it. */
  offer(label: string | null): void {
    Object.assign(this.#skip, { hidden: label === null, textContent: label });
  }

  draw({ at, outline, caught, status, hasProblem }: AreaPicture): void {
    const { x, y } = canvas.clientCoordinatesFromCanvas(at);
    const mark = hasProblem ? "m-8,-8 l16,16 m0,-16 l-16,16" : "m-8,0 h16 m-8,-8 v16";
    const d = `M${x},${y} ${mark}`;
    this.#map.replaceChildren(
      polygon("edge", outline),
      polygon("area", outline),
      ...caught.flatMap((body) => [polygon("edge", cornersOf(body)), polygon("caught", cornersOf(body))]),
      svg("path", { class: "edge", d }),
      svg("path", { d }),
    );
    for (const element of [this.#map, this.#bar]) element.classList.toggle("problem", hasProblem);
    // A screen reader would repeat words that are written again.
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  remove(): void {
    this.#map.remove();
    this.#bar.remove();
  }
}
