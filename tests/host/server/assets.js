import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";

const clientFile = (name) => fileURLToPath(new URL(`../client/${name}`, import.meta.url));
const STYLES = ["base", "windows", "sidebar", "board"];

/** This icon stands for any of Foundry's own, none of which is here. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">
<rect width="100" height="100" rx="12" fill="#59616e"/><path d="M50 24 76 50 50 76 24 50z" fill="#d5d9e0"/></svg>`;

/** A transparent page is laid out and takes clicks as ever, but costs nothing to draw. */
const WARM_HEAD = '<style>html { opacity: 0 }</style><script src="/host/templates.js"></script>';

const BLANK_GIF = "R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7";

/**
 * Returns a blank GIF of an SVG's size. Chromium makes a whole document of each SVG image, and visits every one after
 * each task, so a page that has shown hundreds of icons runs several times slower.
 */
export function blankImageFor(svg) {
  const gif = Buffer.from(BLANK_GIF, "base64");
  const [tag] = String(svg).match(/<svg[^>]*>/);
  const side = (name) => Number(tag.match(new RegExp(` ${name}="(\\d+)"`))[1]);
  gif.writeUInt16LE(side("width"), 6);
  gif.writeUInt16LE(side("height"), 8);
  return gif;
}

let assets;

/** Returns the client's files by name. A process bundles the modules once, which makes each page start much sooner. */
export function clientAssets() {
  return (assets ??= bundle());
}

async function bundle() {
  const [{ build }, { COMPILE_ON_LOAD }] = await Promise.all([import("vite"), import("../../../vite.config.ts")]);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: clientFile("main.js"), formats: ["es"] },
      // The benchmark of the first action would otherwise time the compiling of the stand-in.
      rolldownOptions: { output: { keepNames: true, postBanner: COMPILE_ON_LOAD } },
    },
  });
  const styles = await Promise.all(STYLES.map((name) => readFile(clientFile(`styles/${name}.css`), "utf8")));
  return new Map([
    ["client.js", output[0].code],
    ["client.css", `@layer reset, variables, elements, blocks, applications, system, modules;\n${styles.join("\n")}`],
    ["handlebars.js", await readFile(createRequire(import.meta.url).resolve("handlebars/dist/handlebars.min.js"))],
  ]);
}

/** Each template's compiled form, by its text. A test's own package has mostly the templates of the usual one. */
const compiled = new Map();

function precompile(text) {
  if (!compiled.has(text)) compiled.set(text, Handlebars.precompile(text, { preventIndent: true }));
  return compiled.get(text);
}

/** Returns a script that holds each of the package's templates, compiled as the client would compile it. */
export function precompileTemplates({ manifest, files }) {
  const entries = [...files]
    .filter(([name]) => name.endsWith(".hbs"))
    .map(([name, text]) => {
      const path = JSON.stringify(`systems/${manifest.id}/${name}`);
      return `${path}: ${precompile(String(text))}`;
    });
  return `globalThis.precompiledTemplates = {${entries.join(",\n")}};`;
}

export function gamePage(session) {
  const { manifest, warm } = session;
  const styles = (manifest.styles ?? []).map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import "/systems/${manifest.id}/${src}" layer(${layer});`;
  });
  const modules = (manifest.esmodules ?? []).map(
    (src) => `<script type="module" src="/systems/${manifest.id}/${src}"></script>`,
  );
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Development workbench</title>
<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
<link rel="stylesheet" href="/host/client.css"><style>${styles.join("")}</style>
<script type="application/json" id="session">${JSON.stringify(session).replaceAll("<", "\\u003c")}</script>
${warm ? WARM_HEAD : ""}
<script src="/host/handlebars.js"></script><script type="module" src="/host/client.js"></script>${modules.join("")}
</head><body class="vtt game system-${manifest.id}"></body></html>`;
}
