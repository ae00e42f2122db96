// A lesson, and another program's replay, on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { device, PHONE, until } from "./player.js";
import { launch, serve } from "./site.js";

const [site, browser] = [await serve(), await launch()];
after(() => Promise.all([browser.close(), site.close()]));

test("a lesson is won by tapping what its proofs name", async () => {
  const { open, errors } = await device(browser, site.url, PHONE);
  const player = await open();
  await player.enter("Minesweeper");
  await player.choose("Lessons", /^2\./);
  for (let solved = 0; solved < 4; solved++) {
    if (solved > 0) await player.choose("Next");
    let named = null;
    for (let page = 0; !named; page++) {
      assert.ok(page < 20);
      const before = await player.text("message");
      await player.choose(/^(Explain|Hint)/);
      await until("the next page", async () => (await player.text("message")) !== before);
      named = /^Open (\d),(\d)/.exec(await player.text("message"));
    }
    await player.pick([named.slice(1).map(Number)]);
  }
  await player.sees("message", /Level cleared/);
  assert.deepEqual([await player.results(), errors], [["mines won"], []]);
});

test("a dropped replay is reviewed, and its board can be played", async () => {
  const { open, errors } = await device(browser, site.url, PHONE);
  const player = await open();
  const text = `RawVF_Version: Rev5\nPlayer: <b>Mei</b>\nWidth: 4\nHeight: 2\nMines: 1\nBoard:\n000*\n0000\nEvents:
0.00 lc 1 1 (8 8)\n0.10 lr 1 1 (8 8)\n1.00 lc 4 1 (56 8)\n1.10 lr 4 1 (56 8)\n`;
  await player.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "game.bin"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, text);
  await player.sees("title", /<b>Mei<\/b> \(RAWVF\)/);
  await player.sees("message", /1 forced guess|as safe as any/);
  await player.choose("Next mark", "Try it");
  await player.sees("title", /Practice/);
  assert.deepEqual([await player.results(), errors], [[], []]);
});
