// The art and the font that the first screen can do without: see `art/files.rs`.

import { show } from "./elements.js";
import { awaitArt, send } from "./game.js";
import { addFonts } from "./letters.js";

/** @type {Record<string, string> | undefined} */
let files;
/** @type {() => Promise<void>} */
let arrival;

/**
 * Gives a function that fetches them, unless that is done or under way.
 * @param {Download} download @param {boolean} hasSpareFont
 */
export function prepare(download, hasSpareFont) {
  /** @type {Promise<void> | undefined} */
  let fetching;
  async function fetchArt() {
    try {
      const pack = await download("art.bin");
      await addFonts(pack.bytes("inter.ttf"), hasSpareFont);
      files = JSON.parse(pack.text("files.json"));
      send({ newFonts: null });
    } catch (error) {
      // Much can be played without, and whatever needs it tries again.
      fetching = undefined;
      console.warn(error);
    }
  }
  arrival = () => (fetching ??= fetchArt());
  return arrival;
}

/** @satisfies {Services} */
export const services = {
  /** @param {{ name: string }} call */
  artFile({ name }) {
    if (!files) awaitArt(arrival().then(() => void (files || show("not-loaded"))));
    return files?.[name];
  },
};
