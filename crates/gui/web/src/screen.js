// The canvas's size and notches, and whether there are fingers or keys.

import { canvas, find } from "./elements.js";
import { redraw } from "./game.js";

const hands = {
  touch: matchMedia("(pointer: coarse)").matches,
  keyboard: !matchMedia("(pointer: coarse)").matches,
};

/** @param {Partial<typeof hands>} seen What the player has just used. */
export function notice(seen) {
  Object.assign(hands, seen);
}

/** Resizing clears the canvas, so it is done only just before a frame. */
export function fit() {
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
    Math.max(1, Math.round(side * devicePixelRatio)),
  );
  if (canvas.width === width && canvas.height === height) return;
  Object.assign(canvas, { width, height });
  wasm_exports.resize(width, height);
}

export function listen() {
  new ResizeObserver(redraw).observe(find("main"));
  // Zooming, or moving to another monitor, may change only the density.
  addEventListener("resize", redraw);
  document.addEventListener("visibilitychange", redraw);
  // A phone takes the graphics back from a page that it has put aside. The game is saved by then.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}

/** @satisfies {Services} */
export const services = {
  screen() {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(find("main"));
    const insets = [paddingTop, paddingRight, paddingBottom, paddingLeft].map(
      (inset) => parseFloat(inset) * devicePixelRatio,
    );
    return { size: [canvas.width, canvas.height], density: devicePixelRatio, insets, ...hands };
  },
  fullscreen() {
    (document.fullscreenElement
      ? document.exitFullscreen()
      : document.body.requestFullscreen?.()
    )?.catch(() => {});
  },
  buzz() {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(15);
  },
};
