// The canvas's WebGL. A phone may take it away at any time, and need not give it back, so the game
// then goes on with a new canvas.

import { canvas, replaceCanvas, show } from "./elements.js";
import { redraw, send } from "./game.js";

/** How long to wait before asking again for graphics, in milliseconds. */
const RETRY = 1000;

let timer = 0;

/** miniquad will get this same context, so the options hold. */
export function open(element = canvas) {
  const context = element.getContext("webgl", { alpha: false, antialias: false, depth: false });
  return context !== null && !context.isContextLost();
}

export function listen() {
  canvas.addEventListener("webglcontextlost", redraw);
}

/** Whether a frame can be drawn, on a new canvas if need be. */
export function isReady() {
  if (!gl.isContextLost()) return true;
  const fresh = /** @type {HTMLCanvasElement} */ (canvas.cloneNode());
  if (!open(fresh)) {
    // No clock must run on a board that cannot be seen.
    send({ input: { type: "blur" } });
    show("no-graphics");
    clearTimeout(timer);
    timer = setTimeout(redraw, RETRY);
    return false;
  }
  replaceCanvas(fresh);
  Object.assign(window, { canvas });
  init_webgl(1);
  listen();
  send({ newCanvas: null });
  return true;
}
