// Decodes images for images.c.

/** @typedef {Record<string, (...args: number[]) => number>} Program */
/** @typedef {{width: number, height: number, data?: Uint8ClampedArray}} Decoded */

/** @type {Decoded[]} The images that the C program is loading. */
let batch = [];

/** @param {(at: number) => Uint8ClampedArray} memory @returns {Record<string, (...args: number[]) => unknown>} */
export const imageImports = (memory) => ({
  page_image_width: (place) => batch[place].width,
  page_image_height: (place) => batch[place].height,
  page_image_pixels: (place, out) => memory(out).set(batch[place].data ?? []),
});

/** @param {Blob} file @param {Program} program @returns {Promise<Decoded>} */
async function decode(file, program) {
  const image = new Image(), src = URL.createObjectURL(file);
  try {
    // Loading gives just the size, so an image that is too large is never decoded.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
    const { width, height } = image;
    if (!program.web_image_fits(width, height)) return { width, height };
    // The colour key needs the file's own colours. Only a bitmap can keep those, and an SVG makes none.
    const isSvg = file.type === "image/svg+xml";
    const pixels = isSvg ? image : await createImageBitmap(file, { colorSpaceConversion: "none" });
    const copy = /** @type {CanvasRenderingContext2D} */ (
     Object.assign(document.createElement("canvas"), { width, height }).getContext("2d", { willReadFrequently: true }));
    copy.drawImage(pixels, 0, 0, width, height);
    return copy.getImageData(0, 0, width, height);
  } catch {
    return { width: 0, height: 0 };
  } finally {
    URL.revokeObjectURL(src);
  }
}

/** @param {Blob[]} files @param {Program} program @param {() => number} load */
export async function withFiles(files, program, load) {
  batch = await Promise.all(files.map((file) => decode(file, program)));
  const result = load();
  batch = [];
  return result;
}

/** @param {Uint8Array<ArrayBuffer>[]} pngs @param {Program} program @param {() => number} load */
export const withArt = (pngs, program, load) => withFiles(pngs.map((png) => new Blob([png])), program, load);
