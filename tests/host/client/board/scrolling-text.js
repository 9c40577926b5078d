import { h } from "../core/dom.js";
import { strict } from "../core/strict.js";

/** Each text that has floated on this page, as `{ text, x, y }`. */
export const scrollingTextLog = [];

/** Returns `canvas.interface`, which floats its texts on `stage`. A text rises, whatever its `direction`. */
export function createInterfaceGroup(stage) {
  return strict("canvas.interface", {
    async createScrollingText({ x, y }, text, { duration = 2000, ...textStyle } = {}) {
      if (!Number.isFinite(x + y) || typeof text !== "string") {
        throw new Error("createScrollingText takes a point and a string.");
      }
      scrollingTextLog.push({ text, x, y });
      const { fill = "white", fontSize = 28, fontWeight = "normal", stroke = "black", strokeThickness = 1 } = textStyle;
      const element = h("div", { class: "scrolling-text", "aria-hidden": "true" }, text);
      Object.assign(element.style, {
        left: `${x}px`,
        top: `${y}px`,
        color: fill,
        font: `${fontWeight} ${fontSize}px sans-serif`,
        webkitTextStroke: `${strokeThickness}px ${stroke}`,
      });
      stage.append(element);
      element.animate({ marginTop: ["0", "-2em"] }, { duration, easing: "ease-out" });
      await new Promise((resolve) => setTimeout(resolve, duration));
      element.remove();
    },
  });
}
