// For ears and weak eyes: whole games from the accessibility tree alone, axe, and the system's look.

import assert from "node:assert/strict";
import axe from "axe-core";
import { on } from "./fixture.js";
import { DESKTOP, PHONE, until } from "./player.js";

const settings = {
  "ui.player_name": "Mei",
  "link.width": 6,
  "link.height": 4,
  "link.time_limit": 0,
  "mines.logic": "basic",
};

/** A screen reader, which has the browser's accessibility tree and can only activate its nodes. */
class Reader {
  constructor(player) {
    this.player = player;
  }

  async names(role) {
    await this.player.frame();
    const { nodes } = await this.player.command("Accessibility.getFullAXTree");
    return nodes.filter((it) => !it.ignored && it.role?.value === role).map((it) => it.name.value);
  }

  async hears(pattern) {
    return (await this.names("StaticText")).some((text) => pattern.test(text));
  }

  async activate(role, name) {
    await this.player.page.getByRole(role, { name }).first().dispatchEvent("click");
  }

  async cells() {
    return (await this.names("gridcell")).map((name) => {
      const [, row, column, face] = /^Row (\d+), column (\d+): ([^,]+)/.exec(name);
      return { row: +row, column: +column, face };
    });
  }

  pick({ row, column }) {
    return this.activate("gridcell", new RegExp(`^Row ${row}, column ${column}:`));
  }
}

on({ ...PHONE, settings }, "Lianliankan is won from the accessibility tree", async (phone) => {
  const reader = new Reader(await phone.open());
  await reader.activate("button", "Lianliankan");
  await reader.activate("button", "As set");
  await until("a grid", async () => (await reader.names("grid")).length);
  const tiles = async () => (await reader.cells()).filter(({ face }) => face !== "empty");
  for (let left = 24; left > 0; left -= 2) {
    const now = await tiles();
    assert.equal(now.length, left);
    const pairs = now.flatMap((one, at) =>
      now.slice(0, at).flatMap((other) => (other.face === one.face ? [[other, one]] : [])),
    );
    for (const [one, other] of pairs) {
      // A refused pair leaves its second tile picked.
      const [picked] = (await reader.names("gridcell")).filter((name) => /selected/.test(name));
      if (picked) await reader.activate("gridcell", picked);
      await reader.pick(one);
      await reader.pick(other);
      if ((await tiles()).length < left) break;
    }
    assert.ok(await reader.hears(new RegExp(`Pairs: ${left / 2 - 1}\\.`)));
  }
  assert.ok(await reader.hears(/You win/));
});

on({ ...PHONE, settings }, "Minesweeper is won from the accessibility tree", async (phone) => {
  const reader = new Reader(await phone.open());
  await reader.activate("button", "Minesweeper");
  await reader.activate("button", /^Beginner$/);
  await reader.pick({ row: 5, column: 5 });
  await until("the opening", () => reader.hears(/cells have changed|0 at/));
  const mines = new Set();
  const name = ({ row, column }) => `${row},${column}`;
  for (let round = 0; !(await reader.hears(/You win/)); round++) {
    assert.ok(round < 200, "it is stuck");
    const cells = await reader.cells();
    const safe = cells.flatMap((number) => {
      const isNear = (it) =>
        Math.abs(it.row - number.row) < 2 && Math.abs(it.column - number.column) < 2;
      const shut = cells.filter((it) => isNear(it) && it.face === "covered");
      if (shut.length === +number.face) for (const mine of shut) mines.add(name(mine));
      const open = shut.filter((it) => !mines.has(name(it)));
      return shut.length - open.length === +number.face ? open : [];
    });
    // Once all ten mines are found the rest is safe, even a cell that they enclose.
    if (mines.size === 10)
      safe.push(...cells.filter((it) => it.face === "covered" && !mines.has(name(it))));
    if (safe.length === 0) continue;
    await reader.pick(safe[0]);
    assert.ok(await reader.hears(new RegExp(`\\d at .*${name(safe[0])}|cells have changed`)));
  }
});

on(
  { ...DESKTOP, settings },
  "keys walk the grid, and a finger finds its cells",
  async (desktop) => {
    const player = await desktop.open();
    const { at } = await player.begin("Lianliankan");
    await player.keys("Home", "PageUp", "PageUp", "ArrowDown", "ArrowRight");
    const grid = player.page.getByRole("grid");
    assert.equal(await grid.getAttribute("aria-activedescendant"), "cell-1-1");
    const under = ([x, y]) => document.elementFromPoint(x, y).ariaLabel;
    assert.match(await player.page.evaluate(under, at([3, 5])), /^Row 3, column 5:/);
  },
);

on(PHONE, "axe finds nothing serious on any kind of screen", async (phone) => {
  const player = await phone.open();
  await player.page.evaluate(axe.source);
  const ways = ["More", "Settings", "Back", "History", "Back", "Help", "Back", "Calendar"];
  for (const name of [...ways, "Back", "Minesweeper", "Pause", "Menu", "Back", "Minesweeper"]) {
    await player.choose(name);
    const { violations, passes } = await player.page.evaluate(() => window.axe.run());
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`),
      [],
    );
    assert.ok(passes.length > 10);
  }
});

on(PHONE, "the page follows the system's theme and the browser's text size", async (phone) => {
  const player = await phone.open();
  const colour = () => player.page.locator("[name=theme-color]").getAttribute("content");
  await player.page.emulateMedia({ colorScheme: "light" });
  await player.choose("More");
  const [light, { box }] = [await colour(), await player.part("Settings")];
  await player.page.evaluate(() => document.documentElement.style.setProperty("font-size", "32px"));
  await player.page.emulateMedia({ colorScheme: "dark" });
  await until("the dark theme", async () => (await colour()) !== light);
  assert.ok((await player.part("Settings")).box.height > 1.5 * box.height);
});

on({ ...PHONE, settings }, "the screen stays awake in play, and not in a pause", async (phone) => {
  await phone.context.addInitScript(() => {
    window.locks = 0;
    const request = async () => ++window.locks && { release: () => window.locks-- };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const player = await phone.open();
  const holds = (count) => player.page.waitForFunction((count) => window.locks === count, count);
  await player.begin("Lianliankan");
  await holds(1);
  await player.choose("Pause");
  await holds(0);
});

on(PHONE, "a figure in a form brings up the number pad", async (phone) => {
  const player = await phone.open();
  await player.choose("More", "Settings", "Lianliankan");
  await new Reader(player).activate("button", /^Width/);
  await player.frame();
  assert.equal(await player.page.locator("#field").getAttribute("inputmode"), "decimal");
});
