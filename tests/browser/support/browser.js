import { chromium } from "playwright-core";
import { findChromium } from "../../../scripts/chromium.ts";
import { keepsSpares } from "./spares.js";

const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];
/** A test's page is short-lived, so it optimises only its hottest code, and keeps its bytecode for the next load. */
const COMPILING = "--no-turbofan --invocation-count-for-maglev=6000 --no-lazy-feedback-allocation --no-flush-bytecode";
/** A roomy heap spares a page most collections. The page keeps what it frees, because fresh memory is slow to touch. */
const HEAP = [
  "--single-threaded-gc --min-semi-space-size=16 --max-semi-space-size=16 --initial-old-space-size=200",
  "--no-memory-reducer --memory-pool-timeout=9999",
].join(" ");
const FEATURES = [
  // Playwright enables this one by a flag that ours replaces.
  "CDPScreenshotNewSurface",
  "NetworkServiceInProcess2",
  // A page keeps its frame and its compositor from one load to the next.
  "RenderDocument:level/crashed-frame",
];
/** These flags make a warm table cheap. With fewer processes, there are fewer messages between them. */
const SHORT_LIVED = [`--js-flags=${COMPILING} ${HEAP}`, "--in-process-gpu", `--enable-features=${FEATURES.join(",")}`];
const IDLE_MS = 1500;

let browser;
let borrowers = 0;
let idleTimer;

/** Lends the process's one browser, which outside Vitest closes soon after its last return, so that a script can end. */
export async function borrowBrowser() {
  clearTimeout(idleTimer);
  borrowers += 1;
  browser ??= chromium.launch({
    executablePath: findChromium(),
    args: keepsSpares() ? [...FLAGS, ...SHORT_LIVED] : FLAGS,
  });
  return { browser: await browser, giveBack };
}

function giveBack() {
  borrowers -= 1;
  if (!borrowers && !keepsSpares()) idleTimer = setTimeout(closeBrowser, IDLE_MS);
}

async function closeBrowser() {
  const closing = browser;
  browser = undefined;
  await (await closing)?.close();
}
