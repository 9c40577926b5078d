import { expect, test } from "vitest";
import { violations } from "./support/accessibility.js";
import { button, giveItem, giveTo, lastCard, openEncounter, textOf } from "./support/encounter.js";

const SPELLS = "Compendium.holmes.spells.Item";

const act = (referee, action, name, item, targets = []) =>
  referee.evaluate(
    async (given) => {
      const tokens = (names) => names.map((each) => canvas.scene.tokens.getName(each));
      const options = { actors: tokens([given.name]), item: given.item, targets: tokens(given.targets) };
      return (await game.holmes[given.action](options)).refusal;
    },
    { action, name, item, targets },
  );

async function readSpell(page) {
  await lastCard(page).locator(".holmes-spell-text summary").click();
  const prose = lastCard(page).locator(".holmes-prose");
  await prose.locator("p").first().waitFor();
  return textOf(prose);
}

test("anyone reads a used-up scroll's text from its card, less its secrets, but not an unidentified item's", async () => {
  const { table, referee, player } = await openEncounter(14);
  await giveTo(referee, "Referee", "Phenster");
  const description = '<p>A wall of air.</p><section class="secret"><p>It hums.</p></section>';
  const scroll = await giveItem(referee, "Phenster", `${SPELLS}.shield0000000000`, { heldAs: "scroll", description });
  expect(await act(referee, "cast", "Phenster", scroll)).toBe(null);
  await table.settle();
  expect(await textOf(lastCard(player).locator("summary"))).toBe("Caster only · 2 turns");
  expect(await readSpell(player)).toBe("A wall of air.");
  expect(await violations(player, ".chat-log .holmes-card")).toEqual([]);

  const held = { type: "spell", name: "Shield", identity: "shield0000000000", mostTargets: 0 };
  const powers = [
    {
      type: "activated",
      spends: "nothing",
      effects: [{ ...held, powers: [{ type: "boon", duration: "1d4", perLevel: true }] }],
    },
  ];
  const ring = await giveItem(referee, "Phenster", "Compendium.holmes.magic-items.Item.ringWaterWalking", { powers });
  await act(referee, "useMagic", "Phenster", ring);
  await table.settle();
  expect(await textOf(lastCard(player))).toContain("The spell is Shield. Caster only · 1d4 rounds a level");
  expect(await readSpell(player)).toMatch(/armor class/i);

  await referee.evaluate(async (item) => void (await game.holmes.conceal({ item })), ring);
  await act(referee, "useMagic", "Phenster", ring);
  await table.settle();
  expect(await player.locator(".holmes-spell-text").count()).toBe(1);
});

test("a fire ball on a hundred is one short card, which undoes", async () => {
  const { table, referee, press } = await openEncounter(14);
  const names = await referee.evaluate(async () => {
    const ogre = canvas.scene.tokens.getName("Ogre").toObject();
    const crowd = Array.from({ length: 100 }, (_, index) => ({ ...ogre, name: `Ogre ${index + 1}` }));
    return (await canvas.scene.createEmbeddedDocuments("Token", crowd)).map(({ name }) => name);
  });
  const spell = await giveItem(referee, "Phenster", `${SPELLS}.fireBall00000000`, { memorised: 1 });
  expect(await act(referee, "cast", "Phenster", spell, names)).toBe(null);
  await table.settle();
  const card = lastCard(referee);
  expect(await textOf(card.locator(".holmes-spell-text summary"))).toBe("Range 240 feet · 20-foot radius · Instant");
  expect(await textOf(card.locator(".holmes-crowd > summary"))).toMatch(/^([\w ]+: \d+ ){2}Save: Spell or staff$/);
  expect((await card.boundingBox()).height).toBeLessThan(450);
  await card.locator(".holmes-crowd > summary").click();
  expect(await card.locator(".holmes-crowd .holmes-line:visible").count()).toBe(100);
  expect(await card.locator(".holmes-crowd .holmes-line .holmes-throw").count()).toBe(100);
  await press(button(card, "Undo"));
  expect(await card.getAttribute("data-state")).toBe("undone");
});
