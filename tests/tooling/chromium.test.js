import path from "node:path";
import { expect, test, vi } from "vitest";
import { findChromium } from "../../scripts/chromium.ts";
import { chromiumInstallers, ensureChromium } from "../../scripts/ensure-chromium.ts";
import { tempFolder, writeFiles } from "./support/folders.js";

function machineWith(programs, platform = "linux") {
  const home = tempFolder(Object.fromEntries(programs.map((program) => [program, ""])));
  return { platform, home, env: { PATH: path.join(home, "bin"), PROGRAMFILES: path.join(home, "Programs") } };
}

test.each([
  ["linux", "bin/google-chrome", ".cache/ms-playwright/chromium-1200/chrome-linux64/chrome"],
  [
    "linux",
    ".cache/ms-playwright/chromium-1200/chrome-linux64/chrome",
    ".cache/ms-playwright/chromium-999/chrome-linux/chrome",
  ],
  ["win32", "Programs/Google/Chrome/Application/chrome.exe", "Programs/Microsoft/Edge/Application/msedge.exe"],
])("on %s, %s is preferred to %s", (platform, best, other) => {
  const machine = machineWith([best, other], platform);
  expect(findChromium(machine)).toBe(path.join(machine.home, best));
});

test("on macOS an application is found", () => {
  const program = "Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
  // A Mac running this test may have its own Chrome in /Applications, which comes first.
  expect(findChromium(machineWith([program], "darwin"))).toContain(path.normalize(program));
});

test("CHROME_PATH wins, and a wrong one is an error that installs nothing", () => {
  const machine = machineWith(["bin/chromium", "mine"]);
  machine.env.CHROME_PATH = path.join(machine.home, "mine");
  expect(findChromium(machine)).toBe(machine.env.CHROME_PATH);
  machine.env.CHROME_PATH = machine.home;
  const install = vi.fn();
  expect(() => ensureChromium(machine, [install])).toThrow("CHROME_PATH names");
  expect(install).not.toHaveBeenCalled();
});

test("installers are tried in turn until there is a browser", () => {
  const machine = machineWith([]);
  const installers = [vi.fn(), vi.fn(() => writeFiles(machine.home, { "bin/chromium": "" })), vi.fn()];
  expect(ensureChromium(machine, installers)).toBe(path.join(machine.home, "bin/chromium"));
  expect(installers.map(({ mock }) => mock.calls.length)).toEqual([1, 1, 0]);
});

test("apt is used only by root, and only where it exists", () => {
  const debian = machineWith(["bin/apt-get"]);
  const names = (machine, isRoot) => chromiumInstallers(machine, isRoot).map(({ name }) => name);
  expect(names(debian, true)).toEqual(["fromApt", "fromPlaywright"]);
  expect(names(debian, false)).toEqual(["fromPlaywright"]);
  expect(names(machineWith([]), true)).toEqual(["fromPlaywright"]);
});

test.each([
  [["bin/apt-get"], "sudo apt-get install -y chromium"],
  [[], "npx playwright-core install chromium"],
])("with %j and no browser to be had, the failure is one line", (programs, line) => {
  expect(() => ensureChromium(machineWith(programs), [vi.fn()])).toThrow(new RegExp(`^No Chrome.*: ${line}$`));
});
