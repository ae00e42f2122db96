// Nothing is lost: to a reload, a kill, a second tab, a full storage or a new version.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { chromium } from "playwright-core";
import { on } from "./fixture.js";
import { DESKTOP, PHONE, Player, until } from "./player.js";
import { launchOptions, serve } from "./site.js";

const CONSOLE = process.env.LIANLIAN_CONSOLE ?? "../../../target/debug/lianlian-console";
const settings = { "link.width": 10, "link.height": 11, "link.time_limit": 0 };

const folder = mkdtempSync(join(tmpdir(), "lianlian-"));
after(() => rmSync(folder, { recursive: true }));

/** A game with one pair made, and the pairs that are left. */
async function begun(device) {
  const player = await device.open();
  await player.begin("Lianliankan");
  const [first, ...pairs] = await player.solution();
  await player.pick(first);
  return { player, pairs };
}

async function resume(player, pairsLeft) {
  await player.choose("Continue", "Resume");
  await player.board();
  assert.equal(await player.figure("Pairs"), String(pairsLeft));
}

const isKept = (player) =>
  until("the service worker", () =>
    player.page.evaluate(() => navigator.serviceWorker.controller !== null),
  );

on(
  { ...PHONE, settings },
  "a game survives a reload, 50 killed tabs and going offline",
  async (phone, site) => {
    let { player, pairs } = await begun(phone);
    await resume(await player.visit(), pairs.length);
    await isKept(player);
    for (let kill = 0; kill < 50; kill++) {
      await player.pick(pairs.shift());
      // A crash gives the page no last event.
      if (kill % 2)
        await Promise.all([
          player.page.waitForEvent("crash"),
          void player.command("Page.crash").catch(() => {}),
        ]);
      await player.page.close();
      if (kill === 40) site.close();
      player = await phone.open();
      await resume(player, pairs.length);
    }
    await player.pick(pairs.flat());
    assert.deepEqual(await player.results(), ["link won"]);
  },
);

/** What the database holds, once its writes so far are confirmed. */
const copies = (player) =>
  player.page.evaluate(async () => {
    const result = (request) =>
      new Promise((done) => (request.onsuccess = () => done(request.result)));
    const database = await result(indexedDB.open("lianlian"));
    return result(database.transaction("changes").objectStore("changes").getAll());
  });

test("a killed browser forgets no move and no result", async (context) => {
  const site = await serve();
  context.after(site.close);
  async function session(play) {
    const options = { ...launchOptions(), ...PHONE, locale: "en-GB", reducedMotion: "reduce" };
    const browser = await chromium.launchPersistentContext(join(folder, "profile"), options);
    const player = await new Player(await browser.newPage(), true).visit(site.url);
    const control = await browser.browser().newBrowserCDPSession();
    try {
      await play(player);
      await copies(player);
    } finally {
      const { processInfo } = await control.send("SystemInfo.getProcessInfo");
      const closed = browser.waitForEvent("close");
      // The browser leads a group of its own.
      process.kill(-processInfo.find(({ type }) => type === "browser").id, "SIGKILL");
      await closed;
    }
  }
  await session(async (player) => {
    await player.page.evaluate(
      () =>
        Object.assign(localStorage, {
          "lianlian/settings/link.width": "4",
          "lianlian/settings/link.height": "4",
        }).length,
    );
    await (await player.visit()).begin("Lianliankan");
    await player.pick((await player.solution()).flat());
    await player.keys("n");
    await player.pick((await player.solution()).slice(0, 2).flat());
  });
  await session(async (player) => {
    assert.deepEqual(await player.results(), ["link won"]);
    assert.equal((await player.shelf("unfinished")).length, 1);
    assert.equal((await player.moves("remove")).length, 2);
  });
});

on(
  { ...PHONE, settings },
  "what the disk had yet to get comes back, removals too",
  async (phone) => {
    const { player, pairs } = await begun(phone);
    const stored = () => player.page.evaluate(() => ({ ...localStorage }));
    const early = await stored();
    await player.pick(pairs.flat());
    await copies(player);
    const late = await stored();
    await player.page.evaluate((early) => {
      localStorage.clear();
      Object.assign(localStorage, early);
    }, early);
    await player.visit();
    assert.deepEqual(await stored(), late);
  },
);

on(PHONE, "what the first release stored opens whole, and is copied", async (phone) => {
  const stored = JSON.parse(readFileSync(new URL("storage-070a5d6.json", import.meta.url)));
  await phone.context.addInitScript((stored) => {
    if (isSecureContext && localStorage.length === 0) Object.assign(localStorage, stored);
  }, stored);
  const player = await phone.open();
  const copied = Object.fromEntries((await copies(player)).map(({ key, text }) => [key, text]));
  assert.deepEqual(copied, stored);

  const pairs = await player.solution();
  await resume(player, pairs.length - 2);
  await player.pick(pairs.slice(2).flat());
  assert.deepEqual(await player.results(), ["link won", "link won"]);
  await player.visit();
  await player.choose("More", "Settings");
  await player.reach("Your name: 小明");
});

on({ ...DESKTOP, settings }, "a game goes to the console and comes back", async (desktop) => {
  const run = (input, ...words) => {
    const env = { HOME: folder, LIANLIAN_DATA_DIR: join(folder, "data") };
    return execFileSync(CONSOLE, ["--json", ...words], { input, env });
  };
  const { player, pairs } = await begun(desktop);
  const [there, back] = ["there", "back"].map((name) => join(folder, name));
  const [download] = await Promise.all([
    player.page.waitForEvent("download"),
    player.choose("Pause", "Menu", "More", "Export"),
  ]);
  await download.saveAs(there);
  run("", "import", there);
  run(
    pairs
      .splice(0, 50)
      .map((pair) => pair.flat().join(" "))
      .join("\n"),
    "resume",
  );
  run("", "export", back);

  await player.visit();
  const [picker] = await Promise.all([
    player.page.waitForEvent("filechooser"),
    player.choose("More", "Open a file"),
  ]);
  await picker.setFiles(back);
  await player.sees("message", /Added 1 game/);
  await resume(player, pairs.length);
  await player.pick(pairs.flat());
  assert.deepEqual(await player.results(), ["link won"]);
});

on({ ...DESKTOP, settings }, "two tabs in one game each keep their own moves", async (desktop) => {
  const { player: first, pairs } = await begun(desktop);
  const second = await desktop.open();
  await resume(second, pairs.length);
  await second.pick(pairs.slice(0, 5).flat());
  await first.page.bringToFront();
  if ((await first.parts()).some(({ name }) => name === "Resume")) await first.choose("Resume");
  await first.keys("t");
  await first.pick(pairs[0]);
  const made = (game) => game.filter((entry) => entry.do === "remove").length;
  assert.deepEqual((await first.shelf("unfinished")).map(made).sort(), [2, 6]);

  // Each result names the game that earned it.
  await first.pick(pairs.slice(1).flat());
  await second.page.bringToFront();
  if ((await second.parts()).some(({ name }) => name === "Resume")) await second.choose("Resume");
  await second.pick(pairs.slice(5).flat());
  const ids = new Map((await second.shelf("scores")).flat().map((it) => [it.assisted, it.id]));
  for (const [assisted, id] of ids) {
    const [game] = await second.shelf("finished", id);
    assert.equal(
      game.some((entry) => entry.do === "hint"),
      assisted,
    );
  }
  assert.equal(new Set(ids.values()).size, 2);
});

on(
  { ...DESKTOP, settings },
  "a damaged entry blocks no export, and can be deleted",
  async (desktop) => {
    const { player } = await begun(desktop);
    await player.page.evaluate(() => localStorage.setItem("lianlian/finished/bad", "nonsense"));
    await Promise.all([
      player.page.waitForEvent("download"),
      player.choose("Pause", "Menu", "More", "Export"),
    ]);
    await player.sees("message", /asked to download.*Left out.*finished.bad/);
    await player.choose("History");
    await player.keys("ArrowDown", "d");
    await player.choose("Delete it");
    assert.deepEqual(await player.shelf("finished"), []);
  },
);

on(PHONE, "a race against computers goes on after a reload", async (phone) => {
  const player = await phone.open();
  await player.choose("Race", "Race computers", "Start");
  const pairs = await player.solution();
  await player.pick(pairs[0]);
  await (await player.visit()).choose("Continue", "Resume");
  await player.part("Leave");
  await player.pick(pairs.slice(1).flat());
  await player.sees("message", /You win/);
});

on(
  { ...DESKTOP, settings },
  "with full storage play goes on, and is saved once there is room",
  async (desktop) => {
    const { player, pairs } = await begun(desktop);
    await player.page.evaluate(() => {
      for (let size = 1 << 22, filler = ""; size >= 1; size >>= 1) {
        try {
          localStorage.filler = filler + "x".repeat(size);
          filler = localStorage.filler;
        } catch {}
      }
    });
    const { box } = await player.board();
    await player.pick(pairs[0]);
    await player.sees("warning", /storage is full/);
    assert.deepEqual((await player.board()).box, box, "the warning moved the board");
    await player.page.evaluate(() => localStorage.removeItem("filler"));
    await player.pick(pairs[1]);
    assert.deepEqual(
      [await player.text("warning"), (await player.moves("remove")).length],
      ["", 3],
    );
  },
);

on(DESKTOP, "with storage denied play goes on", async (desktop) => {
  await desktop.context.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get });
  });
  const player = await desktop.open();
  await player.begin("Minesweeper");
  await player.pick([[5, 5]]);
  await player.sees("warning", /allows no storage/);
  await player.keys("t");
  await player.sees("message", /safe|mine|look/i);
});

on(
  { ...DESKTOP, settings: { ...settings, "link.width": 16, "link.height": 9, "link.kinds": 36 } },
  "a thousand classic games fit",
  async (desktop) => {
    const { player, pairs } = await begun(desktop);
    await player.pick(pairs.flat());
    await player.page.evaluate(() => {
      const [game, scores] = ["finished", "scores"].map((shelf) =>
        Object.keys(localStorage).find((key) => key.includes(shelf)),
      );
      for (let copy = 1; copy < 1000; copy++) localStorage[`${game}-${copy}`] = localStorage[game];
      localStorage[scores] += localStorage[scores].replace(/.*\n/, "").repeat(999);
    });
    await player.keys("n");
    await player.pick((await player.solution())[0]);
    assert.deepEqual(
      [await player.text("warning"), (await player.moves("remove")).length],
      ["", 1],
    );
  },
);

on(
  { ...PHONE, settings },
  "a new version replaces the old, and keeps the game",
  async (phone, site) => {
    const { player, pairs } = await begun(phone);
    await isKept(player);
    const script = () => player.page.evaluate(() => document.body.dataset.folder);
    const [old] = (await script()).match(/v-\w+/);
    site.rename = (path) => path.replace("v-new", old);
    site.edit = (path, bytes) =>
      path.includes("/") ? bytes : Buffer.from(String(bytes).replaceAll(old, "v-new"));
    await player.page.evaluate(
      async () => void (await (await navigator.serviceWorker.ready).update()),
    );
    await until("the new version to arrive", () =>
      player.page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null),
    );
    site.close();
    await player.visit();
    assert.equal(await script(), "v-new/");
    await resume(player, pairs.length);

    // The old files go once no page of the site is open.
    const outside = new URL("/outside", site.url).href;
    await player.page.route(outside, (route) => route.fulfill({ contentType: "text/html" }));
    await player.page.goto(outside);
    const names = () => player.page.evaluate(() => caches.keys());
    await until("the old files to go", async () => !String(await names()).includes(old));
    await resume(await player.visit(site.url), pairs.length);
    assert.equal(await script(), "v-new/");
  },
);
