// Whole games, and what fingers mean.

import assert from "node:assert/strict";
import { on } from "./fixture.js";
import { DESKTOP, PHONE, until } from "./player.js";

const CLASSIC = { "link.width": 16, "link.height": 9, "link.kinds": 36, "link.time_limit": 0 };
const FIELD = { "mines.width": 9, "mines.height": 9, "mines.mines": 10 };
const HUGE_FIELD = { "mines.width": 80, "mines.height": 80, "mines.mines": 900 };

on(
  { ...PHONE, settings: { ...CLASSIC, "link.shift": "down" } },
  "taps clear a board that stands upright",
  async (phone) => {
    const player = await phone.open();
    const { rows, columns, width } = await player.begin("Lianliankan");
    assert.deepEqual([rows, columns], [16, 9]);
    assert.ok(width >= 34, `tiles are ${width} px wide`);
    for (const { tag, name, box } of await player.parts()) {
      assert.ok(tag !== "BUTTON" || Math.min(box.width, box.height) >= 43.9, name);
    }
    await player.pick((await player.solution()).flat(), true);
    assert.deepEqual(await player.results(), ["link won"]);
  },
);

on(
  { ...PHONE, settings: FIELD },
  "taps, a long press and the flag mode clear a minefield",
  async (phone) => {
    const player = await phone.open();
    const { at } = await player.begin("Minesweeper");
    await player.pick([[5, 5]]);
    const [held, ...mines] = await player.layout("*");
    await player.fingers("touchStart", at(held));
    await until("a flag", async () => (await player.moves("flag")).length);
    await player.fingers("touchEnd");
    await player.choose("Flag");
    await player.pick(mines.slice(0, 3));
    await player.choose("Flag");
    const flagged = (await player.moves("flag")).map(({ cell }) => cell);
    assert.deepEqual(flagged, [held, ...mines.slice(0, 3)]);
    await player.pick(await player.safePicks());
    assert.deepEqual(await player.results(), ["mines won"]);
  },
);

on({ ...PHONE, settings: CLASSIC }, "two thumbs whose taps overlap lose no pair", async (phone) => {
  const player = await phone.open();
  const { at, columns } = await player.begin("Lianliankan");
  const touch = (type, ...touchPoints) =>
    player.command("Input.dispatchTouchEvent", { type, touchPoints });
  for (const pair of await player.solution()) {
    const [left, right] = pair.map(([row, column], id) => {
      const [x, y] = at([column, columns + 1 - row]);
      return { x, y, id };
    });
    // All are sent at once, so that a slow machine makes no long press of them.
    await Promise.all([
      touch("touchStart", left),
      touch("touchStart", left, right),
      touch("touchEnd", left),
      touch("touchEnd", right),
    ]);
  }
  await player.sees("message", /You win/);
});

on(
  { ...PHONE, settings: HUGE_FIELD },
  "a drag pans, a pinch zooms, and neither opens a cell",
  async (phone) => {
    const player = await phone.open();
    const before = await player.begin("Minesweeper");
    await player.slide([
      [250, 400],
      [150, 300],
    ]);
    const dragged = await player.board();
    assert.deepEqual(
      [dragged.box.x - before.box.x, dragged.box.y - before.box.y].map(Math.round),
      [-100, -100],
    );
    await player.slide(
      [
        [170, 400],
        [120, 400],
      ],
      [
        [220, 400],
        [270, 400],
      ],
    );
    assert.ok((await player.board()).width > 2.5 * before.width);
    assert.equal((await player.journal()).length, 1);
  },
);

on(PHONE, "a list scrolls under a finger, which then chooses nothing", async (phone) => {
  const player = await phone.open();
  const height = 480;
  await player.page.setViewportSize({ width: 390, height });
  // Until the next frame, the parts stand where the taller screen had them.
  await until("the new layout", async () => (await player.part("More")).box.bottom <= height);
  await player.choose("More", "Settings");
  const { box } = await player.part(/^Calm play:/);
  await player.slide([
    [60, box.y + 70],
    [60, box.y + 30],
  ]);
  assert.equal(Math.round((await player.part(/^Calm play:/)).box.y), Math.round(box.y - 40));
  assert.deepEqual(await player.page.evaluate(() => Object.keys(localStorage)), []);
});

/** The keys that pick these cells, from the first. */
function keysFor(cells) {
  let at = [1, 1];
  const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  const reach = (cell) => {
    const [down, right] = [cell[0] - at[0], cell[1] - at[1]];
    at = cell;
    return [...steps(down, "ArrowUp", "j"), ...steps(right, "h", "ArrowRight"), "Enter"];
  };
  return ["Home", "PageUp", "PageUp", ...cells.flatMap(reach)];
}

for (const hand of ["mouse", "keys"]) {
  const settings = { ...FIELD, "link.width": 8, "link.height": 5, "link.time_limit": 0 };
  on(
    { ...DESKTOP, settings, reducedMotion: "no-preference" },
    `both games are won by ${hand}`,
    async (desktop) => {
      const player = await desktop.open();
      const pick = (cells) =>
        hand === "mouse" ? player.pick(cells) : player.keys(...keysFor(cells));
      await player.begin("Lianliankan");
      await pick((await player.solution()).flat());
      await (hand === "mouse" ? player.choose("Menu") : player.keys("Escape"));
      await player.begin("Minesweeper");
      await pick([[5, 5]]);
      await pick(await player.safePicks());
      assert.deepEqual(await player.results(), ["link won", "mines won"]);
    },
  );
}

on(PHONE, "quick taps on the chapters' arrow all count, and lead to the ice", async (phone) => {
  const player = await phone.open();
  await player.enter("Lianliankan");
  await player.choose(/^Campaign/);
  const { box } = await player.part(/^Next/);
  for (let tap = 0; tap < 5; tap++)
    await player.press([box.x + box.width / 2, box.y + box.height / 2]);
  await player.choose(/^41\. /);
  await player.sees("message", /^Ice thaws/);
});
