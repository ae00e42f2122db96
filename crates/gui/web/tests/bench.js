// Measures the first frame on a slow line, the wait for a puzzle, and how long deals and hints hold the page's thread.

import { device, PHONE, until } from "./player.js";
import { launch, serve } from "./site.js";

const [site, browser] = await Promise.all([serve(), launch()]);

const LINES = [
  ["10 Mbit/s", { bits: 10e6, latency: 40, slowdown: 1, deviceScaleFactor: 1 }],
  ["a slow phone", { bits: 1.6e6, latency: 150, slowdown: 4, deviceScaleFactor: 3 }],
];
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(0);

function watchTasks() {
  window.longestTask = 0;
  const note = (list) => {
    for (const task of list.getEntries()) longestTask = Math.max(longestTask, task.duration);
  };
  new PerformanceObserver(note).observe({ type: "longtask" });
}

for (const [line, { bits, latency, slowdown, deviceScaleFactor }] of LINES)
  for (const locale of ["en-GB", "zh-CN"]) {
    const [times, sizes, tasks] = [[], [], []];
    for (let run = 0; run < 5; run++) {
      const phone = await device(browser, site.url, { ...PHONE, locale, deviceScaleFactor });
      await phone.context.addInitScript(watchTasks);
      const player = await phone.newTab();
      await player.command("Network.enable");
      await player.command("Network.emulateNetworkConditions", {
        offline: false,
        latency,
        downloadThroughput: bits / 8,
        uploadThroughput: -1,
      });
      await player.command("Emulation.setCPUThrottlingRate", { rate: slowdown });
      await player.visit(site.url);
      times.push(
        await player.page.evaluate(() => performance.getEntriesByName("playable")[0].startTime),
      );
      sizes.push(await player.fetched());
      // The start is over once the art and the sounds have come too.
      await player.page.evaluate(async () => void (await navigator.serviceWorker.ready));
      tasks.push(await player.page.evaluate(() => longestTask));
      await phone.context.close();
    }
    console.log(
      `First frame on ${line}, ${locale}: ${median(times)} ms, ${Math.max(...sizes)} bytes, longest task ${median(tasks)} ms`,
    );
  }

/** The milliseconds from the next `event` until the title ends in `level`. */
function timeUntilPuzzle([event, level]) {
  const title = document.getElementById("title");
  window.waited = new Promise((done) => {
    let began;
    addEventListener(event, ({ timeStamp }) => (began = timeStamp), { once: true, capture: true });
    const look = () => title.textContent.endsWith(` ${level}`) && done(performance.now() - began);
    new MutationObserver(look).observe(title, { childList: true, characterData: true });
  });
}

for (const game of ["link", "mines"]) {
  const phone = await device(browser, site.url, PHONE);
  const [player, jumps, nexts] = [await phone.open(), [], []];
  for (let level = 250; level < 1e6; level += 49_999) {
    await player.page.evaluate(timeUntilPuzzle, ["hashchange", level]);
    await player.page.evaluate((hash) => location.assign(hash), `#puzzle=${game}-${level}`);
    jumps.push(await player.page.evaluate(() => waited));
    // Nobody solves a puzzle sooner.
    await player.page.waitForTimeout(2000);
    await player.page.evaluate(timeUntilPuzzle, ["keydown", level + 1]);
    await player.keys("n");
    nexts.push(await player.page.evaluate(() => waited));
  }
  const spread = (times) => `median ${median(times)} ms, longest ${times.at(-1).toFixed(0)} ms`;
  console.log(`Puzzles of ${game}: a jump ${spread(jumps)}; the next ${spread(nexts)}`);
  await phone.context.close();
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
const cards = (game, names) => names.split(" ").map((name) => [game, name]);
const CASES = [
  ...cards("Lianliankan", "Small Medium Classic Shisen-Sho Large Huge"),
  ...cards("Minesweeper", "Beginner Intermediate Expert Evil"),
  ["Lianliankan", "16x9 hard, inward", link(16, 9, "inward")],
  ["Lianliankan", "60x60 hard", link(60, 60, "none")],
  ["Minesweeper", "255x255/13000", mines(255, 255, 13_000)],
];
for (const [game, name, settings] of CASES) {
  const phone = await device(browser, site.url, { ...PHONE, settings });
  const player = await phone.open();
  await player.page.evaluate(timeTheWasm);
  if (settings) await player.begin(game);
  else {
    await player.enter(game);
    await player.choose(new RegExp(`^${name}`));
    await player.board();
  }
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
