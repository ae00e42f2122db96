// Keeps real elements for what the canvas shows, for a screen reader.

import { find, place } from "./elements.js";
import { send } from "./game.js";
import { cellOf, grid, lay } from "./grid.js";
import { wasPointed } from "./input.js";

const TAGS = { button: "BUTTON", heading: "H2", text: "P" };

const list = find("#parts");

export function listen() {
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && !wasPointed())
      send({ chosen: [...list.children].indexOf(target) });
  });
  grid.addEventListener("click", ({ target }) => {
    if (target instanceof Element && target.id.startsWith("cell-") && !wasPointed())
      send({ cell: cellOf(target) });
  });
}

/** Writing the same text again would have it read again. @param {Element} element @param {string} text */
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Element} element @param {string} name @param {string | boolean} value */
function mark(element, name, value) {
  if (value) element.setAttribute(name, String(value));
  else element.removeAttribute(name);
}

/** @satisfies {Services} */
export const services = {
  /** @param {Outline} outline */
  outline(outline) {
    document.documentElement.lang = outline.language;
    document.title = outline.title;
    find("[name=theme-color]").setAttribute("content", outline.background);
    for (const name of /** @type {const} */ (["title", "warning", "message", "cursor", "result"]))
      write(find(`#${name}`), outline[name]);

    lay(outline.board);

    // Elements are kept where they can be, so that the reader does not lose its place.
    outline.parts.forEach(({ role, name, area, disabled, pressed }, index) => {
      const old = list.children[index];
      const element =
        old?.tagName === TAGS[role]
          ? /** @type {HTMLElement} */ (old)
          : document.createElement(TAGS[role]);
      if (!old) list.append(element);
      else if (old !== element) old.replaceWith(element);
      write(element, name);
      mark(element, "aria-disabled", disabled);
      mark(element, "aria-pressed", pressed);
      // The game has its own keys for moving among them.
      mark(element, "tabindex", role === "button" && "-1");
      place(element, area);
    });
    while (list.children.length > outline.parts.length) list.lastElementChild?.remove();
  },
};
