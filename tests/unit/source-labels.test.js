import { expect, test } from "vitest";
import { withoutSourceLabels } from "../../src/apps/cards/labels.ts";
import { pack } from "./support/packs.js";
import { english, sourceIn } from "./support/texts.js";

const LABEL = /ruling|unconfirmed/i;

test("no spell's text keeps a source label on a card", () => {
  const texts = pack("spells").map(({ system }) => system.description);
  expect(texts.filter((text) => LABEL.test(text))).not.toEqual([]);
  expect(texts.map(withoutSourceLabels).filter((text) => LABEL.test(text))).toEqual([]);
});

test.each([
  ["<p>It burns. The range is unconfirmed.</p>", "<p>It burns.</p>"],
  ["<p>It burns.</p><p>The figures are this system's ruling.</p>", "<p>It burns.</p>"],
  ["<p>It is this system's ruling that walls stop it.</p>", "<p>Walls stop it.</p>"],
  ["<p>The ruling council forbids it.</p>", "<p>The ruling council forbids it.</p>"],
])("%s is shown as %s", (text, shown) => {
  expect(withoutSourceLabels(text)).toBe(shown);
});

test("the rules, which word every card, use no text that has a source label", () => {
  const labelled = [...english].filter(([, text]) => LABEL.test(text)).map(([key]) => `HOLMES.${key}`);
  const source = ["rules", "engine", "actions", "apps/cards"].map(sourceIn).join("\n");
  expect(source).toContain('"HOLMES.Verdict.hit"');
  expect(labelled).toContain("HOLMES.Provenance.ruling");
  expect(labelled.filter((key) => source.includes(`"${key}"`))).toEqual([]);
});
