import { describe, expect, test } from "vitest";
import { formatDice } from "../../../src/rules/dice/index.ts";
import { isEmptyRoom, readContents } from "../../../src/rules/imports/key/contents.ts";
import { linkedRuns } from "../../../src/rules/imports/key/roll-links.ts";
import { pinNumber, readRoomKey } from "../../../src/rules/imports/key/room-key.ts";
import { monsterMatcher } from "../../../src/rules/monsters/match-name.ts";

const NAMES = ["Orc", "Goblin", "Ogre", "Skeleton", "Giant Rat", "Shadow", "Lizard Man", "Fire Beetle", "Harpy"];
const match = monsterMatcher(NAMES.map((name) => ({ name })));
const contentsOf = (text, title = "") => readContents({ title, text }, match);
const amount = ({ dice, times }) =>
  dice.count === 0 ? String(dice.bonus * times) : `${formatDice(dice)}${times > 1 ? `x${times}` : ""}`;
const labelsOf = (text) =>
  readRoomKey(text)
    ?.rooms.map(({ label }) => label)
    .join(" ") ?? null;

describe("rooms", () => {
  const ROOMS = [
    ["Porch", "Wet leaves cover the floor."],
    ["Guard Post", "Four goblins play at dice."],
    ["Well", "The rope has been cut."],
  ];
  const keyAs = (write, between = "\n\n") => ROOMS.map(([title, text], at) => write(at + 1, title, text)).join(between);

  test.each([
    (n, title, text) => `${n}. ${title}. ${text}`,
    (n, title, text) => `${n}) ${title}: ${text}`,
    (n, title, text) => `(${n}) ${title} — ${text}`,
    (n, title, text) => `Room ${n}: ${title}\n${text}`,
    (n, title, text) => `AREA ${n} - ${title}\r\n${text}`,
    (n, title, text) => `## ${n}. ${title}\n\n${text}`,
    (n, title, text) => `### Room ${n} ${title} ###\n${text}`,
    (n, title, text) => `**${n}. ${title}.** ${text}`,
    (n, title, text) => `**${n}.** ${title}. ${text}`,
    (n, title, text) => `${n}\\. **${title}**: ${text}`,
    (n, title, text) => `- **${n}: ${title}** ${text}`,
    (n, title, text) => `${n}\t${title}. ${text}`,
    (n, title, text) => `${n}.${title}\n${text}`,
  ])("read alike in layout %#, under a title and an introduction", (write) => {
    for (const between of ["\n", "\n\n"]) {
      const key = readRoomKey(`# The Salt Cellar\n\nSmugglers dug it.\n\n${keyAs(write, between)}`);
      expect(key).toEqual({
        title: "The Salt Cellar",
        introduction: "Smugglers dug it.",
        rooms: ROOMS.map(([title, text], at) => ({ label: `${at + 1}`, pins: [`${at + 1}`], title, text })),
      });
    }
  });

  test.each([
    ["letters", "A. PORCH. Wet.\nB. HALL. Dry.\nC. WELL. Deep.", "A B C"],
    [
      "parts of rooms",
      "11. Hall. Dry.\n12. Cells. Two.\n12a Left cell. Straw.\n12b. Right cell.\n13. Well.",
      "11 12 12a 12b 13",
    ],
    ["a series", "A1. Porch.\nA2. Hall.\nB1. Well.\nB2. Pit.", "A1 A2 B1 B2"],
    ["gaps and a range", "1. Porch.\n2-4. Cells.\n7. Well.\n8. Pit.", "1 2-4 7 8"],
    ["a level before each number", "3-1. Porch.\n3-2. Hall.\n3-3. Well.\n3-4. Pit.", "3-1 3-2 3-3 3-4"],
    ["mixed marks", "1. Porch.\n2) Hall.\nRoom 3: Well.\n4. Pit.", "1 2 3 4"],
    ["one room", "1. Porch. Wet leaves cover the floor.", "1"],
    ["a short list in a room", "1. Porch.\n2. Hall.\n3. Study. Books:\n1. Herbs\n2. Stars\n4. Well.", "1 2 3 4"],
    [
      "a list that ends at its room's number",
      "1. Porch.\n2. Study. Books:\n1. Herbs\n2. Stars\n3. Well.\n4. Pit.",
      "1 2 3 4",
    ],
    [
      "a list that runs past its room's number",
      "1. Porch.\n2. Pool.\n1. Hot\n2. Cold\n3. Sweet\n4. Sour\n3. Well.\n4. Pit.",
      "1 2 3 4",
    ],
    ["a list in the first room", "1. Porch. Levers:\n1. Up\n2. Down\n3. Out\n2. Hall.\n3. Well.", "1 2 3"],
    ["a table in the last room", "1. Porch.\n2. Pool. Roll 1d4:\n1. Hot\n2. Cold\n3. Sweet\n4. Sour", "1 2"],
    ["a table of ranges", "1. Porch.\n2. Pool. Roll 1d6:\n1-2 Hot\n3-4 Cold\n5-6 Sour\n3. Well.", "1 2 3"],
    ["rumors on top", "Rumors:\n1. Gold\n2. Ghosts\n\n1. Porch.\n2. Hall.\n3. Well.\n4. Pit.", "1 2 3 4"],
    [
      "a long table on top",
      "Wandering monsters (d6)\n1. A\n2. B\n3. C\n4. D\n5. E\n6. F\n\n1. Porch.\n2. Hall.\n3. Well.",
      "1 2 3",
    ],
    ["a list under headings", "## 1. Porch\n1. Up\n2. Down\n3. Out\n4. In\n## 2. Hall\nDry.", "1 2"],
    ["a count that starts a line", "1. Porch.\n2 Goblins (AC 6, HD 1)\n2. Hall.\n3 Orcs: AC 7, HD 1", "1 2"],
    [
      "a wrapped number",
      "1. Porch. A chute in the floor leads to room\n2. It is greased.\n2. Hall.\n3. Well.",
      "1 2 3",
    ],
    ["a sum that starts a line", "1. Porch.\n1.200 gp lie here.\n2. Hall.", "1 2"],
    ["two levels", "Level 1\n1. Porch.\n2. Hall.\n3. Stairs.\nLevel 2\n1. Landing.\n2. Crypt.", "1 2 3 1 2"],
    ["no numbers", "Goblin: AC 6, HD 1", null],
    ["numbered stat blocks", "1. Goblin: AC 6, HD 1\n2. Orc\nAC 7, HD 1", null],
    ["counted stat blocks", "2 Goblins: AC 6, HD 1\n3 Orcs: AC 7, HD 1", null],
    ["a monster's powers", "Ghast\nAC 4, HD 4\n1. Stench\n2. Paralysis", null],
    ["a character's gear", "Bo, fighter\nStr 15 Int 9 Wis 8\n1. Sword\n2. Rope", null],
    ["numbered characters", "1. Bo, fighter 2\nStr 15 Int 9 Wis 8\n2. Al, thief 1, Str 9 Int 9 Wis 8", null],
  ])("%s", (_name, text, labels) => {
    expect(labelsOf(text)).toBe(labels);
  });

  test("wrapped lines are joined, and a list keeps its lines", () => {
    const text =
      "1. HALL. Behind the long table wait three gob-\nlins, who have between them a sack of\n200 gp and these:\n- a key\n- a cheese";
    expect(readRoomKey(text).rooms[0].text).toBe(
      "Behind the long table wait three goblins, who have between them a sack of 200 gp and these:\n- a key\n- a cheese",
    );
  });

  test("a pin's label gives the number of its room", () => {
    const labels = ["12", "012", "Room 12: Well", "12A", "12. Well", "b", "B2", "Stairs", "A door", ""];
    const [lettered] = readRoomKey("B. Hall. Dry.").rooms[0].pins;
    expect(labels.map(pinNumber)).toEqual(["12", "12", "12", "12a", "12", lettered, "B2", "", "", ""]);
  });
});

describe("monsters", () => {
  const monstersOf = (text, title) =>
    contentsOf(text, title)
      .monsters.filter(({ isPresent }) => isPresent)
      .map(({ count, entry, block }) => `${amount(count)} ${entry?.name ?? `[${block.name}]`}`)
      .join(", ");

  test.each([
    ["Four goblins play at dice.", "4 Goblin"],
    ["6 GIANT RATS and 2 lizard men.", "6 Giant Rat, 2 Lizard Man"],
    ["It holds 2d4 orcs, and a dozen skeletons.", "2d4 Orc, 12 Skeleton"],
    ["2-8 fire beetles glow here.", "2d4 Fire Beetle"],
    ["Encounter: Rats, Giant (7)", "7 Giant Rat"],
    ["Contains 5 Ogres- 17, 20. Orc 2d4.", "5 Ogre, 2d4 Orc"],
    ["A shelf: 1 orc tooth, 1 ogre thumb.", ""],
    ["Harpies x3", "3 Harpy"],
    ["Three hungry orc guards and a pair of ogres.", "3 Orc, 2 Ogre"],
    ["An ogre sleeps by the fire.", "1 Ogre"],
    ["3 orcs eat. The 3 orcs are drunk. Two more orcs keep watch.", "3 Orc, 2 Orc"],
    ["6 orcs (hp 6, 6, 5, 5, 3, 3) wait.", "6 [Orc]"],
    ["Four skeletons rise.\n\n4 Skeletons (AC 7; HD 1; hp 6, 4, 1, 1; #AT 1; D 1-6)", "4 [Skeletons]"],
    ["Five goblins lurk.\n\nGoblin: AC 6, HD 1-1, #AT 1, D 1-6", "5 [Goblin]"],
    ["3 Bog Imps (AC 7, HD 1, D 1-4) and 2 orcs.", "3 [Bog Imps], 2 Orc"],
    ["1d4 Bog Imps (AC 7, HD 1, D 1-4)", "1d4 [Bog Imps]"],
    ["A skeleton lies in a shadow, by 2 orc helmets and 3 dead goblins.", ""],
    ["A mural of six ogres. Four goblins lie dead. 10 feet beyond orcs have dug.", ""],
    ["The gong brings the 4 orcs from room 5.", ""],
    ["There is a 1 in 6 chance that 2 ogres are visiting.", ""],
    ["Roll 1d4:\n1. 2 orcs\n2. 3 goblins", ""],
    ["The door (hp 20) is stuck.", ""],
  ])("%s", (text, expected) => {
    expect(monstersOf(text).replace("[orcs]", "[Orc]")).toBe(expected);
  });

  test("a block with no name takes the room's, and monsters elsewhere are flagged", () => {
    expect(monstersOf("AC 5, HD 3, #AT 1, D 1-8", "Mud Thing")).toBe("1 [Mud Thing]");
    expect(contentsOf("The gong brings the 4 orcs from room 5.").flags).toMatchObject([{ values: { text: "4 orcs" } }]);
  });
});

describe("treasure", () => {
  function treasureOf(text) {
    const { terms, valuables, flags } = contentsOf(text);
    return [
      ...terms.map((term) => `${amount(term.amount)} ${term.coin ?? term.word}`),
      ...valuables.map(({ name, treasure, quantity, worth, isEach }) => {
        const gold = amount({ ...worth, times: worth.times / 50 });
        return `${amount(quantity)} ${name} (${treasure}) ${isEach && amount(quantity) !== "1" ? "at" : "for"} ${gold}`;
      }),
      ...flags.map(({ key }) => `?${key.split(".").at(-1)}`),
    ].join(", ");
  }

  test.each([
    ["A chest holds 1,200 gp.", "1200 gp"],
    ["A chest holds 1.200 gp and 1 500 SP.", "1200 gp, 1500 sp"],
    ["Treasure: 3d6 sp, 40cp, 1d6 x 100 g.p., 5 pp", "3d6 sp, 40 cp, 1d6x100 gp, 5 pp"],
    ["Two hundred silver pieces and 30 gold.", "200 sp, 30 gp"],
    ["100 gp,200 sp", "100 gp, 200 sp"],
    ["A sack (300 ep) and coins worth 20 gp.", "300 ep, 20 gp"],
    ["2 gems worth 50 gp each", "2 Gems (gem) at 50"],
    ["It hides 90 sp and three small rubies (100 gp each).", "90 sp, 3 Small rubies (gem) at 100"],
    ["Treasure: 500 gp; 4 x 50 gp gems", "500 gp, 4 Gems (gem) at 50"],
    ["There are 100 gp in each of three chests.", "300 gp, ?each"],
    ["1d4 pearls, each worth 100 gp.", "1d4 Pearls (gem) at 100"],
    ["A 500 gp emerald and two 50 gp gems.", "1 Emerald (gem) for 500, 2 Gems (gem) at 50"],
    ["She wears a gold ring set with 3 opals, worth 1,000 gp.", "1 Gold ring (jewelry) for 1000"],
    [
      "A silver cup (20 gp), a necklace valued at 300 gp and 8 gp.",
      "8 gp, 1 Silver cup (art) for 20, 1 Necklace (jewelry) for 300",
    ],
    ["3 gems worth 10, 50 and 100 gp.", "1 Gems (gem) for 10, 1 Gems (gem) for 50, 1 Gems (gem) for 100"],
    ["2 gems (50 gp, 100 gp)", "1 Gems (gem) for 50, 1 Gems (gem) for 100"],
    ["4 gems worth 200 gp in all.", "4 Gems (gem) for 200"],
    ["Old rugs (4 worth 50 gp each).", "4 Rugs (art) at 50"],
    ["4 gems worth 200 gp.", "4 Gems (gem) for 200, ?together"],
    ["400 sp, 5 gems and 1 piece of jewelry.", "5 gems, 1 jewelry, 400 sp"],
    ["4 orcs. Each carries 2d6 sp and 3 cp.", "2d6x4 sp, 12 cp, ?each, ?each"],
    ["5 orcs. Here are 30 sp, 12 gp and two opals worth 50 gp each.", "30 sp, 12 gp, 2 Opals (gem) at 50"],
    ["5 orcs. 2 opals worth 50 gp each and 30 sp.", "30 sp, 2 Opals (gem) at 50"],
    ["5 orcs, each in mail, guard 30 sp.", "30 sp"],
    ["She offers 100 gp for her ring.", "?mentioned"],
    ["There is a 50 gp reward.", "?mentioned"],
    ["Ale costs 2 sp. The till holds 14 sp.", "14 sp, ?mentioned"],
    ["The offering bowl holds 12 cp.", "12 cp"],
    ["Roll 1d4:\n1. 20 gp\n2. Nothing", "?mentioned"],
    ["2 gold candlesticks stand on a copper tray. A silver coin is nailed up.", "1 sp"],
  ])("%s", (text, expected) => {
    expect(treasureOf(text)).toBe(expected);
  });
});

test.each([
  ["Dust and cobwebs. No traps or treasure.", true],
  ["Empty. Treasure: None.", true],
  ["A covered pit.", false],
  ["Save vs. poison or sleep.", false],
  ["20 gp", false],
  ["2 orcs", false],
  ["Giant rats nest here.", false],
  ["Dust. See also: @UUID[JournalEntry.d2rs8Orc5D0gHZ9d.JournalEntryPage.1dExKHLwJwLfayr5]", true],
  ["Dust. @Embed[JournalEntry.d2rs8Orc5D0gHZ9d]{An old map}", true],
  ["Dust. @UUID[JournalEntry.1dExKHLwJwLfayr5]{Two orcs}", false],
  ["Dust. @Actor[Orc]", false],
])("a room of “%s” is empty: %s", (text, isEmpty) => {
  expect(isEmptyRoom(text, match)).toBe(isEmpty);
});

test.each([
  ["Save vs. Poison or take 2d6 damage.", ["save poison", "damage 2d6"]],
  ["A saving throw versus dragon breath halves 3-18 points of fire damage.", ["save breath", "damage 3d6 fire"]],
  [
    "Make a wands save, or save v paralysis; 1d4 + 1 damage, then 2 hp damage.",
    ["save wand", "save stone", "damage 1d4+1", "damage 2"],
  ],
  ["Save F1. It saves the day, with +1 damage.", []],
])("links in “%s”", (text, commands) => {
  const runs = linkedRuns(text);
  expect(runs.flatMap(({ command }) => command || [])).toEqual(commands);
  expect(runs.map((run) => run.text).join("")).toBe(text);
});
