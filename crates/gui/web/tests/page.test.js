// What the page adds to the game: links, the text field, Back, and a screen reader's elements.

import assert from "node:assert/strict";
import { on } from "./fixture.js";
import { DESKTOP, PHONE, until } from "./player.js";
import { HOME_NETWORK } from "./site.js";

const settings = { "link.width": 6, "link.height": 6, "link.time_limit": 100 };

const address = (url) => url.replace("127.0.0.1", HOME_NETWORK);
on(
  { ...PHONE, settings, address },
  "over plain http a shared link opens its board",
  async (phone) => {
    const player = await phone.open();
    assert.equal(await player.page.evaluate(() => isSecureContext), false);
    await player.begin("Lianliankan");
    const [{ start }] = await player.journal();
    await player.choose("Pause", "Share this board");
    await player.sees("message", /on the clipboard/);
    const link = (await player.parts()).find(({ name }) => name.includes("#LL")).name;
    const friend = await phone.open(link);
    await friend.board();
    const [shared] = await friend.journal();
    assert.deepEqual(
      [Object.keys(shared.origin), shared.start.link.board],
      [["given"], start.link.board],
    );
  },
);

on(PHONE, "a name is typed in a real field, and stays text", async (phone) => {
  const player = await phone.open();
  await player.choose("More", "Settings");
  await player.reach(/^Your name/);
  await player.choose(/^Your name/);
  await player.page.keyboard.insertText("<b>小明");
  await player.keys("Enter");
  await player.part("Your name: <b>小明");
  assert.equal(await player.page.locator("b").count(), 0);
  await player.visit();
  await player.choose("More", "Settings");
  await player.reach("Your name: <b>小明");
});

on({ ...PHONE, settings }, "Back closes one screen, and there is no Quit", async (phone) => {
  const player = await phone.open();
  assert.ok((await player.parts()).every(({ name }) => name !== "Quit"));
  await player.begin("Lianliankan");
  await player.choose("Pause", "Help");
  for (const title of [/^Lianliankan 6x6/, /^Lianlian$/]) {
    await player.page.goBack();
    await player.sees("title", title);
  }
});

on(DESKTOP, "a dropped board is played, and a screen reader can follow it", async (desktop) => {
  const player = await desktop.open();
  await player.page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["first: 1,1\n...*\n....\n*..."], "field.txt"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  assert.equal((await player.board()).columns, 4);
  await player.keys("End", "f");
  await player.sees("cursor", /^Row 1, column 4: flag/);
  assert.equal(await player.figure("Mines"), "1");
  await player.page.getByRole("button", { name: "Pause" }).dispatchEvent("click");
  await player.sees("message", /^Paused/);
});

on(
  { ...DESKTOP, settings },
  "an idle page draws nothing, and a hidden one pauses",
  async (desktop) => {
    // Counts the timers and frames that the page has asked for, and that have yet to come.
    await desktop.context.addInitScript(() => {
      window.pending = new Set();
      for (const name of ["setTimeout", "requestAnimationFrame"]) {
        const real = window[name];
        window[name] = (then, delay) => {
          const id = real((time) => window.pending.delete(name + id) && then(time), delay);
          window.pending.add(name + id);
          return id;
        };
      }
      window.clearTimeout = (id) => window.pending.delete(`setTimeout${id}`);
    });
    const player = await desktop.open();
    const pending = () => player.page.evaluate(() => window.pending.size);
    await player.begin("Lianliankan");
    assert.ok((await pending()) > 0, "the running clock needs a timer");
    await player.page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await player.sees("message", /^Paused/);
    await until("nothing to be pending", async () => (await pending()) === 0);
  },
);

const SLOW_DEAL = { "mines.width": 255, "mines.height": 255, "mines.mines": 45_000 };
on(
  { ...DESKTOP, settings: SLOW_DEAL },
  "a deal runs in a worker, which Cancel ends",
  async (desktop) => {
    // The worker is never given its request, so that the deal takes as long as the test needs.
    await desktop.context.addInitScript(() => {
      Worker.prototype.postMessage = () => {};
    });
    const player = await desktop.open();
    await player.begin("Minesweeper");
    await player.keys("Enter");
    await until("a worker", () => player.page.workers().length === 1);
    await player.choose("Cancel");
    await until("its end", () => player.page.workers().length === 0);
    await player.part("Pause");
  },
);
