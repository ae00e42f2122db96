// Copies a share link.

import { canvas } from "./elements.js";
import { send } from "./game.js";

/** The way that plain http still has. @param {string} text */
function copyBySelection(text) {
  const holder = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "unseen",
  });
  holder.style.userSelect = "text";
  document.body.append(holder);
  holder.select();
  holder.setSelectionRange(0, text.length);
  const hasWorked = document.execCommand("copy");
  holder.remove();
  canvas.focus();
  return hasWorked;
}

/** @satisfies {Services} */
export const services = {
  /** @param {{ text: string }} call */
  copy({ text }) {
    if (!navigator.clipboard) return send({ copied: copyBySelection(text) });
    const copying = navigator.clipboard.writeText(text).then(
      () => true,
      () => copyBySelection(text),
    );
    void copying.then((copied) => send({ copied }));
  },
};
