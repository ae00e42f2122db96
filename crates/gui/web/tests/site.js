// A web server for the built site, and Chromium to visit it.

import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

const SITE = process.env.LIANLIAN_SITE ?? "../../../target/web";

/** The site must work from any folder. */
const FOLDER = "/some/folder/";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

/** A name for our own server that a browser does not trust as it does localhost. */
export const HOME_NETWORK = "home.test";

/** It compresses nothing. Set `edit` to change what a file holds, or to withhold it. */
export async function serve() {
  const site = { edit: (_path, bytes) => bytes, rename: (path) => path };
  const server = createServer((request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = site.rename(pathname.slice(FOLDER.length) || "index.html");
    const isThere = pathname.startsWith(FOLDER) && existsSync(join(SITE, name));
    const bytes = isThere && site.edit(name, readFileSync(join(SITE, name)));
    if (!bytes) return response.writeHead(404).end();
    response
      .writeHead(200, { "content-type": TYPES[extname(name)] ?? "application/octet-stream" })
      .end(bytes);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => {
    server.close();
    server.closeAllConnections();
  };
  return site;
}

export function launchOptions() {
  const places = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = process.env.LIANLIAN_CHROMIUM ?? places.find(existsSync);
  if (!executablePath) throw new Error("put chromium on PATH, or name it in LIANLIAN_CHROMIUM");
  const args = [
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    "--no-proxy-server",
    "--disable-quic",
    `--host-resolver-rules=MAP ${HOME_NETWORK} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
  ];
  return { executablePath, args };
}

export const launch = (options = {}) => chromium.launch({ ...launchOptions(), ...options });
