// The canvas's size and notches, whether there are fingers or keys, and the system's look.

import { canvas, find } from "./elements.js";
import { redraw } from "./game.js";

const hands = {
  touch: matchMedia("(pointer: coarse)").matches,
  keyboard: !matchMedia("(pointer: coarse)").matches,
};

const light = matchMedia("(prefers-color-scheme: light)");

/** The usual text size. An iPhone's is a point larger. */
const USUAL_TEXT = CSS.supports("-webkit-touch-callout: none") ? 17 : 16;

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let wakeLock;

/** @param {Partial<typeof hands>} seen What the player has just used. */
export function notice(seen) {
  Object.assign(hands, seen);
}

/** The canvas's pixels to one of CSS. A frame is one texture, and some browsers allow only small ones. */
export let density = 1;

/** Resizing clears the canvas, so it is done only just before a frame. */
export function fit() {
  const longest = Math.max(canvas.clientWidth, canvas.clientHeight);
  density = Math.min(devicePixelRatio, gl.getParameter(gl.MAX_TEXTURE_SIZE) / longest);
  const [width, height] = [canvas.clientWidth, canvas.clientHeight].map((side) =>
    Math.max(1, Math.round(side * density)),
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
  light.addEventListener("change", redraw);
}

/** @satisfies {Services} */
export const services = {
  screen() {
    const { paddingTop, paddingRight, paddingBottom, paddingLeft } = getComputedStyle(find("main"));
    const insets = [paddingTop, paddingRight, paddingBottom, paddingLeft].map(
      (inset) => parseFloat(inset) * density,
    );
    const text = parseFloat(getComputedStyle(document.documentElement).fontSize) / USUAL_TEXT;
    const size = [canvas.width, canvas.height];
    return { size, density, insets, text, light: light.matches, ...hands };
  },
  /** A browser takes the lock back from a hidden page. @param {{ wanted: boolean }} call */
  stayAwake({ wanted }) {
    if (wanted && !document.hidden)
      wakeLock ??= navigator.wakeLock?.request("screen").catch(() => {});
    else {
      wakeLock?.then((lock) => lock?.release());
      wakeLock = undefined;
    }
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
