// Measures and draws letters, with the game's own font and then the device's.

/** `cargo xtask web` fills it in: whether the site has a Chinese font, for a device that has none. */
const HAS_SPARE_FONT = Boolean("{{spare-font}}");

/** The Simplified forms come first. */
const FAMILIES =
  'Lianlian, "PingFang SC", "Noto Sans CJK SC", "Microsoft YaHei UI", "Microsoft YaHei", Spare, sans-serif';

const sheet = Object.assign(document.createElement("canvas"), {
  width: 256,
  height: 256,
  lang: "zh-CN",
});
const pen = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext("2d", { willReadFrequently: true })
);

let hasChinese = true;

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
function drawsChinese() {
  const [flat, tall] = ["一", "连"].map((text) => measure({ text, size: 40, bold: false }));
  return tall.ascent + tall.descent > 2 * (flat.ascent + flat.descent);
}

/** @param {() => void} lendFont Has the wasm call `addFont`. */
export async function prepare(lendFont) {
  lendFont();
  await Promise.all(Array.from(document.fonts, (font) => font.load()));
  if (!drawsChinese() && HAS_SPARE_FONT) {
    const spare = new FontFace("Spare", `url("${new URL("chinese.ttf", import.meta.url)}")`);
    await spare.load().then(
      () => document.fonts.add(spare),
      () => {},
    );
  }
  hasChinese = drawsChinese();
}

/** @satisfies {Services} */
export const services = {
  addFont: (_, bytes) =>
    void document.fonts.add(new FontFace("Lianlian", bytes.slice(), { weight: "100 900" })),
  hasChinese: () => hasChinese,
  measure,
  /** @param {Letter & { origin: [number, number], extent: [number, number] }} call */
  draw({ origin, extent: [width, height], ...letter }) {
    if (sheet.width < width || sheet.height < height)
      Object.assign(sheet, { width: 2 * width, height: 2 * height });
    takeUp(letter);
    pen.clearRect(0, 0, width, height);
    pen.fillStyle = "#fff";
    pen.fillText(letter.text, ...origin);
    return new Uint8Array(pen.getImageData(0, 0, width, height).data.buffer);
  },
};
