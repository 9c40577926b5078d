import { readFile } from "node:fs/promises";
import { startHost } from "./server/index.js";

const read = (name) => readFile(new URL(`./preview/${name}`, import.meta.url), "utf8");

/** The development preview: the stand-in, with the sample encounter laid out. */
export async function startPreview({ packageDir, port = 0, generation = 14 }) {
  const pages = { "/": await read("index.html"), "/sample-table.js": await read("sample-table.js") };
  const { url, close } = await startHost({ packageDir, port, generation, pages, scripts: ["/sample-table.js"] });
  return { url, close };
}
