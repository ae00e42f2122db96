// Plays the page with real touches, clicks and keys. It aims by the screen reader's elements, and
// learns solutions from the saved games.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { inflateRawSync } from "node:zlib";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const SIDEWAYS = { ...PHONE, viewport: { width: 844, height: 390 } };
export const DESKTOP = { viewport: { width: 1280, height: 720 } };

/** Polls until `look` gives something, and gives that. */
export async function until(what, look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await sleep(15)) {
    const found = await look();
    if (found) return found;
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** One device, with its storage. `settings` are keys of the config with their values. */
export async function device(browser, url, { settings = {}, ...options }) {
  const entry = ([key, value]) => ({
    name: `lianlian/settings/${key}`,
    value: JSON.stringify(value),
  });
  const { origin } = new URL(url);
  const storageState = {
    cookies: [],
    origins: [{ origin, localStorage: Object.entries(settings).map(entry) }],
  };
  const context = await browser.newContext({
    locale: "en-GB",
    reducedMotion: "reduce",
    storageState,
    ...options,
  });
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(error.error().stack));
  context.on(
    "request",
    (request) =>
      new URL(request.url()).origin === origin || errors.push(`asked for ${request.url()}`),
  );
  const newTab = async () => new Player(await context.newPage(), options.hasTouch);
  return {
    context,
    errors,
    newTab,
    open: async (address = url) => (await newTab()).visit(address),
  };
}

const cellsOf = (layout, sign) =>
  layout.flatMap((text, row) =>
    [...text].flatMap((cell, column) => (cell === sign ? [[row + 1, column + 1]] : [])),
  );

/** The safe cells that are still covered when their turn comes, so that the last one wins. */
export function safePicks(layout, first) {
  const [safe, mines] = [cellsOf(layout, "."), cellsOf(layout, "*")];
  const touch = (a, b) => Math.abs(a[0] - b[0]) <= 1 && Math.abs(a[1] - b[1]) <= 1;
  const covered = new Set(safe.map(String));
  const open = (cell) => {
    if (!covered.delete(String(cell))) return false;
    if (mines.some((mine) => touch(mine, cell))) return true;
    for (const near of safe) if (touch(near, cell)) open(near);
    return true;
  };
  open(first);
  return safe.filter(open);
}

const middle = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

export class Player {
  #lastPress = { place: [0, 0], time: 0 };
  #session;

  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch });
  }

  async visit(url) {
    await (url ? this.page.goto(url) : this.page.reload());
    await this.page.waitForSelector("[data-state=playing]", { state: "attached", timeout: 60_000 });
    return this;
  }

  /** Sends a command of the DevTools protocol. */
  async command(name, parameters) {
    this.#session ??= this.page.context().newCDPSession(this.page);
    return (await this.#session).send(name, parameters);
  }

  /** Waits until all input so far has been drawn. */
  frame() {
    return this.page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),
    );
  }

  text(id) {
    return this.page.evaluate((id) => document.getElementById(id).textContent, id);
  }

  /** Waits for the `title`, `message`, `warning` or `cursor` to match. */
  async sees(id, pattern) {
    await until(pattern, async () => pattern.test(await this.text(id))).catch(() => {});
    const text = await this.text(id);
    assert.match(text, pattern);
    return text;
  }

  /** Each part's name, and its box if that is in sight. */
  parts() {
    return this.page.evaluate(() =>
      [...document.getElementById("parts").children].map((part) => ({
        name: part.ariaLabel ?? part.textContent,
        tag: part.tagName,
        box: part.style.width ? part.getBoundingClientRect().toJSON() : null,
      })),
    );
  }

  /** The first part in sight that has this name, or matches it. */
  part(name) {
    const isIt = (part) => part.box && (name.test?.(part.name) ?? part.name === name);
    return until(name, async () => (await this.parts()).find(isIt));
  }

  /** Scrolls down until a part is in sight whole. */
  async reach(name) {
    const isIt = (part) => part.box?.height > 44 && (name.test?.(part.name) ?? part.name === name);
    await until(name, async () => {
      await this.frame();
      return (
        (await this.parts()).some(isIt) ||
        this.slide([
          [60, 400],
          [60, 250],
        ])
      );
    });
  }

  async figure(label) {
    return (await this.parts())
      .find(({ name }) => name.startsWith(`${label}: `))
      ?.name.slice(label.length + 2);
  }

  async press(place) {
    await (this.hasTouch ? this.page.touchscreen.tap(...place) : this.page.mouse.click(...place));
  }

  /** Presses these buttons or items, one after another. */
  async choose(...names) {
    for (const name of names) {
      const place = middle((await this.part(name)).box);
      // The game ignores the second half of a double click.
      const isNear = Math.hypot(...place.map((at, axis) => at - this.#lastPress.place[axis])) < 12;
      if (isNear) await sleep(Math.max(0, this.#lastPress.time + 450 - Date.now()));
      await this.press(place);
      await this.frame();
      this.#lastPress = { place, time: Date.now() };
    }
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    await this.frame();
  }

  /** The board as it is seen. `at` gives the place of a row and a column, from 1. */
  async board() {
    const { rows, columns, box } = await until("a board", () =>
      this.page.evaluate(() => {
        const grid = document.getElementById("grid");
        const box = grid.getBoundingClientRect().toJSON();
        return !grid.hidden && { rows: +grid.ariaRowCount, columns: +grid.ariaColCount, box };
      }),
    );
    const [width, height] = [box.width / columns, box.height / rows];
    const at = ([row, column]) => [box.x + (column - 0.5) * width, box.y + (row - 0.5) * height];
    return { rows, columns, width, box, at };
  }

  /** Puts fingers at these places, and lifts any others. */
  fingers(type, ...places) {
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    return this.command("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Slides each finger from its first place to its second. */
  async slide(...paths) {
    const at = (share) =>
      paths.map(([from, to]) => from.map((start, axis) => start + (to[axis] - start) * share));
    await this.fingers("touchStart", ...at(0));
    for (const share of [0.25, 0.5, 0.75, 1]) await this.fingers("touchMove", ...at(share));
    // Without a rest it would be a fling.
    await sleep(150);
    await this.fingers("touchEnd");
    await this.frame();
  }

  /** The lines of each file on a shelf, the newest file first, or only of the `file`. */
  async shelf(name, file = "") {
    const stored = await this.page.evaluate(
      ([prefix, file]) =>
        Object.keys(localStorage)
          .filter((key) => (file ? key === prefix + file : key.startsWith(prefix)))
          .map((key) => localStorage[key]),
      [`lianlian/${name}/`, file],
    );
    return stored
      .sort()
      .reverse()
      .map((text) => {
        const body = text.slice(text.indexOf("\n") + 1);
        const content = /^.* deflated\n/.test(text)
          ? inflateRawSync(Buffer.from(body, "base64"))
          : body;
        return String(content)
          .split("\n")
          .filter(Boolean)
          .map((line) => JSON.parse(line));
      });
  }

  async journal() {
    return (await this.shelf("unfinished"))[0] ?? [];
  }

  async moves(name) {
    return (await this.journal()).filter((entry) => entry.do === name);
  }

  /** The pairs of the Lianliankan game in play, in an order that clears it. */
  async solution() {
    const pairs = await until(
      "a deal",
      async () => (await this.journal())[0]?.start.link?.solution,
    );
    return pairs.map((pair) => [pair.slice(0, 2), pair.slice(2)]);
  }

  /** The cells of the Minesweeper game in play that are mines (`*`) or safe (`.`). */
  async layout(sign) {
    const { layout } = await until("the mines", async () =>
      (await this.journal()).find((entry) => entry.layout),
    );
    return cellsOf(layout, sign);
  }

  async safePicks() {
    const laid = await until("the mines", async () => (await this.moves("lay"))[0]);
    return safePicks(laid.layout, laid.cell);
  }

  /** Goes from the title screen to a game's own, past the level that a newcomer is led to. */
  async enter(game) {
    await this.choose(game);
    await until("another screen", async () => (await this.text("title")) !== "Lianlian");
    if ((await this.text("title")) === game) return;
    await this.board();
    await this.choose("Pause", "Menu");
    while ((await this.text("title")) !== "Lianlian") await this.keys("Escape");
    await this.choose(game);
    await this.sees("title", new RegExp(`^${game}$`));
  }

  /** Goes from the title screen to a new game, on the board that the settings describe. */
  async begin(game) {
    await this.enter(game);
    await this.choose(await this.text("cursor"));
    return this.board();
  }

  /** Presses cells as the saved game names them, on a board that may stand upright. */
  async pick(cells, isUpright = false) {
    const { at, columns } = await this.board();
    for (const [row, column] of cells)
      await this.press(at(isUpright ? [column, columns + 1 - row] : [row, column]));
    await this.frame();
  }

  /** The bytes that were asked for before the first playable frame. The test's server compresses nothing. */
  fetched() {
    return this.page.evaluate(() => {
      const [playable] = performance.getEntriesByName("playable");
      const loads = ["navigation", "resource"].flatMap((type) =>
        performance.getEntriesByType(type),
      );
      return loads
        .filter(({ name, startTime }) => name.startsWith("http") && startTime < playable.startTime)
        .reduce((sum, load) => sum + load.encodedBodySize, 0);
    });
  }

  /** The screen, once its pictures have had some frames to come. */
  async picture() {
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
    });
    return this.page.screenshot();
  }

  async results() {
    return (await this.shelf("scores"))
      .flat()
      .map(({ game, won }) => `${game} ${won ? "won" : "lost"}`);
  }
}
