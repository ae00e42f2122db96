// Measures and draws letters, with the game's own font and then the device's.

import { addressOf } from "./elements.js";
import { clear, pen } from "./sheet.js";

/** The Simplified forms come first. */
const FAMILIES =
  'Lianlian, -apple-system, Roboto, "Segoe UI",  "PingFang SC", "Noto Sans CJK SC", "Microsoft YaHei UI", "Microsoft YaHei", Spare, sans-serif';

/** @typedef {{ text: string, size: number, bold: boolean }} Letter */

/** @param {Letter} letter */
function takeUp({ size, bold }) {
  pen.font = `${bold ? "bold " : ""}${size}px ${FAMILIES}`;
}

/** @param {Letter} letter */
function measure(letter) {
  takeUp(letter);
  const ink = pen.measureText(letter.text);
  const [left, right] = [ink.actualBoundingBoxLeft, ink.actualBoundingBoxRight];
  return {
    width: ink.width,
    left,
    right,
    ascent: ink.actualBoundingBoxAscent,
    descent: ink.actualBoundingBoxDescent,
  };
}

/** The box for a missing letter has one height. These two letters do not. */
export function drawsChinese() {
  const [flat, tall] = ["一", "连"].map((text) => measure({ text, size: 40, bold: false }));
  return tall.ascent + tall.descent > 2 * (flat.ascent + flat.descent);
}

/**
 * @param {ArrayBuffer} own
 * @param {boolean} hasSpare Whether the site has a Chinese font, for a device that has none.
 */
export async function addFonts(own, hasSpare) {
  const faces = [new FontFace("Lianlian", own, { weight: "100 900" })];
  if (hasSpare && !drawsChinese())
    faces.push(new FontFace("Spare", `url("${addressOf("chinese.ttf")}")`));
  await Promise.allSettled(faces.map((face) => face.load()));
  for (const face of faces) if (face.status === "loaded") document.fonts.add(face);
}

/** @satisfies {Services} */
export const services = {
  hasChinese: drawsChinese,
  measure,
  /** @param {Letter & { origin: [number, number], extent: [number, number] }} call */
  drawLetter({ origin, extent, ...letter }) {
    clear(extent);
    takeUp(letter);
    pen.fillStyle = "#fff";
    pen.fillText(letter.text, ...origin);
  },
};
