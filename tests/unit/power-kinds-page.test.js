// docs/reference/power-kinds.md is made from the record of kinds. `npm run test:unit -- power-kinds-page --update` remakes it.
import "./support/globals.js";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { powerFields } from "../../src/data/powers.ts";
import { fitsList, kindOf, powerTypes } from "../../src/rules/powers/record.ts";

const { HOLMES } = JSON.parse(readFileSync(new URL("../../lang/en.json", import.meta.url)));
const fieldsOf = (type) => Object.keys(powerFields(type));

function table(suits) {
  const rows = powerTypes()
    .filter((type) => suits(kindOf({ type }).role, type))
    .toSorted()
    .map((type) => {
      const { name, hint } = HOLMES.Power[type];
      const fields = fieldsOf(type).map((field) => `\`${field}\``);
      return `| ${name} | \`${type}\` | ${hint} | ${fields.join(", ")} |`;
    });
  return ["| Power | `type` | Does | Fields |", "| --- | --- | --- | --- |", ...rows].join("\n");
}

test("every kind of power has a name, a hint and a label for each field", () => {
  const lacking = powerTypes().flatMap((type) => [
    ...["name", "hint"].filter((key) => !HOLMES.Power[type]?.[key]).map((key) => `Power.${type}.${key}`),
    ...fieldsOf(type).flatMap((field) => (HOLMES.Field[field] ? [] : `Field.${field}`)),
  ]);
  expect(lacking).toEqual([]);
  expect(Object.keys(HOLMES.Power).toSorted()).toEqual(powerTypes().toSorted());
});

test("the manual lists every kind of power as the product has it", async () => {
  const page = [
    "# Kinds of power",
    "This page is made from the item sheet's own words. [Make your own](../creations.md) says how they fit together.",
    "## Activation",
    table((role) => role === "activation"),
    "## Effects",
    table((role) => role === "effect"),
    "## Traits that can be lent",
    table((role, type) => role === "trait" && fitsList(type, "traits")),
    "## Traits of an item",
    table((role, type) => role === "trait" && !fitsList(type, "traits")),
  ];
  await expect(`${page.join("\n\n")}\n`).toMatchFileSnapshot("../../docs/reference/power-kinds.md");
});
