/** Keeps a keyboard user's place when the card that has the focus is replaced by `content`. */
export function keepFocus(content: HTMLElement, messageId: string | null): void {
  const focused = document.querySelector(`[data-message-id="${messageId}"] :focus-visible`);
  if (!focused) return;
  const fold = focused.parentElement?.dataset.fold;
  // The card itself takes a button's focus, so that a second Enter does not press Undo.
  const heir = content.querySelector<HTMLElement>(
    fold ? `[data-fold="${CSS.escape(fold)}"] > summary` : ".holmes-card",
  );
  if (heir && !fold) heir.tabIndex = -1;
  // Foundry puts the message on the page only after it is drawn.
  requestAnimationFrame(() => {
    if (!focused.isConnected && document.activeElement === document.body) heir?.focus({ preventScroll: true });
  });
}
