// The page as a whole: starting, its size on screen, and what it costs.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const http = require("node:http");
const { test } = require("node:test");
const v = require("./visit.js");

test("it is one small file, which asks a static host for nothing else", async (t) => {
  const html = fs.readFileSync(process.env.HITTEST_PAGE);
  assert.ok(html.length < 800_000, `${html.length} bytes`);
  const server = http.createServer((request, reply) => reply.setHeader("Content-Type", "text/html").end(html));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());

  const url = `http://127.0.0.1:${server.address().port}/demo.html?seed=7`;
  const page = await v.blankPage();
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await v.load(page, url);
  await v.drop(page, v.ROCKET, v.image("rgba8.png"));
  await v.shown(page, "rgba8.png");
  assert.deepEqual(requests.filter((each) => !/^(data|blob):/.test(each)), [url]);
});

test("the overlap is the desktop's, in the text alternative and in cyan pixels", async () => {
  const page = await v.blankPage();
  for (const query of ["seed=7", "pose-b=840,300,15", "pose-b=1000,200", "tolerance=255&pose-b=760,300,-33.3,1.2,-0.7",
    "tolerance=0&pose-a=700.25,310.5,100&pose-b=720,300", "frame-b=0,0,120,130&pose-b=700,330&no-guides",
    "pivot-b=10,20&pose-b=700,250,40"]) {
    await v.load(page, `${v.PAGE_URL}?${query}`);
    const expected = v.reportedOverlap(query);
    assert.deepEqual(await v.overlap(page), expected, query);
    assert.equal(await v.countColour(page, v.CYAN), expected?.area ?? 0, query);
  }
});

test("without a seed, each visit has another square", async () => {
  assert.notEqual((await v.scene(await v.visit(""))).seed, (await v.scene(await v.visit(""))).seed);
});

test("a browser without WebAssembly is told so", async () => {
  const page = await v.blankPage();
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(v.PAGE_URL);
  assert.match(await page.getByRole("alert").innerText(), /no WebAssembly/);
});

test("a high-DPI screen gets all its pixels, and the pointer still lands true", async () => {
  const page = await v.visit("?seed=7", { deviceScaleFactor: 2 });
  assert.equal(await v.countColour(page, v.CYAN), 4 * v.reportedOverlap("").area);
  await page.mouse.move(...v.SQUARE);
  assert.match(await v.verdicts(page), /Point in square: hit/);
});

test("a change of pixel ratio is noticed, though it sends no resize event", async () => {
  const page = await v.visit();
  const devtools = await page.context().newCDPSession(page);
  for (const [deviceScaleFactor, media] of [[2, "screen"], [3, ""]]) {
    await devtools.send("Emulation.setDeviceMetricsOverride",
      { width: 1120, height: 640, deviceScaleFactor, mobile: false });
    await devtools.send("Emulation.setEmulatedMedia", { media }); // or the emulator leaves media queries as they were
    await page.waitForFunction((ratio) => document.querySelector("canvas").width === 1120 * ratio, deviceScaleFactor);
  }
});

test("the canvas and the layout follow the window's size", async () => {
  const page = await v.visit();
  await page.setViewportSize({ width: 801, height: 700 });
  await page.waitForFunction(() => document.querySelector("canvas").width === 801);
  assert.deepEqual(await page.locator("canvas").boundingBox(), { x: 0, y: 0, width: 801, height: 700 });
  const [x, y] = await v.placeOf(page, "Menu");
  assert.ok(x < 801 && y > 640 && y < 700, `the Menu button is at ${x}, ${y}`);
});

test("slow searches finish with no more input, and then nothing is left running", async () => {
  const page = await v.blankPage();
  await page.clock.install();
  await page.addInitScript(() => { // a clock so fast that every search runs out of time
    let now = 0;
    performance.now = () => now += 100;
  });
  await v.load(page, `${v.PAGE_URL}?pose-b=830,317`);
  await v.shown(page, "Faint hit, alpha 61");
  assert.match(await page.locator("canvas").getAttribute("aria-label"), /though the boxes meet. Faint hit at alpha 61/);
  await page.clock.runFor(1000);

  await page.evaluate(() => {
    window.wakes = 0;
    for (const name of ["setTimeout", "requestAnimationFrame"]) window[name] = () => window.wakes++;
    CanvasRenderingContext2D.prototype.putImageData = () => window.wakes++;
  });
  await page.clock.runFor(60_000);
  assert.equal(await page.evaluate(() => window.wakes), 0);
});
