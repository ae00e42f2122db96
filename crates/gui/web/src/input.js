// Reports the mouse, fingers and keys as they are. The wasm tells what they mean.

import { canvas, field, find } from "./elements.js";
import { send } from "./game.js";
import { density, notice } from "./screen.js";

/** The pixels, lines and pages in one step of a wheel. */
const WHEEL_STEP = [100, 3, 0.2];

/** These keys stay the browser's. */
const RESERVED = ["F5", "F11", "F12"];

/** @param {MouseEvent | Touch} event */
const placeOf = ({ clientX, clientY }) => [clientX * density, clientY * density];

/** @param {MouseEvent | KeyboardEvent} event */
const heldIn = (event) => ({
  ctrl: event.ctrlKey,
  shift: event.shiftKey,
  alt: event.altKey,
  logo: event.metaKey,
});

/** @param {KeyboardEvent} event @returns {News} */
export function stroke(event) {
  const { key = "", code = "", repeat } = event;
  return { input: { type: "keydown", key, code, repeat, held: heldIn(event) } };
}

let isPointed = false;

/** Whether the click that follows has been reported already, as a press at its place. */
export function wasPointed() {
  const was = isPointed;
  isPointed = false;
  return was;
}

/** @param {MouseEvent} event */
function mouse(event) {
  const type = /** @type {"mousemove" | "mousedown" | "mouseup"} */ (event.type);
  if (type === "mousedown") {
    // A screen reader may press what is scrolled out of sight. Only its click can be trusted then.
    isPointed = document.elementFromPoint(event.clientX, event.clientY) === event.target;
    if (!isPointed || event.target === field) return;
    // The text field must keep the focus that this click may give it.
    event.preventDefault();
    if (field.hidden) canvas.focus();
  }
  if (type === "mouseup" && isPointed && event.target !== field) {
    notice({ touch: false, keyboard: true });
    setTimeout(wasPointed);
  }
  send({ input: { type, place: placeOf(event), button: event.button, held: heldIn(event) } });
}

/** @param {WheelEvent} event */
function wheel(event) {
  event.preventDefault();
  // A touchpad's pinch comes as a slow wheel with Ctrl.
  const gain = event.ctrlKey && Math.abs(event.deltaY) < 30 && event.deltaMode === 0 ? 5 : 1;
  const steps = [event.deltaX, event.deltaY].map(
    (delta) => (gain * delta) / WHEEL_STEP[event.deltaMode],
  );
  send({ input: { type: "wheel", steps, held: heldIn(event) } });
}

/** @param {TouchEvent} event */
function touch(event) {
  if (event.target === field) return;
  if (event.cancelable) event.preventDefault();
  // The layout must not change under a finger.
  if (event.touches.length === 0) notice({ touch: true });
  /** @param {Touch} finger @returns {News} */
  const news = (finger) => ({
    input: {
      type: "touch",
      finger: finger.identifier >>> 0,
      phase: event.type,
      place: placeOf(finger),
    },
  });
  send(...Array.from(event.changedTouches, news));
}

/** @param {KeyboardEvent} event */
function key(event) {
  const pressesAPart =
    event.target instanceof HTMLButtonElement && ["Enter", " "].includes(event.key);
  // Shift+Tab is the way out of the page.
  const leaves = event.key === "Tab" && event.shiftKey;
  if (
    event.target === field ||
    pressesAPart ||
    leaves ||
    RESERVED.includes(event.key) ||
    (event.altKey && event.key.length > 1)
  )
    return;
  if (!event.ctrlKey && !event.metaKey) event.preventDefault();
  // A phone sends its volume keys too.
  if (/^(.|Arrow.*|Enter)$/.test(event.key)) notice({ keyboard: true });
  send(stroke(event));
}

export function listen() {
  const main = find("main");
  main.addEventListener("mousedown", mouse);
  addEventListener("mousemove", mouse);
  addEventListener("mouseup", mouse);
  main.addEventListener("contextmenu", (event) => event.target === field || event.preventDefault());
  main.addEventListener("wheel", wheel, { passive: false });
  /** A finger's events go to where it landed, even once that has left the page. @param {TouchEvent} event */
  const land = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    for (const phase of /** @type {const} */ (["touchmove", "touchend", "touchcancel"]))
      target.addEventListener(phase, touch, { passive: false });
    touch(event);
  };
  main.addEventListener("touchstart", land, { passive: false });
  addEventListener("keydown", key);

  const away = () => send({ input: { type: "blur" } });
  addEventListener("blur", away);
  addEventListener("pagehide", away);
  document.addEventListener("visibilitychange", () => document.hidden && away());
}
