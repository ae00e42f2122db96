// From the first byte to the first board, also where something goes wrong.

import assert from "node:assert/strict";
import { on } from "./fixture.js";
import { PHONE, until } from "./player.js";

/** The most that may be fetched before the first frame, in bytes. */
const BUDGET = 1e6;

for (const [locale, title] of [
  ["en-GB", "Lianlian"],
  ["zh-CN", "连连"],
]) {
  on({ ...PHONE, locale }, `the first frame in ${locale} is within its budget`, async (phone) => {
    const player = await phone.open();
    assert.equal(await player.text("title"), title);
    const bytes = await player.fetched();
    assert.ok(bytes > BUDGET / 2 && bytes <= BUDGET, `${bytes} bytes`);
  });
}

on(
  { ...PHONE, locale: "zh-CN" },
  "the name and the share that has come are on show",
  async (phone, site) => {
    // Half of the game comes, and then nothing.
    await phone.context.addInitScript(() => {
      const real = fetch;
      window.fetch = async (url) => {
        if (!url.endsWith("game.bin")) return real(url);
        const bytes = new Uint8Array(await (await real(url)).arrayBuffer());
        return new Response(
          new ReadableStream({
            start: (stream) => stream.enqueue(bytes.subarray(0, bytes.length / 2)),
          }),
        );
      };
    });
    const { page } = await phone.newTab();
    await page.goto(site.url);
    assert.equal(await page.locator("#cover h1").innerText(), "连连");
    const percent = await until("progress", () =>
      page.evaluate(() => document.querySelector("progress").value),
    );
    assert.equal(Math.round(percent), 45);
  },
);

/** Opens the site with one file changed, and waits for these words. */
function says(name, words, edit, prepare = () => {}) {
  on(PHONE, name, async (phone, site) => {
    site.edit = edit;
    await phone.context.addInitScript(prepare);
    const { page } = await phone.newTab();
    await page.goto(site.url);
    await page.getByText(words).waitFor();
    phone.errors.length = 0;
  });
}

const editing = (file, change) => (path, bytes) => (path.endsWith(file) ? change(bytes) : bytes);
const unchanged = (_, bytes) => bytes;

says(
  "a browser that cannot parse the scripts is told that it is too old",
  /too old.*iOS 15/,
  editing("index.html", (page) => String(page).replaceAll("??=", "???=")),
);
says(
  "so is one that cannot compile the wasm",
  /too old/,
  editing("unpack.wasm", (wasm) => Buffer.concat([wasm, Buffer.from([99, 0])])),
);
says("so is one with no wasm at all", /too old/, unchanged, () => delete window.WebAssembly);
says(
  "a download that is cut short can be tried again",
  /could not be loaded/,
  editing("game.bin", (pack) => pack.subarray(0, 300_000)),
);
says("without WebGL the page says so", /draws with WebGL/, unchanged, () => {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind === "2d" ? getContext.call(this, kind, options) : null;
  };
});

on(PHONE, "a board whose faces have not come waits for them", async (phone) => {
  const { promise, resolve } = deferred();
  await phone.context.route("**/art.bin", (route) => promise.then(() => route.continue()));
  const player = await phone.open();
  await player.choose("Lianliankan");
  await player.page.locator("progress").waitFor();
  resolve();
  await player.page.locator("#cover").waitFor({ state: "hidden" });
  await player.part("Pause");
});

on(PHONE, "after one visit all the art is there offline", async (phone, site) => {
  const player = await phone.open();
  await until("the service worker", () =>
    player.page.evaluate(() => navigator.serviceWorker.controller !== null),
  );
  site.close();
  await player.visit();
  await player.choose("Lianliankan");
  await player.part("Pause");
  await player.picture();
  assert.equal(await player.page.locator("#cover").isVisible(), false);
});

function deferred() {
  const it = {};
  it.promise = new Promise((resolve) => (it.resolve = resolve));
  return it;
}
