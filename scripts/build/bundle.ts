import { stripVTControlCharacters } from "node:util";
import { build, mergeConfig } from "vite";
import config from "../../vite.config.ts";
import { messageOf } from "../command.ts";
import type { Faults } from "./faults.ts";

/** Writes holmes.js, its lazy chunks, holmes.css and the fonts. */
export async function bundle(root: string, outDir: string, faults: Faults): Promise<void> {
  try {
    await build(
      mergeConfig(config, { root, configFile: false, logLevel: "warn", build: { outDir, emptyOutDir: false } }),
    );
  } catch (error) {
    faults.add("Vite", stripVTControlCharacters(messageOf(error)));
  }
}
