import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { PROJECT, tempFolder } from "./support/folders.js";

const read = (file) => readFileSync(path.join(PROJECT, file), "utf8");
const lock = (packages) => JSON.stringify({ packages });
const TSX = { "node_modules/tsx": { version: "2.0.0" } };
const INSTALLED = {
  "node_modules/.package-lock.json": lock(TSX),
  "node_modules/tsx/package.json": JSON.stringify({ exports: { "./esm/api": "./api.mjs" } }),
  "node_modules/tsx/api.mjs": `export function register() { console.log("ran", ...process.argv.slice(2)); process.exit(); }`,
};

/** Runs the bootstrap in a clone whose `npm` only says that it was called. */
function bootstrap(files, { npmStatus = 0 } = {}) {
  const root = tempFolder({
    "scripts/bootstrap.js": read("scripts/bootstrap.js"),
    "package.json": read("package.json"),
    "package-lock.json": lock({ "": {}, ...TSX, "node_modules/other-platform": { version: "1.0.0", optional: true } }),
    "bin/npm": `#!/bin/sh\necho npm $1\nexit ${npmStatus}`,
    "bin/npm.cmd": `@echo npm %1\r\n@exit /b ${npmStatus}`,
    ...files,
  });
  const env = { ...process.env, PATH: path.join(root, "bin") };
  return spawnSync(process.execPath, [path.join(root, "scripts/bootstrap.js"), "start", "--data", "a b"], {
    env,
    encoding: "utf8",
  });
}

test("current dependencies are left alone, and the script gets its arguments", () => {
  expect(bootstrap(INSTALLED).stdout).toBe("ran --data a b\n");
});

test.each([
  ["an install that never finished", { "node_modules/.package-lock.json": undefined }],
  ["a changed version", { "package-lock.json": lock({ "node_modules/tsx": { version: "2.1.0" } }) }],
  ["a new package", { "package-lock.json": lock({ ...TSX, "node_modules/yaml": { version: "1.0.0" } }) }],
])("%s is installed first", (_, change) => {
  expect(bootstrap({ ...INSTALLED, ...change }).stdout).toMatch(/npm ci\s+ran/);
});

test("a failed install stops the command", () => {
  expect(bootstrap({}, { npmStatus: 1 })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("could not be installed"),
  });
});

test("a Node that is too old is named", () => {
  const { status, stderr } = bootstrap({ "package.json": `{ "type": "module", "engines": { "node": ">=100.1" } }` });
  expect([status, stderr]).toEqual([1, expect.stringContaining("needs Node 100.1 or later")]);
});

test("the lock file names no registry", () => {
  expect(Object.values(JSON.parse(read("package-lock.json")).packages).filter(({ resolved }) => resolved)).toEqual([]);
});
