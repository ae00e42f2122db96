// `localStorage`, whose exceptions go back to the wasm. It answers at once and all tabs share it,
// but it reaches the disk only seconds later. So each change also goes to `database.js`, and what a
// killed browser has forgotten comes back from there.

import * as database from "./database.js";
import { askToPersist } from "./keeping.js";

const PREFIX = "lianlian/";

/** The time of the last change that `localStorage` holds. It saves its changes in their order. */
const CHANGED = `${PREFIX}changed`;

/** How long the database remembers a removal, in milliseconds. By then the disk knows of it. */
const DAY = 86_400_000;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** @param {string} prefix */
const keysIn = (prefix) => Object.keys(localStorage).filter((key) => key.startsWith(prefix));

/** @param {string} key @param {string | null} text None removes it. */
function write(key, text) {
  if (text === null) localStorage.removeItem(key);
  else localStorage.setItem(key, text);
}

/** @param {number} time */
function markChanged(time) {
  try {
    localStorage.setItem(CHANGED, String(time));
  } catch {
    // The storage is full. The next start then makes the same changes again, to no effect.
  }
}

/** @param {string} key @param {string | null} text */
function copy(key, text) {
  const time = Math.max(Date.now(), Number(localStorage.getItem(CHANGED)) + 1);
  markChanged(time);
  database.put({ key, text, time });
}

/** @param {Change[]} copies */
function reconcile(copies) {
  const changed = Number(localStorage.getItem(CHANGED));
  const forgotten = copies.filter(({ time }) => time > changed).sort((a, b) => a.time - b.time);
  for (const { key, text, time } of forgotten) {
    write(key, text);
    markChanged(time);
  }
  // The database lacks what an earlier version stored, and the last change of a tab that crashed.
  const known = new Map(copies.map(({ key, text }) => [key, text]));
  for (const key of new Set([...keysIn(PREFIX), ...known.keys()])) {
    const text = localStorage.getItem(key);
    if (key !== CHANGED && text !== known.get(key)) copy(key, text);
  }
  for (const { key, text, time } of copies)
    if (text === null && time < changed - DAY && !(key in localStorage)) database.forget(key);
}

/** Makes the two stores agree, and gives whether they hold anything. */
export async function recover() {
  try {
    const copies = await database.open();
    if (copies) reconcile(copies);
    return keysIn(PREFIX).length > 0;
  } catch {
    // The game will say so when it cannot save.
    return false;
  }
}

/** @param {string} key @param {string | null} text */
function change(key, text) {
  write(key, text);
  copy(key, text);
}

/** @satisfies {Services} */
export const services = {
  /** @param {{ prefix: string }} call */
  keys: ({ prefix }) => keysIn(prefix).map((key) => key.slice(prefix.length)),
  /** @param {{ key: string, longest: number | null }} call */
  get: ({ key, longest }) => localStorage.getItem(key)?.slice(0, longest ?? undefined),
  /** @param {{ key: string }} call */
  set: ({ key }, bytes) => change(key, decoder.decode(bytes)),
  /** @param {{ key: string }} call */
  remove: ({ key }) => change(key, null),
  sync() {
    database.insist();
    askToPersist(false);
  },
};
