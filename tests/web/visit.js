// Opens the built page in Chromium, and reads it as a user or a screen reader would.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const path = require("node:path");
const { after, afterEach, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const PAGE_URL = pathToFileURL(process.env.HITTEST_PAGE).href;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
const CYAN = [0, 255, 255], RED = [255, 0, 0];

// At the default size and actual zoom, a point of the page is that pixel of the world.
const SQUARE = [290, 312], ROCKET = [868, 337], STATION = [640, 318], EMPTY = [1050, 500];

let browser;
let crashes = [];

before(async () => {
  const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
});
afterEach(async () => {
  for (const context of browser.contexts()) await context.close();
  const seen = crashes;
  crashes = [];
  assert.deepEqual(seen, []);
});
after(() => browser.close());

async function blankPage(options) {
  const context = await browser.newContext({
    viewport: { width: 1120, height: 640 },
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  const page = await context.newPage();
  page.on("pageerror", (error) => crashes.push(error.message));
  return page;
}

async function load(page, url) {
  await page.goto(url);
  await page.getByRole("img", { name: "Sprite overlap" }).waitFor();
  return page;
}

const visit = async (query = "?seed=7", options = {}) => load(await blankPage(options), PAGE_URL + query);

// ---- Reading. Each waits for the frame that shows the last input.

const nextFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

async function verdicts(page) {
  await nextFrame(page);
  return page.evaluate(() => document.querySelector("canvas").getAttribute("aria-label"));
}

// The sprites' verdict, in the form of the desktop's report.
async function overlap(page) {
  const found = /Sprite overlap: (?:miss|hit, (\d+) px, spanning (\d+) × (\d+) from (-?\d+), (-?\d+))/.exec(
    await verdicts(page));
  const [area, w, h, x, y] = found.slice(1).map(Number);
  return area ? { area, bounds: [x, y, w, h] } : null;
}

// Each run of text on the canvas, with its box.
async function words(page) {
  await nextFrame(page);
  return page.evaluate(() => [...document.querySelectorAll("#words div")].map(
    (run) => ({ text: run.textContent, ...run.getBoundingClientRect().toJSON() })));
}

const allText = async (page) => (await words(page)).map((run) => run.text).join("\n");

async function placeOf(page, label) {
  const run = (await words(page)).findLast(({ text }) => text === label);
  assert.ok(run, `"${label}" is not on the canvas`);
  return [run.x + run.width / 2, run.y + run.height / 2];
}

// Waits for a message, as loading and copying finish in their own time.
async function notice(page) {
  await nextFrame(page);
  return page.getByRole("status").filter({ hasText: /./ }).textContent();
}

const shown = (page, text) => page.locator("#words div", { hasText: text }).first().waitFor({ state: "attached" });

// Of the canvas, or of a PNG file's bytes.
async function countColour(page, colour, png) {
  await nextFrame(page);
  return page.evaluate(async ([[r, g, b], base64]) => {
    const file = base64 && await (await fetch(`data:image/png;base64,${base64}`)).blob();
    const picture = await createImageBitmap(file || document.querySelector("canvas"));
    const copy = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
    copy.drawImage(picture, 0, 0);
    const { data } = copy.getImageData(0, 0, picture.width, picture.height);
    let count = 0;
    for (let i = 0; i < data.length; i += 4) count += data[i] === r && data[i + 1] === g && data[i + 2] === b;
    return count;
  }, [colour, png?.toString("base64")]);
}

// ---- Acting

// Presses a button or a menu item. The menu is opened first if need be.
async function choose(page, label, press = (x, y) => page.mouse.click(x, y)) {
  if (!(await words(page)).some(({ text }) => text === label)) await press(...await placeOf(page, "Menu"));
  await press(...await placeOf(page, label));
}

async function copied(page, what) {
  assert.match(await notice(page), what);
  return page.evaluate(() => navigator.clipboard.readText());
}

// The scene as it stands, by the link that C copies.
async function scene(page) {
  await page.keyboard.press("c");
  return Object.fromEntries(new URL(await copied(page, /^Copied a link/)).searchParams);
}

async function drop(page, [x, y], ...files) {
  const devtools = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
}

// ---- The desktop program

const image = (name) => path.join(__dirname, "../images", name);
const desktop = (...args) => execFileSync(process.env.HITTEST_DESKTOP, args, { encoding: "utf8", stdio: "pipe" });
const flagsOf = (query) => [...new URLSearchParams(query)].map(([name, value]) => `--${name}${value && "="}${value}`);

function reportedOverlap(query, ...files) {
  const found = JSON.parse(desktop("--report", ...flagsOf(query), ...files)).overlap;
  return found && { area: found.area, bounds: found.bounds };
}

module.exports = {
  PAGE_URL, PHONE, CYAN, RED, SQUARE, ROCKET, STATION, EMPTY,
  blankPage, load, visit, nextFrame, verdicts, overlap, words, allText, placeOf, notice, shown, countColour,
  choose, copied, scene, drop, image, desktop, flagsOf, reportedOverlap,
};
