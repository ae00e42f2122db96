// Takes the README's picture of the page: a lesson on a phone that lies on its side.

import { device, SIDEWAYS } from "./player.js";
import { launch, serve } from "./site.js";

const [site, browser] = [await serve(), await launch()];
const player = await (await device(browser, site.url, SIDEWAYS)).open();
await player.enter("Minesweeper");
await player.choose("Lessons");
await player.sees("title", /Lessons/);
await player.keys("Tab", "ArrowRight", "Enter");
await player.choose("Explain");
await player.sees("message", /1-2: /);
await player.page.screenshot({ path: "../../../docs/images/phone-lesson.png" });
await browser.close();
site.close();
