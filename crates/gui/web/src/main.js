// Loads the game, and gives it the page's services.

import { bridge } from "./bridge.js";
import * as clipboard from "./clipboard.js";
import { download } from "./download.js";
import { canvas, find, show } from "./elements.js";
import * as field from "./field.js";
import * as files from "./files.js";
import * as game from "./game.js";
import * as grid from "./grid.js";
import * as history from "./history.js";
import * as input from "./input.js";
import * as jobs from "./jobs.js";
import * as letters from "./letters.js";
import * as outline from "./outline.js";
import * as screen from "./screen.js";
import * as socket from "./socket.js";
import * as sound from "./sound.js";
import * as storage from "./storage.js";

async function main() {
  if (navigator.language.startsWith("zh")) {
    document.documentElement.lang = "zh";
    find("[rel=manifest]").setAttribute("href", new URL("zh.webmanifest", import.meta.url).href);
  }
  if (!window.WebAssembly || !window.DecompressionStream) return show("too-old");
  // miniquad will get this same context, so the options hold.
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false }))
    return show("no-webgl");
  const module = await download();

  const providers = [
    clipboard,
    field,
    files,
    game,
    grid,
    history,
    jobs,
    letters,
    outline,
    screen,
    socket,
    sound,
    storage,
  ];
  const services = Object.assign({}, ...providers.map((provider) => provider.services));
  // Of gl.js we use the drawing. Its own loop and listeners know no text field and no pinch.
  const env = { ...importObject.env, run_animation_loop: game.redraw };
  const { exports } = await WebAssembly.instantiate(module, {
    env,
    lianlian: bridge(services, () => wasm_memory),
  });
  wasm_exports = /** @type {Exports} */ (/** @type {unknown} */ (exports));
  wasm_memory = wasm_exports.memory;

  await letters.prepare(wasm_exports.lend_font);
  jobs.prepare(module);
  history.listen();
  await game.start(screen.fit);
  for (const listener of [field, files, input, outline, screen, sound]) listener.listen();
  // Plain http has none, and a browser that allows no storage refuses one.
  await navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

main().catch((error) => {
  if (document.body.dataset.state !== "loading") return;
  show(error instanceof WebAssembly.CompileError ? "too-old" : "not-loaded");
  console.warn(error);
});
