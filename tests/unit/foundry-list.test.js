import { expect, test } from "vitest";
import { listFiles, readText } from "../../scripts/build/files.ts";
import { PROJECT_ROOT } from "../../scripts/command.ts";
import { withCompiler } from "../../scripts/compiler.ts";

const ROOT = String.raw`(?:foundry|CONFIG|CONST)(?:\s*\??\.\w+)`;
const PATH = new RegExp(String.raw`(?<![\w./"-])${ROOT}+`, "g");
const UNPACKED = new RegExp(String.raw`const \{([^}]+)\} = (${ROOT}*);`, "g");
const HOOK = /Hooks\.(?:on|once)\(\s*"(?!holmes\.)([\w.-]+)"/g;
/** The name of a document hook, as written in a file that listens for a list of hooks. */
const LISTED_HOOK =
  /"((?:preC|c)reate|(?:preU|u)pdate|(?:preD|d)elete)(Actor|Item|Token|Scene|Wall|Ambient|Combat|Active|Chat|Macro|User|Region)\w*"/g;

const found = (text, pattern) => [...text.matchAll(pattern)];

function usedIn(code) {
  const listed = /Hooks\.(?:on|once)\(\w/.test(code) ? found(code, LISTED_HOOK) : [];
  return [
    ...found(code, PATH).map(([path]) => path.replace(/[\s?]/g, "")),
    ...found(code, UNPACKED).flatMap(([, names, path]) =>
      found(names, /(?:^|,)\s*(\w+)/g).map(([, name]) => `${path}.${name}`),
    ),
    ...found(code, HOOK).map(([, hook]) => hook),
    ...listed.map(([quoted]) => quoted.slice(1, -1)),
  ];
}

/** Writes out the page's shorthand, in which `a.{b, c}` stands for `a.b` and `a.c`. */
function expand(name) {
  const [group, choices] = /\{([^}]*)\}/.exec(name) ?? [];
  return group ? choices.split(/,\s*/).flatMap((choice) => expand(name.replace(group, choice))) : [name];
}

/** Returns the uses of Foundry that the page omits. A name covers its members, and the namespaces that lead to it. */
function missingFrom(page, code) {
  const names = found(page, /`([^`]+)`/g).flatMap(([, name]) => expand(name));
  const covers = (name, use) => `${name}.`.startsWith(`${use}.`) || (name.includes(".") && use.startsWith(`${name}.`));
  return usedIn(code).filter((use) => !names.some((name) => covers(name, use)));
}

/** These options strip types and comments, which touch nothing in Foundry. */
const compilerOptions = { removeComments: true };
const sources = withCompiler((compiler) =>
  listFiles(PROJECT_ROOT, "src")
    .filter((file) => /(?<!\.d)\.ts$/.test(file))
    .map((file) => ({ file, text: readText(PROJECT_ROOT, file) }))
    .filter(({ text }) => usedIn(text).length > 0)
    .map(({ file, text }) => ({ file, code: compiler.transpileModule(text, { compilerOptions }).outputText })),
);

test("docs/development/foundry.md lists every hook and every path into Foundry that the source uses", () => {
  const page = readText(PROJECT_ROOT, "docs/development/foundry.md");
  const missing = sources.flatMap(({ file, code }) => missingFrom(page, code).map((use) => `${use} in ${file}`));
  expect(sources.length).toBeGreaterThan(0);
  expect([...new Set(missing)]).toEqual([]);
});

test("a use is found however it is written", () => {
  const code = `
    const { randomID, debounce } = foundry.utils;
    CONFIG.Actor.documentClass.create(CONST.USER_ROLES.PLAYER);
    Hooks.once("ready", go);
    Hooks.on("holmes.action", go);
    for (const hook of ["createWall", "deleteWall"]) Hooks.on(hook, go);`;
  const page = "`foundry.utils.randomID`, `CONFIG.{Actor, Item}.documentClass`, `{create, update}Wall`";
  expect(missingFrom(page, code)).toEqual(["CONST.USER_ROLES.PLAYER", "foundry.utils.debounce", "ready", "deleteWall"]);
});
