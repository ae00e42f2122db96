// One race in all three frontends. The console hosts, and serves the page to the phone.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { test } from "node:test";
import { device, PHONE, safePicks, until } from "./player.js";
import { launch } from "./site.js";

const CONSOLE = process.env.LIANLIAN_CONSOLE ?? "../../../target/debug/lianlian-console";
const WINDOW = join(dirname(CONSOLE), "lianlian-gui");

/** Starts a program with a home of its own, for as long as the test runs. */
function run(context, program, line, variables = {}) {
  const home = mkdtempSync(join(tmpdir(), "lianlian-"));
  const env = { ...process.env, XDG_CONFIG_HOME: home, LIANLIAN_DATA_DIR: home, ...variables };
  const child = spawn(program, line.split(" "), { env, stdio: ["pipe", "pipe", "ignore"] });
  const ended = once(child, "exit");
  context.after(async () => {
    child.kill();
    await ended;
    rmSync(home, { recursive: true });
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return { child, home, read: async () => JSON.parse((await lines.next()).value) };
}

/** The lines of the one game on a shelf. It may be moved meanwhile. */
function journal(home, shelf) {
  try {
    const [name] = readdirSync(join(home, shelf)).filter((file) => file.endsWith(".jsonl"));
    return readFileSync(join(home, shelf, name), "utf8")
      .trim()
      .split("\n")
      .map(JSON.parse);
  } catch {
    return [];
  }
}

/** The keys that pick these cells. */
function keysFor(cells) {
  const steps = (count, less, more) => Array(Math.abs(count)).fill(count < 0 ? less : more);
  return cells.flatMap(([row, column], index) => {
    const [fromRow, fromColumn] = cells[index - 1] ?? [1, 1];
    const down = steps(row - fromRow, "Up", "Down");
    return [...down, ...steps(column - fromColumn, "Left", "Right"), "Return"];
  });
}

const GAMES = {
  "link --size 6x6": ({ link }) =>
    link.solution.flatMap((pair) => [pair.slice(0, 2), pair.slice(2)]),
  "mines --size 9x9 --mines 14": ({ mines }) => safePicks(mines.layout, mines.first),
};

/** Starts a race of Ann in a console, Bo in a window and Cy on a phone. */
async function meet(context, command) {
  const host = run(
    context,
    CONSOLE,
    `--json --lang en race --name Ann --listen 127.0.0.1:0 ${command}`,
  );
  const ask = (line) => {
    host.child.stdin.write(`${line}\n`);
    return host.read();
  };
  const ofEach = async (field) => (await ask("status")).race.players.map((each) => each[field]);
  const { url } = (await host.read()).race;

  const screen = run(context, "Xvfb", "-displayfd 1 -screen 0 1080x720x24");
  const DISPLAY = `:${await screen.read()}`;
  const window = run(context, WINDOW, `race --name <b>Bo</b> join ${url}`, { DISPLAY });
  await until("the window", async () => (await ofEach("name")).length === 2);

  const browser = await launch();
  context.after(() => browser.close());
  const own = await device(browser, url, { ...PHONE, settings: { "ui.player_name": "Cy" } });
  const phone = await own.open();
  await phone.part("<b>Bo</b>: Ready");

  await ask("start");
  const { start } = await until("the start", () => journal(window.home, "unfinished")[0]);
  return { ask, ofEach, host, DISPLAY, window, own, phone, start };
}

for (const [game, winningPicks] of Object.entries(GAMES)) {
  test(`a console, a window and a phone agree on the places at ${game}`, async (context) => {
    const { ask, ofEach, DISPLAY, window, own, phone, start } = await meet(context, `host ${game}`);
    const picks = winningPicks(start);

    // A reload in mid-race takes the seat and the position back.
    await phone.pick(picks.slice(0, 2));
    // So it does where the storage has not kept the seat's key.
    await phone.page.evaluate(() => localStorage.removeItem("lianlian/notes/seats"));
    await phone.visit();
    await phone.pick(picks.slice(2));
    await phone.sees("message", /You win/);

    const keys = ["key", "--delay", "0", "Home", "Prior", ...keysFor(picks)];
    execFileSync("xdotool", keys, { env: { ...process.env, DISPLAY } });
    await until("the window's place", async () => (await ofEach("place"))[1]);

    const lines = start.link ? start.link.solution : picks;
    for (const line of lines) await ask(line.join(" "));
    await until("the end", async () => (await ask("status")).race.phase === "over");

    assert.deepEqual(await ofEach("place"), [3, 2, 1]);
    const places = await until("the window's news", () => {
      const entries = journal(window.home, "finished").filter((entry) => entry.do === "place");
      return entries.length === 3 && entries.map(({ by = 0, place }) => [by, place]);
    });
    assert.deepEqual(places, [
      [2, 1],
      [0, 2],
      [1, 3],
    ]);
    const onCard = await until("the phone's news", async () => {
      const rows = (await phone.parts()).flatMap(({ name }) => name.match(/^\d\. \S+/) ?? []);
      return rows.length === 3 && rows;
    });
    assert.deepEqual(onCard, ["1. Cy", "2. <b>Bo</b>", "3. Ann"]);
    assert.equal(
      (await phone.shelf("finished")).length + (await phone.shelf("unfinished")).length,
      1,
    );
    assert.deepEqual(own.errors, []);
  });
}

test("a console, a window and a phone fight one battle", async (context) => {
  const { ask, ofEach, host, DISPLAY, window, own, phone, start } = await meet(
    context,
    "--items host link --size 8x8",
  );
  const press = (...keys) =>
    execFileSync("xdotool", ["key", "--delay", "0", ...keys], { env: { ...process.env, DISPLAY } });
  const pairs = start.link.solution.slice(0, -1);
  const picks = pairs.flatMap((pair) => [pair.slice(0, 2), pair.slice(2)]);
  // Who comes after the leader earns the better items, of which two cannot both be harmless.
  for (const pair of pairs) await ask(pair.join(" "));
  press("Home", "Prior", ...keysFor(picks));
  await phone.pick(picks);
  await until("all pairs", async () => (await ofEach("left")).every((left) => left === 1));
  const attackOf = async (player) =>
    (await ofEach("items"))[player].find((item) => ["freeze", "fog"].includes(item));

  const [bos, cys] = [await attackOf(1), await attackOf(2)];
  await phone.choose(/^<b>Bo<\/b>: /, new RegExp(`^${cys}$`, "i"));
  await phone.sees("message", /^You (froze|fogged) <b>Bo/);
  const gains = journal(window.home, "unfinished").filter((it) => it.do === "gain" && !it.by);
  press(`${gains.findIndex(({ item }) => item === bos) + 1}`);

  const hits = (home) => journal(home, "unfinished").filter((entry) => entry.do === "hit");
  await until("both hits", () => [host, window].every(({ home }) => hits(home).length === 2));
  assert.deepEqual(
    hits(host.home)
      .map(({ by = 0 }) => by)
      .sort(),
    [0, 1],
  );
  assert.match((await ask("status")).message, /Bo<\/b>('s attack| froze you| fogged you)/);
  assert.deepEqual(own.errors, []);
});
