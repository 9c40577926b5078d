/** Foundry's `editImage` must be on the picture itself, which a keyboard cannot reach. Its button passes a press on. */
export function activatePortrait(part: HTMLElement): void {
  const button = part.querySelector("[data-portrait]");
  button?.addEventListener("click", ({ target }) => {
    if (target === button) button.querySelector("img")?.click();
  });
}
