// The page in Firefox and in WebKit. The other tests run in Chromium, and go further.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const { ENGINES, eventually, startEngine } = require("./engines.js");
const v = require("./visit.js");

const report = JSON.parse(v.desktop("--report", "--seed", "7"));

// Opens the page at actual size, with this point of the world in the middle.
async function lookAt(page, [x, y]) {
  await page.goto(`${v.PAGE_URL}?seed=7&view=${Math.round(x)},${Math.round(y)},1`);
  await eventually(async () => assert.match(await v.verdicts(page), /Sprite overlap/));
}

// Opens samples under other names, given as { name: sample }.
async function open(page, files) {
  await page.evaluate((contents) => {
    const chosen = new DataTransfer(), input = document.querySelector("input");
    for (const [name, bytes] of contents) chosen.items.add(new File([Uint8Array.from(bytes)], name));
    input.files = chosen.files;
    input.dispatchEvent(new Event("change", { bubbles: true }));
  }, Object.entries(files).map(([name, sample]) => [name, [...fs.readFileSync(v.image(sample))]]));
  await eventually(async () => assert.match(await v.allText(page), new RegExp(Object.keys(files)[0])));
}

const announces = (page, message) => eventually(async () =>
  assert.match(await page.evaluate(() => document.querySelector("[role=status]").textContent), message));

async function squareTurnsRed(page) {
  const [[left, bottom], , [right, top]] = report.square.corners;
  await lookAt(page, [(left + right) / 2, (top + bottom) / 2]);
  assert.equal(await v.countColour(page, v.RED), 0);
  await page.mouse.move(...await page.evaluate(() => [innerWidth / 2, innerHeight / 2]));
  await eventually(async () => assert.ok(await v.countColour(page, v.RED) > 0));
  assert.match(await v.verdicts(page), /Point in square: hit/);
}

async function screenshotCountsToTheOverlap(page) {
  await lookAt(page, report.overlap.centroid);
  await page.evaluate(() => {
    HTMLAnchorElement.prototype.click = function () { window.download = this.href; };
  });
  await page.keyboard.press("p");
  await announces(page, /^Sent hittest.png/);
  const png = Buffer.from((await page.evaluate(() => window.download)).split(",")[1], "base64");
  assert.equal(await v.countColour(page, v.CYAN, png), report.overlap.area);
}

// The keys and the reload come in one frame, so the address has none of the steps.
async function reloadLosesNoStep(page) {
  await lookAt(page, v.ROCKET);
  await page.evaluate(() => void setTimeout(() => {
    for (let i = 0; i < 5; i++) dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
    location.reload();
  }));
  await eventually(async () => assert.match(
    await page.evaluate(() => `${performance.getEntriesByType("navigation")[0].type} ${location.search}`),
    /^reload .*pose-b=873,337/));
}

async function softImagesCollideAsOnTheDesktop(page) {
  for (const [i, soft] of ["rgba_soft.png", "greyalpha8.png", "v5_alpha.bmp", "lossless.webp"].entries()) {
    await open(page, { [`block${i}`]: "24.bmp", [`soft${i}`]: soft });
    const expected = v.reportedOverlap("", v.image("24.bmp"), v.image(soft));
    assert.ok(expected);
    assert.deepEqual(await v.overlap(page), expected, soft);
  }
}

// Picks a colour from the upper sprite, at a point of the overlap.
async function pickTransparentColour(page) {
  await v.choose(page, "Pick transparent colour");
  await v.nextFrame(page);
  const point = await page.evaluate(() => {
    const canvas = document.querySelector("canvas"), { width, height } = canvas;
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, width, height).data.buffer);
    const first = pixels.indexOf(0xFFFFFF00);
    return [first % width + 2, Math.floor(first / width) + 2];
  });
  await page.mouse.click(...point);
}

async function transparentColourIsExactOrRefused(page, engine) {
  const unkeyed = (sample) => v.reportedOverlap("", v.image("24.bmp"), v.image(sample));
  await open(page, { wall: "24.bmp", edited: "rgba_hard.png" });
  assert.deepEqual(await v.overlap(page), unkeyed("rgba_hard.png"));
  await pickTransparentColour(page);
  assert.notDeepEqual(await v.overlap(page), unkeyed("rgba_hard.png"));

  await open(page, { wall: "24.bmp", edited: "rgba_soft.png" });
  await announces(page, /Reloaded/);
  if (engine !== "WebKit") return assert.notDeepEqual(await v.overlap(page), unkeyed("rgba_soft.png"));
  await announces(page, /edited: this browser rounds/);
  await open(page, { slab: "24.bmp", another: "rgba_soft.png" });
  await pickTransparentColour(page);
  await announces(page, /another: this browser rounds/);
  assert.deepEqual(await v.overlap(page), unkeyed("rgba_soft.png"));
}

for (const engine of Object.keys(ENGINES)) {
  test(engine, { timeout: 600_000 }, async (t) => {
    const page = await startEngine(t, engine);
    await t.test("the square turns red under the pointer", () => squareTurnsRed(page));
    await t.test("a screenshot is saved, with the overlap's pixels", () => screenshotCountsToTheOverlap(page));
    await t.test("a reload loses no step", () => reloadLosesNoStep(page));
    await t.test("images with soft alpha collide as on the desktop", () => softImagesCollideAsOnTheDesktop(page));
    await t.test("a transparent colour is exact, or refused", () => transparentColourIsExactOrRefused(page, engine));
  });
}
