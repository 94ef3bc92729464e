// The address is the scene: links, reloading, Back, and a clipboard that refuses.
const assert = require("node:assert/strict");
const fs = require("node:fs");
const { test } = require("node:test");
const v = require("./visit.js");

const queryOf = async (page) => Object.fromEntries(new URL(await page.evaluate(() => location.href)).searchParams);

async function dragRocket(page) {
  await page.mouse.move(...v.ROCKET);
  await page.mouse.down();
  await page.mouse.move(828, 317);
  await v.nextFrame(page);
  assert.equal((await queryOf(page))["pose-b"], "868,337,0,1,1", "the gesture is not finished");
  await page.mouse.up();
  await v.nextFrame(page);
}

test("a reload keeps the scene, even one that began with a random square", async () => {
  const page = await v.visit("");
  await dragRocket(page);
  const before = await queryOf(page);
  await page.reload();
  await v.shown(page, "Sprite overlap");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-b=828,317"));
  assert.deepEqual(await v.scene(page), before);
});

test("the address has the square from the first frame, and every tick in the menu", async () => {
  const page = await v.visit("");
  assert.match((await queryOf(page)).seed, /^\d+$/);
  for (const label of ["Slide, never overlap", "A ray", "Next backdrop", "Masks", "Outlines", "Magnifier"])
    await v.choose(page, label);
  await page.mouse.move(-5, 300);
  const before = await v.scene(page);
  assert.deepEqual([before.show, before.slide, before.backdrop], ["masks,ray,magnifier", "", "dark"]);
  await page.reload();
  await v.shown(page, "Sprite overlap");
  assert.deepEqual(await v.scene(page), before);
});

// Nudges the rocket by 5 and reloads, all within one frame. `laterKeys` are pressed once the reload has begun.
async function nudgeAndReload(page, ...laterKeys) {
  await Promise.all([page.waitForEvent("load"), page.evaluate((keys) => {
    const press = (key) => dispatchEvent(new KeyboardEvent("keydown", { key }));
    for (let i = 0; i < 5; i++) press("ArrowRight");
    location.reload();
    keys.forEach(press);
  }, laterKeys)]);
  await v.shown(page, "Sprite overlap");
}

test("a reload straight after a held key loses no step, though the address lags", async () => {
  const page = await v.visit();
  for (let i = 0; i < 60; i++) {
    await page.keyboard.down("ArrowRight");
    await v.nextFrame(page);
  }
  await nudgeAndReload(page);
  assert.equal((await queryOf(page))["pose-b"], "933,337,0,1,1");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-b=933,337"));
});

test("a reload loses no step if the address catches up only once the reload has begun", async () => {
  const page = await v.visit();
  await nudgeAndReload(page, "c"); // copying a link sets the address at once
  assert.equal((await queryOf(page))["pose-b"], "873,337,0,1,1");
});

test("a link that is opened after a held key shows its own scene, and so does a reload of that", async () => {
  const page = await v.visit(), link = page.url();
  for (let i = 0; i < 40; i++) await page.keyboard.down("ArrowRight");
  await v.load(page, link.replace("seed=7", "seed=8"));
  assert.deepEqual([(await queryOf(page)).seed, (await queryOf(page))["pose-b"]], ["8", "868,337,0,1,1"]);
  await page.reload();
  await v.shown(page, "Sprite overlap");
  assert.deepEqual([(await queryOf(page)).seed, (await queryOf(page))["pose-b"]], ["8", "868,337,0,1,1"]);
});

test("where storage is blocked, a reload keeps the address's scene", async () => {
  const page = await v.blankPage();
  await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", {
    get() { throw new DOMException("", "SecurityError"); },
  }));
  await dragRocket(await v.load(page, v.PAGE_URL));
  await page.reload();
  await v.shown(page, "Sprite overlap");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-b=828,317"));
});

test("the browser asks before leaving, but only while the page holds the user's own image", async () => {
  const page = await v.visit(), asked = [];
  page.on("dialog", (dialog) => (asked.push(dialog.type()), dialog.accept()));
  await dragRocket(page);
  await page.reload();
  await v.shown(page, "Sprite overlap");
  assert.deepEqual(asked, []);
  await page.mouse.click(...v.EMPTY);
  await v.drop(page, v.STATION, v.image("rgba8.png"));
  await v.shown(page, "rgba8.png");
  await page.reload();
  assert.deepEqual(asked, ["beforeunload"]);
});

test("in a srcdoc or blob: frame it runs, with no address and no link to copy", async () => {
  const html = fs.readFileSync(process.env.HITTEST_PAGE, "utf8");
  for (const kind of ["srcdoc", "blob"]) {
    const page = await v.blankPage();
    await page.setContent("<iframe style='position: fixed; inset: 0; border: 0; width: 100%; height: 100%'></iframe>");
    await page.locator("iframe").evaluate((frame, [source, asBlob]) => Object.assign(frame,
      asBlob ? { src: URL.createObjectURL(new Blob([source], { type: "text/html" })) } : { srcdoc: source }),
    [html, kind === "blob"]);
    await page.frameLocator("iframe").getByRole("img", { name: "Sprite overlap" }).waitFor();
    const frame = page.frames()[1];
    await page.mouse.move(...v.ROCKET);
    await page.mouse.down();
    await page.mouse.move(828, 317);
    await page.mouse.up();
    await page.keyboard.press("Enter");
    assert.deepEqual(await v.overlap(frame), v.reportedOverlap("pose-b=828,317"));
    assert.match(await v.allText(frame), /Copy C code\n(?!.*Copy link)/s);
    assert.equal(await frame.getByRole("alert").textContent(), "");
  }
});

test("gestures add nothing to the history: Back leaves, and Forward brings the scene back", async () => {
  const page = await v.blankPage();
  await page.goto("data:text/html,before");
  await v.load(page, v.PAGE_URL);
  await dragRocket(page);
  await page.goBack();
  assert.equal(await page.locator("body").innerText(), "before");
  await page.goForward();
  await v.shown(page, "Sprite overlap");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-b=828,317"));
});

test("a link holds what is shown and P, and fits a smaller screen unless the user chose a view", async () => {
  const large = await v.visit("?seed=7", { viewport: { width: 2560, height: 1300 } });
  for (const key of ["m", "t", "Shift+ArrowLeft"]) await large.keyboard.press(key);
  const { show, pointer, view } = await v.scene(large);
  assert.deepEqual([show, pointer, view], ["masks,triangles", "325,277", undefined]);

  const small = await v.load(await v.blankPage({ viewport: { width: 1366, height: 650 } }), large.url());
  assert.match(await v.verdicts(small), /Point in square: hit/);
  assert.match(await v.allText(small), /P is inside/);
  for (const corner of "ABCD") assert.ok((await v.placeOf(small, corner))[1] < 500, corner);
  await small.keyboard.press("+");
  assert.ok((await v.scene(small)).view);
});

test("where the clipboard refuses, the address bar has the link", async () => {
  const page = await v.visit("");
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  await page.keyboard.press("c");
  assert.match(await v.notice(page), /browser refused. The address bar has the same link/);
  assert.match((await queryOf(page)).seed, /^\d+$/);
});

test("a flood of gestures stays within Safari's limit, and the address catches up", async () => {
  const page = await v.blankPage();
  await page.clock.install();
  await v.load(page, `${v.PAGE_URL}?seed=0`);
  const writes = await page.evaluateHandle(() => {
    const times = [], replace = history.replaceState.bind(history);
    history.replaceState = (...args) => (times.push(performance.now()), replace(...args));
    return times;
  });
  for (let i = 0; i < 150; i++) {
    await page.keyboard.press("n");
    await page.clock.runFor(200);
  }
  await page.clock.runFor(1000);
  const times = await writes.jsonValue();
  assert.ok(times.length > 20 && times.every((time, i) => i < 100 || time - times[i - 100] > 30_000), `${times}`);
  assert.equal((await queryOf(page)).seed, "150");
});

test("a key that is not ours is ignored", async () => {
  const page = await v.visit("?utm_source=x&pose-b=828,317&=&a.png&fbclid");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-b=828,317"));
  assert.equal(await page.getByRole("status").textContent(), "");
});

test("a wrong value is named, as text, and the rest still applies", async () => {
  const page = await v.blankPage();
  for (const [query, cause] of [
    ["tolerance=999", /--tolerance needs .* not '999'/],
    ["show=nothing&key-a=red", /--show needs .*\n--key-a needs/],
    [`seed=${encodeURIComponent("<b>%s%n</b>")}`, /not '<b>%s%n<\/b>'/],
    ["frame-a=0,0,9000,9000", /--frame-a .* lies outside the image/],
    ["report", /report is for the command line/],
    [`seed=${"9".repeat(100_000)}`, /--seed needs/],
  ]) {
    await v.load(page, `${v.PAGE_URL}?pose-a=725,318&${query}&pose-b=828,317`);
    assert.match(await v.notice(page), cause);
    assert.match(await v.allText(page), /Part of the link was left out/);
    assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-a=725,318&pose-b=828,317"));
    assert.equal(await page.locator("b").count(), 0);
  }
});
