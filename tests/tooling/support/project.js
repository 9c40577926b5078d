import { symlinkSync } from "node:fs";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { stringify } from "yaml";
import { buildPackage } from "../../../scripts/build/package.ts";
import { PROJECT, tempFolder } from "./folders.js";

export const id = (name) => name.padEnd(16, "0");
export const ROPE = `Compendium.holmes.gear.Item.${id("rope")}`;
export const OGRE = `Compendium.holmes.monsters.Actor.${id("ogre")}`;

export const rope = { _id: id("rope"), name: "Rope", type: "gear", img: "systems/holmes/icons/rope-coil.svg" };
export const ogre = { _id: id("ogre"), name: "Ogre", type: "monster", img: "systems/holmes/icons/ogre.svg" };
export const lang = { TYPES: { Actor: { monster: "Monster" }, Item: { gear: "Gear" } } };

const PACKS = { gear: "Item", monsters: "Actor", rules: "JournalEntry", maps: "Scene", sample: "Adventure" };
export const manifest = {
  id: "holmes",
  version: "1.2.3",
  license: "LICENSE",
  readme: "README.md",
  compatibility: { minimum: "13.347" },
  esmodules: ["holmes.js"],
  styles: [{ src: "holmes.css" }],
  languages: [{ lang: "en", path: "lang/en.json" }],
  documentTypes: { Actor: { monster: {} }, Item: { gear: {} } },
  packs: Object.entries(PACKS).map(([name, type]) => ({ name, type, path: `packs/${name}` })),
};

const SMALLEST_SYSTEM = {
  "system.json": manifest,
  LICENSE: "MIT",
  "README.md": "# Holmes",
  "lang/en.json": lang,
  "styles/holmes.css": ".holmes { color: navy }",
  "src/holmes.ts": "console.log('ready');",
  "src/data/index.ts": `
    const { NumberField, StringField } = foundry.data.fields;
    class Gear extends foundry.abstract.TypeDataModel {
      static defineSchema() {
        return {
          quantity: new NumberField({ required: true, integer: true, min: 0, initial: 1 }),
          size: new StringField({ required: true, choices: ["small", "large"], initial: "small" }),
          description: new StringField({ required: true }),
        };
      }
    }
    class Monster extends foundry.abstract.TypeDataModel {
      static defineSchema() {
        return { hp: new NumberField({ required: true, min: 0, initial: 4 }) };
      }
    }
    export const dataModels = { Actor: { monster: Monster }, Item: { gear: Gear } };`,
  "packs/gear/rope.yml": rope,
  "packs/monsters/ogre.yml": ogre,
};

/** A small valid system, with `files` laid over it. Objects are written as YAML or JSON. */
export function project(files = {}) {
  const texts = Object.entries({ ...SMALLEST_SYSTEM, ...files }).map(([name, content]) => {
    if (typeof content !== "object") return [name, content];
    return [name, name.endsWith(".yml") ? stringify(content) : JSON.stringify(content)];
  });
  const root = tempFolder(Object.fromEntries(texts));
  symlinkSync(path.join(PROJECT, "node_modules"), path.join(root, "node_modules"), "junction");
  return root;
}

export function build(files, outDir = tempFolder()) {
  return buildPackage(project(files), outDir);
}

/** The lines of a failed build's report. */
export async function faultsOf(files) {
  const report = await build(files).then(
    () => "",
    (error) => error.message,
  );
  if (!report.startsWith("The build failed")) throw new Error(`Expected a report of faults, and got: ${report}`);
  return report.split("\n  ").slice(1);
}

/** A built pack's records, by key. */
export async function readPack({ folder }, name) {
  const pack = new ClassicLevel(path.join(folder, "packs", name), { valueEncoding: "json", createIfMissing: false });
  const records = await pack.iterator().all();
  await pack.close();
  return Object.fromEntries(records);
}
