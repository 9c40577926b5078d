import { once } from "node:events";
import { createServer } from "node:http";
import path from "node:path";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";
import { blankImageFor, clientAssets, gamePage, PLACEHOLDER_ICON, precompileTemplates } from "./assets.js";
import { USERS } from "./database.js";
import { delayed } from "./delay.js";
import { Hub } from "./hub.js";
import { readPackage } from "./package.js";

const BUILDS = { 13: 351, 14: 363 };
const MEDIA_TYPES = {
  ".css": "text/css",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
};

function openHub(built, { generation = 14, saved }) {
  if (!BUILDS[generation]) throw new Error(`The stand-in plays generation 13 or 14, not ${generation}.`);
  const hub = new Hub(built, { generation, build: BUILDS[generation], version: `${generation}.${BUILDS[generation]}` });
  if (saved) hub.restore(saved);
  return hub;
}

/**
 * Serves a built package in a fresh, empty world, or in a copy of a `saved` one. `pages` adds files of the caller's by
 * path, and `scripts` names those among them that every client loads. A `warm` server spares its clients work that a
 * user's browser would do: templates come compiled, images come blank, files may be cached and nothing is drawn.
 * `delayMs` is added to each round trip of a client's socket.
 */
export async function startHost({
  packageDir,
  port = 0,
  pages = {},
  scripts = [],
  warm = false,
  delayMs = 0,
  ...firstWorld
}) {
  const [built, bundled] = await Promise.all([readPackage(packageDir), clientAssets()]);
  const { manifest, files } = built;
  const assets = new Map(bundled);
  if (warm) assets.set("templates.js", precompileTemplates(built));
  const systemPath = `/systems/${manifest.id}/`;
  let hub = openHub(built, firstWorld);
  /** Uploads are kept in memory. The world's folder is the only one that exists. */
  const uploads = new Map();

  async function upload(request, response, { pathname }) {
    if (path.dirname(pathname) !== "/worlds/workbench") return response.writeHead(404).end();
    uploads.set(pathname, await text(request));
    response.end();
  }

  function find({ pathname, searchParams }) {
    if (Object.hasOwn(pages, pathname)) return pages[pathname];
    if (uploads.has(pathname)) return uploads.get(pathname);
    if (pathname.startsWith(systemPath)) return files.get(pathname.slice(systemPath.length));
    if (pathname.startsWith("/host/")) return assets.get(pathname.slice("/host/".length));
    if (/^\/icons\/svg\/[\w-]+\.svg$/.test(pathname)) return PLACEHOLDER_ICON;
    const user = USERS.find(({ name }) => name === searchParams.get("user"));
    if (pathname !== "/game" || !user) return undefined;
    const asked = Object.fromEntries(searchParams);
    return gamePage({ ...asked, userId: user._id, manifest, release: hub.release, scripts, warm });
  }

  // Another site open in the same browser must not be able to reach the world.
  const isLocal = ({ headers: { host = "", origin } }) =>
    /^(127\.0\.0\.1|localhost):\d+$/.test(host) && (!origin || origin === `http://${host}`);
  const address = (request) => new URL(`http://127.0.0.1${request.url}`);

  const server = createServer((request, response) => {
    if (!isLocal(request)) return response.writeHead(403).end();
    const url = address(request);
    if (request.method === "PUT") return void upload(request, response, url);
    const body = find(url);
    if (body === undefined) return response.writeHead(404).end();
    const type = MEDIA_TYPES[path.extname(url.pathname) || ".html"] ?? "application/octet-stream";
    if (warm && url.pathname !== "/game") response.setHeader("cache-control", "max-age=3600, immutable");
    if (warm && type === MEDIA_TYPES[".svg"])
      response.writeHead(200, { "content-type": "image/gif" }).end(blankImageFor(body));
    else response.writeHead(200, { "content-type": type }).end(body);
  });
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    if (!isLocal(request)) return socket.destroy();
    const { userId, tab } = Object.fromEntries(address(request).searchParams);
    if (!USERS.some((user) => user._id === userId)) return socket.destroy();
    sockets.handleUpgrade(request, socket, head, (link) =>
      hub.connect(delayMs ? delayed(link, delayMs) : link, userId, tab),
    );
  });
  await once(server.listen(port, "127.0.0.1"), "listening");

  const dropClients = () => sockets.clients.forEach((socket) => socket.terminate());
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    get hub() {
      return hub;
    },
    dropClients,
    /** Replaces the world with an empty one, or with a copy of a `saved` one. */
    replaceWorld(world) {
      hub = openHub(built, world);
    },
    async close() {
      dropClients();
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
