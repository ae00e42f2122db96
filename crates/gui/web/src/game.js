// Decides when the wasm runs: at once for news and timers, and for a frame only when it asks.

import { show } from "./elements.js";

/** @type {News[]} */
const queue = [];
let [isRunning, isBusy, isDrawing, hasUnsaved] = [false, false, false, false];
let timer = 0;
let beforeFrame = () => {};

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
    enter(() => {
      beforeFrame();
      wasm_exports.frame();
    });
  });
}

/**
 * Resolves once the first frame is drawn.
 * @param {() => void} fit Sizes the canvas.
 */
export async function start(fit) {
  [beforeFrame, isRunning] = [fit, true];
  enter(wasm_exports.main);
  await new Promise(requestAnimationFrame);
  if (isRunning) show("playing");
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
  }),
  news: () => queue.splice(0),
  /** @param {{ draws: boolean, timeout: number | null, has_unsaved: boolean }} call */
  schedule({ draws, timeout, has_unsaved }) {
    hasUnsaved = has_unsaved;
    if (draws) redraw();
    clearTimeout(timer);
    if (timeout !== null) timer = setTimeout(() => enter(update), Math.ceil(timeout));
  },
  /** @param {{ text: string }} call */
  panic: ({ text }) => console.error(text),
};
