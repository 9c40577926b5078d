// docs/reference/house-rules.md is made from what the product itself says. `npm run test:unit -- house-rules-page --update` remakes it.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { houseRules } from "../../src/rules/house-rules/catalogue.ts";
import { pack } from "./support/packs.js";

const { HOLMES } = JSON.parse(readFileSync(new URL("../../lang/en.json", import.meta.url)));
const entriesOf = (name) => pack(name).toSorted((a, b) => a.name.localeCompare(b.name, "en"));

const plain = (html) =>
  html
    .replace(/@UUID\[[^\]]*\]\{([^}]*)\}|<[^>]+>/g, (_markup, label = "") => label)
    .replace(/\{(\w+)\}/g, "$1")
    .replace(/\s+/g, " ")
    .trim();

/** Returns each paragraph or item that calls itself a ruling, and each item of a list that is headed as rulings. */
function rulingsIn(html) {
  const blocks = [...html.matchAll(/<(p|h2|ul|ol)>.*?<\/\1>/gs)].map(([block]) => block);
  const isRuling = (block = "") => /ruling/i.test(block);
  const isHeading = (block = "") => isRuling(block) && (block.startsWith("<h2") || plain(block).endsWith(":"));
  return blocks.flatMap((block, index) => {
    const isListed = isHeading(blocks[index - 1]);
    const items = block.match(/<li>.*?<\/li>/gs) ?? [block];
    return isHeading(block) ? [] : items.filter((item) => isListed || isRuling(item)).map(plain);
  });
}

function switches() {
  const rows = houseRules.map(({ id, category, categoryIsRuling }) => {
    const { name, sentence } = HOLMES.Rule[id];
    return `| ${name} (\`${id}\`) | ${category}${categoryIsRuling ? "?" : ""} | ${plain(sentence)} |`;
  });
  return ["| Rule | Letter | Does |", "| --- | --- | --- |", ...rows].join("\n");
}

function rulings() {
  return entriesOf("rules").flatMap(({ name, pages }) => {
    const lines = pages.flatMap((page) => {
      const found = rulingsIn(page.text.content).map((text) =>
        text.replace(/^This system's rulings?: (.)/, (_label, first) => first.toUpperCase()),
      );
      return found.length > 0 ? [`- **${page.name}**`, ...found.map((text) => `  - ${text}`)] : [];
    });
    return lines.length > 0 ? `### ${name}\n\n${lines.join("\n")}` : [];
  });
}

function ruledEntries() {
  return ["magic-items", "equipment", "spells", "monsters"].flatMap((pack) => {
    const names = entriesOf(pack).flatMap(({ name, system }) =>
      /ruling/i.test(system.description ?? system.notes) ? name : [],
    );
    return names.length > 0 ? `- \`${pack}\`: ${names.join("; ")}.` : [];
  });
}

test("the manual lists every switch and ruling as the product has them", async () => {
  const page = [
    "# House rules",
    "The rules in full are the journals of the Rules compendium, from which this page is made. **House Rules** in the settings has a switch for each, four presets, and the rulings' figures to correct. With a switch off, the book's rule applies.",
    "## Switches",
    "The letters are the series': **H** spells out Holmes, **E** is extra, **C** is for a campaign and **P** is Pandemonium. A question mark is a letter that the series does not give.",
    switches(),
    "## Left out",
    "The series has further rules whose figures were not to be found, so they are not played: attack priority by weapon, the list of mishaps on a critical miss, long weapons underground, a spear set against a charge, a shield wall's own benefit, a saving throw against death, and another way to raise a prime requisite. Its dice for finding hires were not found either, and that switch uses fixed numbers.",
    "## Rulings",
    "A ruling is this system's decision where the sources are silent, unclear or out of reach.",
    ...rulings(),
    "### Compendium entries",
    "These have figures or powers that are rulings, and say so on their sheets.",
    ruledEntries().join("\n"),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../docs/reference/house-rules.md");
});
