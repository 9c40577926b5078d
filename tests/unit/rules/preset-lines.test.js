import { expect, test } from "vitest";
import { categories, houseRules } from "../../../src/rules/house-rules/catalogue.ts";
import { presetAdds } from "../../../src/rules/house-rules/presets.ts";
import { presetSwitches } from "../../../src/rules/house-rules/ruleset.ts";

test("a preset's line names only rules that it is the first to turn on", () => {
  const firstWith = (id) => categories.find((last) => presetSwitches(last)[id]);
  for (const last of categories) {
    const added = houseRules.map(({ id }) => id).filter((id) => firstWith(id) === last);
    expect(added, last).toEqual(expect.arrayContaining(presetAdds(last).examples));
    expect(presetAdds(last).count, last).toBe(added.length);
  }
});

test("the first preset's line names every rule that it turns on", () => {
  expect(presetAdds("H").examples).toHaveLength(presetAdds("H").count);
});
