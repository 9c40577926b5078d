import { expect, onTestFinished, test } from "vitest";
import { listFiles, readText } from "../../scripts/build/files.ts";
import { PROJECT_ROOT } from "../../scripts/command.ts";
import { goneUnannounced, imagesIn, presentSurface, releasedImages, releasedSurface } from "../fixtures/surface.js";
import { openEncounter } from "./support/encounter.js";
import { openTable, PACKAGE_DIR } from "./support/table.js";

const KINDS = ["call", "export", "field", "flag", "hook", "option", "path", "rule", "setting", "status", "uuid"];

test("a released name goes only with a word in the changelog, and the API page names each call, hook, setting and status", async () => {
  const table = await openTable();
  onTestFinished(() => table.close());
  const present = new Set(await presentSurface(await table.join("Referee")));
  const released = releasedSurface();
  expect([...new Set(released.map((line) => line.split(" ")[0]))]).toEqual(KINDS);
  expect(goneUnannounced(released, present)).toEqual([]);

  const manual = readText(PROJECT_ROOT, "docs/api.md");
  const isNamed = (name) => new RegExp(`\`(game\\.)?(holmes\\.)?${name}[\`(]`).test(manual);
  const named = [...present].filter((line) => /^(call|export|hook|setting|status) /.test(line));
  expect(named.filter((line) => !isNamed(line.split(" ")[1]))).toEqual([]);
});

test("every image that a release had, or that a saved world points at, is still in the package", () => {
  const saved = listFiles(PROJECT_ROOT, "tests/fixtures/worlds").flatMap((file) =>
    readText(PROJECT_ROOT, file).match(/systems\/holmes\/(icons|assets)\/[\w./-]+/g),
  );
  const shipped = new Set(imagesIn(PACKAGE_DIR));
  expect(releasedImages().length).toBeGreaterThan(600);
  expect([...releasedImages(), ...saved].filter((image) => !shipped.has(image))).toEqual([]);
});

test("a removal is announced only by a row under Removed that names the thing and its owner", () => {
  const changelog = `### Upgrade steps\n| \`rest\` | Asks |\n### Removed\n| \`item\` of \`game.holmes.parry\` | Use \`sip\` |`;
  const released = ["option parry item", "option sip item", "call rest", "call sip", "option parry it", "call trip"];
  expect(goneUnannounced(released, ["call trip"], changelog)).toEqual(released.slice(1, -1));
});

test("an option takes a token on the canvas, its document or its UUID, as the declarations say", async () => {
  const { referee } = await openEncounter(14);
  const { uuid, sent } = await referee.evaluate(async () => {
    const sent = [];
    Hooks.on("holmes.preAction", ({ options }) => {
      sent.push(options.holder);
      return false;
    });
    const { object, uuid } = canvas.scene.tokens.getName("Mandykin");
    for (const holder of [object, object.document, uuid]) await game.holmes.appraise({ holder });
    return { uuid, sent };
  });
  expect(sent).toEqual([uuid, uuid, uuid]);
});
