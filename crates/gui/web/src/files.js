// Files that the player picks or drops, and the one that they export.

import { find } from "./elements.js";
import { send } from "./game.js";

/** One byte more than the game reads, so that it refuses a larger file without our loading it all. */
const LONGEST = (128 << 20) + 1;

const picker = /** @type {HTMLInputElement} */ (find("#picker"));

/** @type {Uint8Array[]} */
const contents = [];

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  // A folder cannot be read, and the game will say that it knows no such file.
  const content = await file
    .slice(0, LONGEST)
    .arrayBuffer()
    .catch(() => new ArrayBuffer(0));
  contents.push(new Uint8Array(content));
  send({ file: file.name });
}

export function listen() {
  // Emptying it lets the same file be picked again.
  picker.addEventListener("change", () => open(picker.files?.[0]).then(() => (picker.value = "")));
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    void open(event.dataTransfer.files[0]);
  });
}

/** @satisfies {Services} */
export const services = {
  chooseFile: () => picker.click(),
  fileContent: () => contents.shift(),
  /** @param {{ name: string }} call */
  saveFile({ name }, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
};
