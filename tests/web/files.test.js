// What comes in and goes out: images, links, code and screenshots.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, test } = require("node:test");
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
const soft = fs.readFileSync(v.image("rgba_soft.png"));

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
  const files = [fileOf("a/same.png", fs.readFileSync(v.image("24.bmp"))), fileOf("b/same.png", soft)];
  const page = await v.visit();
  await v.drop(page, v.EMPTY, ...files);
  await v.shown(page, "same.png");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("", ...files));
});

// Over a station that has become a solid wall, the overlap is all of the file's solid texels.
async function solidTexels(page, file, query = "") {
  await v.load(page, v.PAGE_URL + query);
  await v.drop(page, v.STATION, fileOf("wall.svg", svg(440, 400)));
  await v.shown(page, "wall.svg");
  await v.drop(page, v.ROCKET, file);
  await v.shown(page, path.basename(file));
  return (await v.overlap(page))?.area;
}

test("each common format has the desktop's solid texels", async () => {
  const page = await v.blankPage();
  for (const file of ["rgba_soft.png", "rgba16.png", "pal8_half.png", "plain.jpg", "transparent.gif", "lossless.webp",
    "v5_alpha.bmp", "png_named.tga"].map(v.image))
    assert.equal(await solidTexels(page, file), JSON.parse(v.desktop("--report", file)).a.area, file);
});

test("an SVG with no size of its own is drawn", async () => {
  assert.ok(await solidTexels(await v.blankPage(), v.image("viewbox.svg")) > 0);
});

test("the colour key finds the file's own colour, whatever gamma it declares", async () => {
  const png = fs.readFileSync(v.image("rgb8_key_none.png")), afterHeader = 33;
  const linearGamma = Buffer.from("0000000467414d41000186a031e8965f", "hex");
  const file = fileOf("gamma.png",
    Buffer.concat([png.subarray(0, afterHeader), linearGamma, png.subarray(afterHeader)]));
  const { a } = JSON.parse(v.desktop("--report", "--key=145AC8", file));
  assert.ok(a.area < a.width * a.height);
  assert.equal(await solidTexels(await v.blankPage(), file, "?key=145AC8"), a.area);
});

test("the menu opens a file in place of the selected sprite, and the same file twice", async () => {
  const page = await v.visit();
  for (const replaced of ["rocket.png", "station.png"]) {
    assert.ok((await v.allText(page)).includes(replaced));
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), v.choose(page, "Open images")]);
    await chooser.setFiles(v.image("rgba8.png"));
    await page.locator("#words div", { hasText: replaced }).first().waitFor({ state: "detached" });
    await v.choose(page, "Other sprite");
  }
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
    ["empty.png", "", "not an image"],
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
