// The address is the scene: links, reloading, Back, and a clipboard that refuses.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const v = require("./visit.js");

const queryOf = async (page) => Object.fromEntries(new URL(await page.evaluate(() => location.href)).searchParams);

async function dragRocket(page) {
  await page.mouse.move(...v.ROCKET);
  await page.mouse.down();
  await page.mouse.move(828, 317);
  await v.nextFrame(page);
  assert.equal((await queryOf(page))["pose-b"], undefined, "the gesture is not finished");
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
