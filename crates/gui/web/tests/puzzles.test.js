// The puzzles on a phone, held to those of the console.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { on } from "./fixture.js";
import { PHONE, until } from "./player.js";

const CONSOLE = process.env.LIANLIAN_CONSOLE ?? "../../../target/debug/lianlian-console";
const NAMES = { link: "Tile", mines: "Mine" };

const deal = (game, level) =>
  JSON.parse(execFileSync(CONSOLE, ["--json", "deal", game, "--puzzle", String(level)]));

for (const game of ["link", "mines"]) {
  on(PHONE, `the page deals the console's ${game} puzzles, and each fits`, async ({ open }) => {
    const player = await open();
    for (const level of [1, 10, 50, 100, 300, 1_000_000]) {
      await player.page.evaluate((hash) => location.assign(hash), `#puzzle=${game}-${level}`);
      await player.sees("title", new RegExp(`^${NAMES[game]} puzzle ${level}$`));
      // A puzzle is stored once something is done in it.
      await player.choose("Hint");
      const isIt = ([header]) => header.origin.puzzle.number === level;
      const [header] = await until("its file", async () =>
        (await player.shelf("unfinished")).find(isIt),
      );
      const [start, dealt] = [header.start[game], deal(game, level)];
      if (game === "link") {
        assert.deepEqual(
          [start.board, start.specials ?? [], start.rules.shift, start.solution],
          [dealt.board, dealt.specials, dealt.shift, dealt.solution],
        );
      } else {
        assert.deepEqual([start.drills[0].layout, start.drills[0].open], [dealt.board, dealt.open]);
      }
      const { box, width } = await player.board();
      assert.ok(width >= 36 && box.left >= 0 && box.right <= PHONE.viewport.width, `${width}`);
    }
  });
}

on(PHONE, "a puzzle is solved by taps, and leads to the next", async ({ open }) => {
  const player = await open();
  await player.choose("Puzzles", "Tile puzzles");
  await player.sees("title", /^Tile puzzle 1$/);
  const { board, solution } = deal("link", 1);
  const cells = solution.flatMap((pair) => [pair.slice(0, 2), pair.slice(2)]);
  await player.pick(cells, board[0].length > board.length);
  await player.sees("message", /Solved!/);
  await until("the next puzzle", async () => {
    if ((await player.text("title")) === "Tile puzzle 2") return true;
    await player.keys("Enter");
  });
  assert.deepEqual(await player.results(), ["link won"]);
});
