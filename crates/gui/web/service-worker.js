// Keeps the site for offline play.
//
// Each version lives in a folder of its own, so a page never meets another version's files. A new
// one is fetched whole in the background, and takes over at the next launch. Games are not kept here.
//
// Whichever worker is in charge gives out the newest page, so none needs `skipWaiting`. That would
// stop the old worker at any moment, and a reload that was on its way to it could hang.

/** @type {{ version: string, files: string[] }} `cargo xtask web` fills it in. */
const { version, files } = JSON.parse(`{{contents}}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const prefix = `lianlian ${scope} `;
const index = `${scope}index.html`;

/** The cache that all versions share. It holds the page of the last one that came whole. */
const newest = `lianlian page ${scope}`;

async function install() {
  const response = await fetch(index, { cache: "reload" });
  const text = await response.text();
  if (!response.ok || !text.includes(version)) throw new Error("the site is being replaced");
  await (await caches.open(prefix + version)).addAll(files);
  // A server may have redirected us, and such a response cannot answer a navigation.
  const page = new Response(text, { headers: { "content-type": "text/html" } });
  await (await caches.open(newest)).put(index, page);
}

/** No page of an earlier version is open by now, but a later one may be arriving. */
async function activate() {
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  const earlier = ours.filter((_, place) => place < ours.indexOf(prefix + version));
  await Promise.all(earlier.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = [scope, index].includes(request.url.replace(/[?#].*/, ""));
  const kept = isPage ? caches.match(index, { cacheName: newest }) : caches.match(request);
  return (await kept) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
