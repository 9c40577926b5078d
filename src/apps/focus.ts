// The keyboard's way into, through and out of the system's windows, cards and buttons.
import { closestTo, listenEverywhere } from "../platform/index.ts";

const OURS = ":is(.holmes, .holmes-directory) :not(prose-mirror *)";

/** Keeps Tab and Space for the control that has the focus. Foundry binds them to the next token and to the pause. */
export function keepKeysForControls(): void {
  listenEverywhere("keydown", (event) => {
    if ([" ", "Tab"].includes(event.key) && closestTo(event.target, ":focus")?.matches(OURS)) event.stopPropagation();
  });
}

/** Lets Enter follow a content link, which Foundry opens only on a click. */
export function followLinksOnEnter(): void {
  listenEverywhere("keydown", (event) => {
    if (event.key === "Enter") closestTo(event.target, ".holmes a[role=link]")?.click();
  });
}

/**
 * Notes the button that the keyboard is on, as a window opens. Returns a function that gives the focus back once the
 * window has closed, or `undefined` if the user is at the mouse or typing.
 */
export function noteOpener(): (() => void) | undefined {
  const opener = document.querySelector<HTMLElement>("button:focus-visible");
  if (!opener) return undefined;
  return () => {
    // The button's own window may have been redrawn meanwhile.
    const button = opener.isConnected ? opener : document.getElementById(opener.id);
    if (!document.activeElement?.matches(":not(body, .application *)")) button?.focus();
  };
}

/** Moves the focus to a window's first control, unless the window has already taken it. */
export function focusInside(window: HTMLElement): void {
  if (window.matches(":focus-within")) return;
  const controls = window.querySelectorAll<HTMLElement>(".window-content :is(button, input, select, textarea):enabled");
  [...controls].find((control) => control.checkVisibility())?.focus();
}
