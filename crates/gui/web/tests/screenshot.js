// Takes the README's pictures of the page on a phone.

import { device, PHONE, until } from "./player.js";
import { launch, serve } from "./site.js";

const [site, browser] = [await serve(), await launch()];

async function take(name, hash, play) {
  const phone = await device(browser, site.url, {
    ...PHONE,
    viewport: { width: 390, height: 720 },
    deviceScaleFactor: 1.5,
    settings: { "ui.theme": "dark" },
  });
  const player = await phone.open(site.url + hash);
  await play(player);
  await player.page.screenshot({ path: `../../../docs/images/phone-${name}.png` });
  await phone.context.close();
}

await take("battle", "", async (player) => {
  await player.choose("Race", "Item battle");
  const pairs = await player.solution();
  // The leader draws the attacks, if slowly enough for the others to earn some.
  await until("an attack", async () => {
    const made = (await player.moves("remove")).filter((move) => !move.by).length;
    if (made > 10 && /(fogged|froze) you|^You (fogged|froze)/.test(await player.text("message")))
      return true;
    const attack = (await player.parts()).find(({ name }) => /^(Fog|Freeze)$/.test(name));
    if (attack && made > 10) await player.choose(attack.name);
    else if ((await player.figure("Effect")) === "None") await player.pick(pairs[made]);
    await player.page.waitForTimeout(1100);
  });
});

await take("tile-puzzle", "#puzzle=link-50", async (player) => {
  await player.board();
  await player.page.waitForTimeout(1000);
});

await take("mine-puzzle", "#puzzle=mines-7", async (player) => {
  await player.choose("Hint");
  await player.page.waitForTimeout(1000);
});

await browser.close();
site.close();
