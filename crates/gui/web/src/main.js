// Starts the game, and gives it the page's services.

import * as art from "./art.js";
import { bridge } from "./bridge.js";
import * as clipboard from "./clipboard.js";
import { show } from "./elements.js";
import * as field from "./field.js";
import * as files from "./files.js";
import * as game from "./game.js";
import * as graphics from "./graphics.js";
import * as grid from "./grid.js";
import * as history from "./history.js";
import * as input from "./input.js";
import * as jobs from "./jobs.js";
import * as keeping from "./keeping.js";
import * as letters from "./letters.js";
import * as outline from "./outline.js";
import * as screen from "./screen.js";
import * as sheet from "./sheet.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";

const PROVIDERS = [
  art,
  clipboard,
  field,
  files,
  game,
  grid,
  history,
  jobs,
  keeping,
  letters,
  outline,
  screen,
  sheet,
  socket,
  sound,
  storage,
];

/** @param {Pack} pack @param {Download} download */
export async function main(pack, download) {
  if (!graphics.open()) return show("no-webgl");
  /** @type {Facts} */
  const facts = JSON.parse(pack.text("facts.json"));
  const [{ module }, isReturning] = [pack, await storage.recover()];

  const services = Object.assign({}, ...PROVIDERS.map((provider) => provider.services));
  // Of gl.js we use the drawing. Its own loop and listeners know no text field and no pinch.
  const env = { ...importObject.env, run_animation_loop: game.redraw };
  const { exports } = await WebAssembly.instantiate(module, {
    env,
    lianlian: bridge(services, () => wasm_memory),
  });
  wasm_exports = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  wasm_memory = wasm_exports.memory;

  // A newcomer's title screen and a lobby need no art, unless it is the only way to write Chinese.
  const needsFont = document.documentElement.lang === "zh" && !letters.drawsChinese();
  const needsArt = isReturning || needsFont || /^#(?!race=)./.test(location.hash);
  const arrival = art.prepare(download, facts.hasSpareFont);
  if (needsArt) await arrival();

  jobs.prepare(module);
  keeping.prepare();
  history.listen(keeping.isOldLink(isReturning));
  graphics.listen();
  await game.start(facts.server, graphics.isReady, screen.fit);
  for (const listener of [field, files, input, outline, screen, sound]) listener.listen();

  await arrival();
  await sound.load(facts.sounds);
  // Plain http has none, and a browser that allows no storage refuses one.
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
