// What comes in and goes out: images, links, code and screenshots.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
const zlib = require("node:zlib");
const v = require("./visit.js");

const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "hittest-"));
after(() => fs.rmSync(scratch, { recursive: true }));

function fileOf(name, contents) {
  const file = path.join(scratch, name);
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, contents);
  return file;
}

const svg = (width, height) => `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
  <rect width="100%" height="100%"/></svg>`;
const sample = (name) => fs.readFileSync(v.image(name));
const soft = sample("rgba_soft.png");

function chunk(name, data) {
  const framed = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  framed.writeUInt32BE(data.length);
  const gzipped = zlib.gzipSync(framed.subarray(4, -4)); // which ends with the same checksum, and a length
  framed.writeUInt32BE(gzipped.readUInt32LE(gzipped.length - 8), framed.length - 4);
  return framed;
}

const AFTER_HEADER = 33;
const withChunk = (png, name, hex) =>
  Buffer.concat([png.subarray(0, AFTER_HEADER), chunk(name, Buffer.from(hex, "hex")), png.subarray(AFTER_HEADER)]);

// A square PNG of one colour, given as RRGGBBAA.
function block(side, colour) {
  const header = Buffer.from(`${side.toString(16).padStart(8, "0").repeat(2)}0806000000`, "hex");
  const rows = Buffer.alloc(side * (4 * side + 1), `00${colour.repeat(side)}`, "hex");
  return Buffer.concat(
    [soft.subarray(0, 8), chunk("IHDR", header), chunk("IDAT", zlib.deflateSync(rows)), chunk("IEND", Buffer.of())]);
}

test("a dropped file replaces the sprite under it, and collides as on the desktop", async () => {
  const page = await v.visit();
  await v.drop(page, v.STATION, v.image("rgba_soft.png"));
  await v.shown(page, "rgba_soft.png");
  assert.doesNotMatch(await v.allText(page), /station\.png/);
  await v.drop(page, v.ROCKET, v.image("rgba_soft.png"), v.image("pal8_half.png"), v.image("plain.jpg"));
  assert.match(await v.notice(page), /Only the first two/);
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("", v.image("rgba_soft.png"), v.image("pal8_half.png")));
});

test("two files of one name stay two images", async () => {
  const files = [fileOf("a/same.png", sample("24.bmp")), fileOf("b/same.png", soft)];
  const page = await v.visit();
  await page.locator("input").setInputFiles(files); // in a drop, Chromium may rename the second
  await v.shown(page, "same.png");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("", ...files));
  await page.keyboard.press("Control+c");
  assert.match(await v.notice(page), /^Cannot copy a C program: same.*: .*rename/);
});

test("C is copied for one image in both sprites, but not for two images of one name", async () => {
  const page = await v.visit();
  await v.drop(page, v.STATION, fileOf("a/idle.png", block(40, "000000FF")));
  await v.shown(page, "idle.png");
  await v.choose(page, "Select rocket.png");
  await page.locator("input").setInputFiles(fileOf("b/idle.png", block(40, "000000FF")));
  await page.locator("#words div", { hasText: "rocket.png" }).first().waitFor({ state: "detached" });
  await page.keyboard.press("Control+c");
  assert.equal((await v.copied(page, /^Copied a C program/)).split('IMG_Load("idle.png")').length, 3);
  await page.locator("input").setInputFiles(fileOf("c/idle.png", block(40, "00000000")));
  await v.shown(page, "Reloaded idle.png");
  await page.keyboard.press("Control+c");
  assert.match(await v.notice(page), /^Cannot copy a C program: idle.png: two different images/);
});

// The station becomes a solid wall, so the overlap is all the solid texels of the file that is opened next.
async function visitWall(query) {
  const page = await v.visit(query);
  await page.keyboard.press("ArrowLeft"); // or each new image would be laid out beside the wall
  await v.drop(page, v.STATION, fileOf("wall.png", block(700, "000000FF")));
  await v.shown(page, "wall.png");
  await v.choose(page, "Select rocket.png");
  return page;
}

function desktopWritesCode(file) {
  try {
    return v.desktop("--code", file).includes("int main");
  } catch {
    return false;
  }
}

let opened = 0;

// Returns the overlap's area, or the cause of a refusal.
async function solidTexels(page, contents, extension = ".png") {
  const name = `file${++opened}${extension}`;
  await page.locator("input").setInputFiles(fileOf(name, contents));
  await v.shown(page, name);
  const refusal = (await page.getByRole("status").textContent()).split(`${name}: `)[1];
  return refusal ?? (await v.overlap(page))?.area ?? 0;
}

test("every sample is right or refused, and C is copied only where the desktop has that answer", async () => {
  const page = await visitWall();
  const browsersLack =
    /\.(tif|qoi|p[abgp]m|pcx|psd|xpm|svgz)$|^tga|(?<!png_named)\.tga$|v3_32_alpha|v5_zero|with_default/i;
  for (const row of sample("expected.tsv").toString().trim().split("\n").slice(1)) {
    const [name, , , , area] = row.split("\t");
    const found = await solidTexels(page, sample(name), path.extname(name));
    if (browsersLack.test(name)) {
      assert.match(`${found}`, /save it as|cut off/, name);
      continue;
    }
    assert.equal(found, Number(area), name);
    await page.keyboard.press("Control+c");
    await v.shown(page, "a C program");
    const copied = !/^Cannot copy a C program: file.*a game/.test(await v.notice(page));
    const isDeepPng = sample(name).toString("latin1", 12, 16) === "IHDR" && sample(name)[24] === 16;
    assert.equal(copied, !name.endsWith(".svg") && !isDeepPng && desktopWritesCode(v.image(name)), name);
  }
});

test("an image is turned upright as on the desktop", async () => {
  const page = await v.visit();
  for (let orientation = 1; orientation <= 8; orientation++) {
    const exif = `4d4d002a00000008000101120003000000010${orientation.toString().padStart(3, "0")}000000000000`;
    const files = [fileOf(`turned${orientation}.png`, withChunk(soft, "eXIf", exif)),
      fileOf(`block${orientation}.bmp`, sample("24.bmp"))];
    await v.drop(page, v.EMPTY, ...files);
    await v.shown(page, `turned${orientation}`);
    assert.deepEqual(await v.overlap(page), v.reportedOverlap("", ...files), `orientation ${orientation}`);
  }
});

test("the later of two drops wins, however long the first takes", async () => {
  const page = await v.visit();
  const files = [fileOf("big.png", block(4096, "000000FF")), fileOf("small.png", soft)];
  await page.evaluate(() => {
    const decode = createImageBitmap, pause = () => new Promise((resume) => setTimeout(resume, 1500));
    window.createImageBitmap = async (file, options) => {
      if (file.name === "big.png") window.bigIsDecoded = pause().then(() => decode(file, options));
      return file.name === "big.png" ? window.bigIsDecoded : decode(file, options);
    };
  });
  for (const file of files) await v.drop(page, v.ROCKET, file);
  await v.shown(page, "small.png");
  await page.waitForFunction(() => window.bigIsDecoded);
  await page.waitForTimeout(1500);
  assert.match(await v.allText(page), /small\.png/);
  assert.match(await v.allText(page), /station\.png/);
});

test("a dropped link gets a word", async () => {
  const page = await v.visit();
  await page.dispatchEvent("canvas", "drop", { dataTransfer: await page.evaluateHandle(() => new DataTransfer()) });
  assert.match(await v.notice(page), /Only files can be dropped/);
});

for (const [browser, spoil] of Object.entries({
  "has no VideoFrame": () => delete window.VideoFrame,
  "adds noise": () => {
    const { copyTo } = VideoFrame.prototype;
    VideoFrame.prototype.copyTo = function (to) {
      return copyTo.call(this, to).then(() => to[to.length / 2] ^= 1);
    };
  },
})) {
  test(`a browser that ${browser} shows our own art, and refuses other images`, async () => {
    const page = await v.blankPage();
    await page.addInitScript(spoil);
    await page.addInitScript(() => delete CanvasRenderingContext2D.prototype.getImageData);
    await v.load(page, `${v.PAGE_URL}?seed=7`);
    assert.ok((await page.screenshot()).equals(await (await v.visit()).screenshot()));
    await v.drop(page, v.ROCKET, v.image("rgba_soft.png"));
    assert.match(await v.notice(page), /^rgba_soft.png: this browser will not give an image's true pixels/);
    assert.deepEqual(await v.overlap(page), v.reportedOverlap(""));
    await page.keyboard.press("p");
    assert.match(await v.notice(page), /^Cannot save hittest.png/);
  });
}

test("the menu opens a file in place of the selected sprite, and the same file twice", async () => {
  const page = await v.visit();
  for (const replaced of ["rocket.png", "station.png"]) {
    assert.ok((await v.allText(page)).includes(replaced));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), v.choose(page, `Replace ${replaced}`)]);
    await chooser.setFiles(v.image("rgba8.png"));
    await page.locator("#words div", { hasText: replaced }).first().waitFor({ state: "detached" });
    for (const key of ["Enter", "Enter"]) await page.keyboard.press(key); // which selects the other
  }
});

test("opening a sprite's file again keeps its pose and its frame, and undo goes on as before", async () => {
  const page = await v.visit();
  await page.locator("input").setInputFiles(fileOf("sheet.png", block(64, "000000FF")));
  await v.shown(page, "sheet.png");
  await v.choose(page, "Sheet grid");
  for (const key of ["ArrowRight", "Escape", "PageDown", "x", "Shift+E"]) await page.keyboard.press(key);
  const before = await v.scene(page);
  await page.keyboard.press("Escape");
  await page.locator("input").setInputFiles(fileOf("edited/sheet.png", block(64, "112233FF")));
  await v.shown(page, "Reloaded sheet.png");
  assert.match(await v.allText(page), /2 of 2/);
  assert.deepEqual(await v.scene(page), before);
  await page.keyboard.press("Control+z");
  assert.deepEqual(await v.scene(page), { ...before, "pose-b": before["pose-b"].replace(",15,", ",0,") });
});

test("when an opened file moves the view, the pointer does not stay on the square", async () => {
  const page = await v.visit();
  await page.mouse.move(...v.SQUARE);
  assert.match(await v.verdicts(page), /Point in square: hit/);
  await page.locator("input").setInputFiles(v.image("rgba8.png"));
  await v.shown(page, "rgba8.png");
  assert.match(await v.verdicts(page), /Point in square: miss/);
});

test("a bad file is named with its fault, as text, and the sprites stay", async () => {
  const page = await v.visit();
  for (const [name, contents, fault] of [
    ["notes.png", "only words", "not an image"],
    ["empty.png", "", "the file is empty"],
    ["half.png", soft.subarray(0, 150), "this PNG file is cut off"],
    ["half.bmp", sample("24.bmp").subarray(0, 3000), "this BMP file is cut off"],
    ["half.ico", sample("bmp_entry.ico").subarray(0, 3000), "this ICO file is cut off"],
    ["good.tga", sample("32.tga"), "this browser cannot decode this TGA"],
    ["spare.bmp", sample("v3_32_alpha.bmp"), "browsers may ignore the alpha"],
    ["clear.bmp", sample("v5_zero.bmp"), "browsers may ignore the alpha"],
    ["still.png", sample("animated_with_default.png"), "browsers may ignore the still image"],
    ["half.svg", svg(9, 9).slice(0, -6), "this browser cannot decode this SVG"],
    ["<b>%s%n.png", "?", "not an image"],
    ["wide.svg", svg(16385, 1), "the image is too large"],
    ["vast.svg", svg(16000, 16000), "the image is too large"],
  ]) {
    await v.drop(page, v.ROCKET, fileOf(name, contents));
    await v.shown(page, `${name}: ${fault}`);
    assert.deepEqual(await v.overlap(page), v.reportedOverlap(""));
  }
  assert.equal(await page.locator("b").count(), 0);
});

test("a copied link opens the same scene", async () => {
  const page = await v.visit("?seed=9&tolerance=40&key=102030&frame-b=0,0,120,130&pose-b=700,330,1e%2B20&pivot-a=9,8");
  for (const key of ["ArrowLeft", "n", "x", "+"]) await page.keyboard.press(key);
  await v.choose(page, "Copy link");
  const link = await v.copied(page, /^Copied a link to this scene\.$/);
  assert.ok(link.startsWith(`${v.PAGE_URL}?seed=10&`), link);
  const [overlap, scene] = [await v.overlap(page), await v.scene(page)];
  assert.deepEqual(overlap, v.reportedOverlap(new URL(link).search));
  await v.load(page, link);
  assert.deepEqual([await v.overlap(page), await v.scene(page)], [overlap, scene]);
});

test("a link says that it leaves out one's own images, and still opens", async () => {
  const page = await v.visit();
  await v.drop(page, v.ROCKET, fileOf("my --secret.svg", svg(900, 900)));
  await v.shown(page, "secret");
  await v.choose(page, "Sheet grid");
  const moreColumns = (await v.words(page)).find(({ text }) => text === "+");
  await page.mouse.click(moreColumns.x, moreColumns.y); // this frame would not fit the built-in art
  await page.keyboard.press("c");
  const link = await v.copied(page, /cannot include your own images/);
  assert.doesNotMatch(link, /secret|frame/);
  await v.load(page, link);
  assert.equal(await page.getByRole("status").textContent(), "");
});

test("Ctrl+C copies the desktop's program", async () => {
  const page = await v.visit("?pose-b=840,300,15");
  await page.keyboard.press("Control+c");
  assert.equal(await v.copied(page, /^Copied a C program/), v.desktop("--code", "--pose-b=840,300,15"));
});

test("a clipboard that refuses, or is missing, gets a message", async () => {
  const page = await v.visit("", { permissions: [] });
  const devtools = await page.context().newCDPSession(page);
  const { targetInfo: { browserContextId } } = await devtools.send("Target.getTargetInfo");
  await devtools.send("Browser.setPermission",
    { permission: { name: "clipboard-write" }, setting: "denied", browserContextId });
  await page.keyboard.press("c");
  assert.match(await v.notice(page), /^Cannot copy a link.*the browser refused/);
  await page.evaluate(() => delete Navigator.prototype.clipboard); // as over plain http
  await page.keyboard.press("Control+c");
  assert.match(await v.notice(page), /^Cannot copy a C program.*the browser refused/);
});

test("a screenshot is saved without the menu", async () => {
  const page = await v.visit();
  await page.mouse.click(760, 150, { button: "right" });
  assert.equal(await v.countColour(page, v.CYAN), 0, "the menu should hide the overlap");
  const [download] = await Promise.all([page.waitForEvent("download"), v.choose(page, "Save screenshot")]);
  assert.equal(download.suggestedFilename(), "hittest.png");
  assert.equal(await v.countColour(page, v.CYAN, fs.readFileSync(await download.path())), v.reportedOverlap("").area);
});
