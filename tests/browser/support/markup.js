/** It leaves any attribute or text area that it is put in. A class survives the cleaning that removes scripts. */
export const MARKUP = `"'></textarea><u class=made>x</u>`;
export const marked = (name) => name + MARKUP;

/** Runs in a page. Notes in `made` every element made from the markup, however briefly it is there. */
export function watchForElements() {
  const made = (globalThis.made = new Set());
  const noteElements = () => {
    for (const { parentElement } of document.querySelectorAll("u.made")) {
      // The contract checks provoke this notification, which Foundry words.
      if (!parentElement.textContent.includes("lacks permission")) made.add(parentElement.outerHTML.slice(0, 300));
    }
  };
  new MutationObserver(noteElements).observe(document.body, { childList: true, subtree: true });

  // Each showing lays the page out, so a tooltip that has been shown once is passed over.
  const shown = new Set();
  globalThis.showTooltips = (root = document) => {
    for (const element of root.querySelectorAll("[data-tooltip], [data-tooltip-html], [data-tooltip-text*='<']")) {
      const { tooltip, tooltipHtml, tooltipText } = element.dataset;
      const source = JSON.stringify([tooltip, tooltipHtml, tooltipText, element.ariaLabel]);
      if (shown.has(source)) continue;
      shown.add(source);
      game.tooltip.activate(element);
      noteElements();
    }
    game.tooltip.deactivate();
  };
}
