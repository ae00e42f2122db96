// The real text field, which brings the phone's keyboard, input methods and paste.

import { canvas, field, place } from "./elements.js";
import { send } from "./game.js";
import { stroke } from "./input.js";

/** @param {KeyboardEvent} event */
function key(event) {
  // Safari ends a composition before its Enter arrives, which then has this code.
  if (
    event.isComposing ||
    event.keyCode === 229 ||
    !/^(.|Enter|Escape|F\d+|Arrow.*|Page.*|Home|End|Tab|Delete|Backspace)$/.test(event.key)
  )
    return;
  // The game may be waiting for a key to bind. If not, the field's text overrules what the key did.
  const isAnswer = ["Enter", "Escape"].includes(event.key);
  send(stroke(event));
  if (field.hidden || isAnswer) event.preventDefault();
  else send({ text: field.value });
}

export function listen() {
  field.addEventListener("keydown", key);
  field.addEventListener("input", () => send({ text: field.value }));
}

/** @satisfies {Services} */
export const services = {
  /** @param {{ field: Field | null }} call */
  field({ field: wanted }) {
    if (!wanted) {
      if (!field.hidden) canvas.focus();
      field.hidden = true;
      return;
    }
    place(field, wanted.area);
    Object.assign(field.style, { color: wanted.ink, background: wanted.ground });
    if (field.hidden || field.getAttribute("aria-label") !== wanted.label) {
      field.setAttribute("aria-label", wanted.label);
      const inputMode = wanted.is_figure ? "decimal" : "text";
      Object.assign(field, { hidden: false, value: wanted.text, inputMode });
      field.focus();
    }
  },
};
