import { readdirSync, readFileSync } from "node:fs";

const root = new URL("../../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");

const flatten = (tree, path) =>
  Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? [[`${path}${name}`, value]] : flatten(value, `${path}${name}.`),
  );

/** Each English text, by its key without `HOLMES.`. */
export const english = new Map(flatten(JSON.parse(read("lang/en.json")).HOLMES, ""));

/** Returns the code in a folder of `src/`, as one text. */
export const sourceIn = (folder) =>
  readdirSync(new URL(`src/${folder}`, root), { recursive: true })
    .filter((path) => path.endsWith(".ts"))
    .map((path) => read(`src/${folder}/${path}`))
    .join("\n");
