// The sheet on which the browser draws letters and pictures. It goes straight into a texture, and
// is never read: a browser that resists fingerprinting would answer with noise.

const sheet = Object.assign(document.createElement("canvas"), { lang: "zh-CN" });

/** The option keeps it in memory, as each small drawing would else wait for the graphics card. */
export const pen = /** @type {CanvasRenderingContext2D} */ (
  sheet.getContext("2d", { willReadFrequently: true })
);

const decoder = new TextDecoder();

/** By their SVG. @type {Map<string, HTMLImageElement>} */
const pictures = new Map();

/** Gives the sheet this size, and clears it. @param {number[]} extent */
export function clear([width, height]) {
  Object.assign(sheet, { width, height });
}

/** @param {string} svg */
function pictureOf(svg) {
  let picture = pictures.get(svg);
  if (!picture) {
    picture = new Image();
    // Without a size of its own, each browser would give it another.
    const sized = svg.replace(
      /viewBox="\S+ \S+ (\S+) (\S+)"/,
      (box, width, height) => `${box} width="${Math.round(width)}" height="${Math.round(height)}"`,
    );
    picture.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
    pictures.set(svg, picture);
  }
  return picture;
}

/** @satisfies {Services} */
export const services = {
  /** Gives whether the picture was ready. @param {{ extent: number[], covers: boolean }} call */
  drawPicture({ extent, covers }, svg) {
    const picture = pictureOf(decoder.decode(svg));
    if (!picture.complete) return false;
    const [width, height] = extent;
    const zoom = (covers ? Math.max : Math.min)(width / picture.width, height / picture.height);
    const [across, down] = [picture.width * zoom, picture.height * zoom];
    clear(extent);
    pen.drawImage(picture, (width - across) / 2, (height - down) / 2, across, down);
    return true;
  },
  /** @param {{ texture: number, corner: [number, number] }} call */
  copySheet({ texture, corner }) {
    // miniquad remembers which texture it has bound.
    const bound = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.bindTexture(gl.TEXTURE_2D, GL.textures[texture]);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, ...corner, gl.RGBA, gl.UNSIGNED_BYTE, sheet);
    gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
    gl.bindTexture(gl.TEXTURE_2D, bound);
  },
};
