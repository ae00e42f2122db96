// Keeps the site for offline play.
//
// Each version lives in a folder of its own, so a page never meets another version's files. A new
// one is fetched whole in the background, and takes over at the next launch. Games are not kept here.

/** @type {{ version: string, files: string[] }} `cargo xtask web` fills it in. */
const { version, files } = JSON.parse(`{{contents}}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `lianlian ${scope} `;
const index = `${scope}index.html`;

async function install() {
  const response = await fetch(index, { cache: "reload" });
  const page = await response.text();
  if (!response.ok || !page.includes(version)) throw new Error("the site is being replaced");
  const cache = await caches.open(prefix + version);
  await cache.addAll(files);
  // A server may have redirected us, and such a response cannot answer a navigation.
  await cache.put(index, new Response(page, { headers: { "content-type": "text/html" } }));
  await worker.skipWaiting();
}

/** The version before this one stays, as a page of it may still be loading. */
async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const stale = ours.filter((name) => name !== prefix + version).slice(0, -1);
  await Promise.all(stale.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = [scope, index].includes(request.url.replace(/[?#].*/, ""));
  const kept = isPage
    ? caches.match(index, { cacheName: prefix + version })
    : caches.match(request);
  return (await kept) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
