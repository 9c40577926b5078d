import { parseStatBlocks } from "../../src/rules/index.ts";
import { medianOf, timed } from "./measure.js";

const FOUR = `Cave Lurker
Move: 90 feet/turn
Hit Dice: 3 + 1
Armor Class: 5
Treasure Type: C
Alignment: chaotic evil
Attacks: 2
Damage: 2-8 points each

It hangs from the roof, and drops on whoever carries the light.

Bog Imps (5): AC 7; MV 9"; HD 1-1; hp 4 each; #AT 1; D 1-4
3 Tomb Dogs (DX 13, AC 6, HD 2, hp 9, 7, 12, #AT 1, D 2-7)
Pit Ape: AC 6 [13], HD 4+1* (19hp), Att 2 x claw (1d4), 1 x bite (1d8+1), THAC0 15 [+4], MV 120' (40'), ML 8

`;

function reading(blocks, targetMs) {
  const page = FOUR.repeat(blocks / 4);
  const read = () => {
    if (parseStatBlocks(page).length !== blocks) throw new Error("The stat blocks were not all read.");
  };
  return {
    name: `Read ${blocks.toLocaleString("en")} pasted stat blocks`,
    targetMs,
    measure: () => medianOf(() => timed(read), { runs: 11, warmUp: 2 }),
  };
}

export default [reading(1000, 200), reading(8000, 1600)];
