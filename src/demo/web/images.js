// Decodes images for images.c. A canvas would not do: it multiplies colours by alpha, and some browsers spoil
// what is read from one, to stop fingerprinting.

/** @typedef {Record<string, (...args: number[]) => number>} Program */
/** @typedef {{width: number, height: number, rgba: Uint8Array, orientation?: number}} Picture */
/** @typedef {Partial<Picture> & {size?: number, contents?: Uint8Array}} Decoded */

/** @type {Decoded[]} The images that the C program is loading. */
let batch = [];
/** @type {Promise<unknown>} Files load in the order that they came, however long each takes to decode. */
let queue = Promise.resolve();
let decodesExactly = false, roundsSoftColours = false;

/** @param {(at: number) => Uint8ClampedArray} memory @returns {Record<string, (...args: number[]) => unknown>} */
export const imageImports = (memory) => ({
  page_decodes_exactly: () => decodesExactly,
  page_rounds_soft_colours: () => roundsSoftColours,
  page_file_size: (place) => batch[place].size ?? -1,
  page_file_contents: (place, out) => memory(out).set(batch[place].contents ?? []),
  page_image_width: (place) => batch[place].width ?? 0,
  page_image_height: (place) => batch[place].height ?? 0,
  page_image_pixels(place, out) {
    memory(out).set(batch[place].rgba ?? []);
    return batch[place].orientation ?? 1;
  },
});

/** Our own art needs no decoder, so it shows in every browser. assets/render.py saves it as one chunk of deflated
 * rows, grey or RGBA, each after a zero byte.
 * @param {Uint8Array<ArrayBuffer>} png @returns {Promise<Picture>} */
async function unpack(png) {
  const WIDTH_AT = 16, HEIGHT_AT = 20, ROWS_AT = 41, BYTES_AFTER_ROWS = 16;
  const [width, height] = [WIDTH_AT, HEIGHT_AT].map((at) => new DataView(png.buffer).getUint32(at));
  const deflated = new Blob([png.subarray(ROWS_AT, -BYTES_AFTER_ROWS)]).stream();
  const inflated = deflated.pipeThrough(new DecompressionStream("deflate"));
  const rows = new Uint8Array(await new Response(inflated).arrayBuffer());
  const rgba = new Uint8Array(4 * width * height), stride = rows.length / height;
  for (let y = 0; y < height; y++) {
    const row = rows.subarray(y * stride + 1, (y + 1) * stride);
    const opaqueGrey = () => new Uint32Array(row).map((grey) => 0xFF000000 | grey * 0x010101);
    rgba.set(row.length === width ? new Uint8Array(opaqueGrey().buffer) : row, 4 * width * y);
  }
  return { width, height, rgba };
}

/** The colours as the file has them. Asking copyTo for RGBA would spoil them, so the bytes are put in order here.
 * @param {ImageBitmapSource} source @returns {Promise<Picture>} */
async function exactPixels(source) {
  const bitmap = await createImageBitmap(source, { premultiplyAlpha: "none", colorSpaceConversion: "none" });
  /** @type {VideoFrame & {rotation?: number, flip?: boolean}} */
  const frame = new VideoFrame(bitmap, { timestamp: 0 });
  bitmap.close();
  const { codedWidth: width, codedHeight: height, rotation = 0, flip } = frame, order = frame.format ?? "";
  const orientation = (flip ? [2, 5, 4, 7] : [1, 6, 3, 8])[rotation / 90]; // as EXIF numbers them
  const rgba = new Uint8Array(4 * width * height);
  await frame.copyTo(rgba).finally(() => frame.close());
  if (!/^(RGB|BGR)[AX]$/.test(order)) throw new Error(`the pixels are ${order}`);
  if (order.startsWith("BGR")) for (let i = 0; i < rgba.length; i += 4) [rgba[i], rgba[i + 2]] = [rgba[i + 2], rgba[i]];
  if (order.endsWith("X")) for (let i = 3; i < rgba.length; i += 4) rgba[i] = 255;
  return { width, height, rgba, orientation };
}

/** A browser would give an SVG with no size of its own a size of 300 x 150; it gets that of its view box.
 * @param {Blob} file */
async function withSize(file) {
  const svg = new DOMParser().parseFromString(await file.text(), "image/svg+xml").querySelector("svg");
  const sides = /** @type {const} */ (["width", "height"]);
  if (svg?.parentElement !== null || svg.querySelector("parsererror")) throw new Error("not an SVG, or cut off");
  if (sides.some((side) => svg[side].baseVal.unitType !== SVGLength.SVG_LENGTHTYPE_PERCENTAGE)) return file;
  for (const side of sides) svg.setAttribute(side, `${svg.viewBox.baseVal?.[side] ?? 0}`);
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: file.type });
}

/** Goes as far as it can; images.c tells the cause from what is missing.
 * @param {Blob} file @param {Program} program @returns {Promise<Decoded>} */
async function decode(file, program) {
  if (!program.web_file_fits(file.size)) return { size: file.size };
  const found = {}, image = new Image(), isSvg = file.type === "image/svg+xml";
  try {
    const contents = new Uint8Array(await file.arrayBuffer());
    Object.assign(found, { contents, size: contents.length });
    const src = URL.createObjectURL(isSvg ? await withSize(file) : file);
    // Loading gives just the size, so an image that is too large is never decoded.
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }));
    const { width, height } = image;
    if (!program.web_image_fits(width, height)) return { ...found, width, height };
    return { ...found, ...await exactPixels(isSvg ? image : file) };
  } catch {
    return found;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** @param {Decoded[]} images @param {() => number} load */
function lend(images, load) {
  batch = images;
  const result = load();
  batch = [];
  return result;
}

/** Calls `load` while the C program can read these files.
 * @param {Blob[]} files @param {Program} program @param {() => number} load */
export function withFiles(files, program, load) {
  return queue = queue.then(async () => lend(await Promise.all(files.map((file) => decode(file, program))), load));
}

/** The same for our own art. Its first image also shows how far this browser's decoding can be trusted.
 * @param {Uint8Array<ArrayBuffer>[]} pngs @param {() => number} load */
export async function withArt(pngs, load) {
  const art = await Promise.all(pngs.map(unpack));
  queue = exactPixels(new Blob([pngs[0]])).then(({ rgba }) => {
    const truth = art[0].rgba, isSoftColour = (/** @type {number} */ i) => i % 4 < 3 && truth[i | 3] % 255 > 0;
    decodesExactly = truth.every((byte, i) => byte === rgba[i] || isSoftColour(i));
    roundsSoftColours = truth.some((byte, i) => byte !== rgba[i]);
  }, () => false);
  return lend(art, load);
}
