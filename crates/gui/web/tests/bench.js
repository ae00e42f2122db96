// Measures the first frame on a slow line, and how long deals and hints hold the page's thread.

import { device, PHONE, until } from "./player.js";
import { launch, serve } from "./site.js";

const [site, browser] = await Promise.all([serve(), launch()]);

const LINE = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: -1 };
for (const locale of ["en-GB", "zh-CN"]) {
  const [times, sizes] = [[], []];
  for (let run = 0; run < 5; run++) {
    const phone = await device(browser, site.url, { ...PHONE, locale });
    const player = await phone.newTab();
    await player.command("Network.enable");
    await player.command("Network.emulateNetworkConditions", LINE);
    await player.visit(site.url);
    times.push(
      await player.page.evaluate(() => performance.getEntriesByName("playable")[0].startTime),
    );
    sizes.push(await player.fetched());
    await phone.context.close();
  }
  const median = times.sort((a, b) => a - b)[2];
  console.log(
    `First frame at 10 Mbit/s, ${locale}: ${median.toFixed(0)} ms, ${Math.max(...sizes)} bytes`,
  );
}

/** Times each entry into the wasm, through which all of the game's work on this thread goes. */
function timeTheWasm() {
  const exports = { ...wasm_exports };
  window.longest = { update: 0, frame: 0 };
  for (const name of Object.keys(longest)) {
    const run = exports[name];
    exports[name] = () => {
      const began = performance.now();
      run();
      longest[name] = Math.max(longest[name], performance.now() - began);
    };
  }
  wasm_exports = exports;
}

const link = (width, height, shift) => ({
  "link.width": width,
  "link.height": height,
  "link.kinds": 36,
  "link.shift": shift,
  "link.difficulty": "hard",
  "link.time_limit": 0,
});
const mines = (width, height, count) => ({
  "mines.width": width,
  "mines.height": height,
  "mines.mines": count,
});
const CASES = [
  ["Lianliankan", "16x9 hard, inward", link(16, 9, "inward")],
  ["Lianliankan", "60x60 hard", link(60, 60, "none")],
  ["Minesweeper", "30x16/99", mines(30, 16, 99)],
  ["Minesweeper", "255x255/13000", mines(255, 255, 13_000)],
];
for (const [game, name, settings] of CASES) {
  const phone = await device(browser, site.url, { ...PHONE, settings });
  const player = await phone.open();
  await player.page.evaluate(timeTheWasm);
  await player.begin(game);
  const isReady = async () => (await player.parts()).every((part) => part.name !== "Cancel");
  for (const key of [
    game === "Minesweeper" ? "Enter" : "s",
    ...Array(10).fill(["t", "Enter"]).flat(),
  ]) {
    await player.keys(key);
    await player.page.waitForTimeout(200);
    await until("the answer", isReady);
  }
  const { update, frame } = await player.page.evaluate(() => longest);
  console.log(
    `${game} ${name}: longest event ${update.toFixed(1)} ms, longest frame ${frame.toFixed(1)} ms`,
  );
  await phone.context.close();
}
await browser.close();
site.close();
