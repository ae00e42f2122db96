// Decides when the wasm runs: at once for news and timers, and for a frame only when it asks.

import { show } from "./elements.js";

/** @type {News[]} */
const queue = [];
let [isRunning, isBusy, isDrawing, hasUnsaved] = [false, false, false, false];
let timer = 0;
let [canDraw, fit] = [() => false, () => {}];
let onShown = () => {};
let [isAwaitingArt, server] = [false, /** @type {string | null} */ (null)];

/** @param {News[]} news */
export function send(...news) {
  queue.push(...news);
  enter(update);
}

export function redraw() {
  if (isDrawing) return;
  isDrawing = true;
  requestAnimationFrame(() => {
    isDrawing = false;
    if (!isAwaitingArt && canDraw())
      enter(() => {
        fit();
        wasm_exports.frame();
      });
  });
}

/**
 * Draws no more until art that a frame lacks has come.
 * @param {Promise<void>} arrival
 */
export function awaitArt(arrival) {
  if (isAwaitingArt) return;
  isAwaitingArt = true;
  show("loading");
  void arrival.then(() => {
    if (document.body.dataset.state !== "loading") return send({ input: { type: "blur" } });
    isAwaitingArt = false;
    redraw();
  });
}

/**
 * Resolves once the first frame is shown.
 * @param {string | null} raceServer
 * @param {() => boolean} hasGraphics
 * @param {() => void} fitCanvas
 */
export async function start(raceServer, hasGraphics, fitCanvas) {
  [server, canDraw, fit, isRunning] = [raceServer, hasGraphics, fitCanvas, true];
  await new Promise((resolve) => {
    onShown = () => resolve(null);
    enter(wasm_exports.main);
  });
  performance.mark("playable");
  addEventListener("beforeunload", (event) => hasUnsaved && event.preventDefault());
}

const update = () => wasm_exports.update();

/**
 * A service can cause an event while the wasm is still running, so such news waits its turn.
 * @param {() => void} run
 */
function enter(run) {
  if (!isRunning || isBusy) return;
  isBusy = true;
  try {
    run();
    if (queue.length > 0) update();
  } catch (error) {
    isRunning = false;
    show("stopped");
    console.error(error);
  }
  isBusy = false;
}

/** @satisfies {Services} */
export const services = {
  surroundings: () => ({
    locale: navigator.language,
    random: [...crypto.getRandomValues(new Uint32Array(3))],
    reducesMotion: matchMedia("(prefers-reduced-motion)").matches,
    site: location.origin + location.pathname,
    server,
  }),
  news: () => queue.splice(0),
  /** @param {{ draws: boolean, is_shown: boolean, timeout: number | null, has_unsaved: boolean }} call */
  schedule({ draws, is_shown, timeout, has_unsaved }) {
    if (is_shown && !isAwaitingArt) {
      show("playing");
      onShown();
    }
    hasUnsaved = has_unsaved;
    if (draws) redraw();
    clearTimeout(timer);
    if (timeout !== null) timer = setTimeout(() => enter(update), Math.ceil(timeout));
  },
  /** @param {{ text: string }} call */
  panic: ({ text }) => console.error(text),
};
