// The elements of index.html.

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export let canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
export const field = /** @type {HTMLInputElement} */ (find("#field"));

/** @param {"playing" | "loading" | "no-webgl" | "no-graphics" | "too-old" | "not-loaded" | "stopped"} state */
export function show(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

/** @param {HTMLCanvasElement} fresh */
export function replaceCanvas(fresh) {
  const hadFocus = document.activeElement === canvas;
  canvas.replaceWith(fresh);
  canvas = fresh;
  if (hadFocus) canvas.focus();
}

/** The address of one of the site's files. @param {string} name */
export const addressOf = (name) => document.body.dataset.folder + name;

/** @param {HTMLElement} element @param {Area | null} area */
export function place(element, area) {
  const [left, top, width, height] = area?.map((length) => `${length}px`) ?? ["", "", "", ""];
  Object.assign(element.style, { left, top, width, height });
}
