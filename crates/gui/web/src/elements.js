// The elements of index.html.

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

export const canvas = /** @type {HTMLCanvasElement} */ (find("canvas"));
export const field = /** @type {HTMLInputElement} */ (find("#field"));

/** @param {"playing" | "no-webgl" | "too-old" | "not-loaded" | "stopped"} state */
export function show(state) {
  document.body.dataset.state = state;
}

/** @param {HTMLElement} element @param {Area | null} area */
export function place(element, area) {
  const [left, top, width, height] = area?.map((length) => `${length}px`) ?? ["", "", "", ""];
  Object.assign(element.style, { left, top, width, height });
}
