// The mouse and the keyboard.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const v = require("./visit.js");

const zoomOf = async (page) => Number((await v.scene(page)).view.split(",")[2]);

test("hovering turns the square red, until the mouse leaves; a click makes a new one", async () => {
  const page = await v.visit();
  assert.equal(await v.countColour(page, v.RED), 0);
  await page.mouse.move(...v.SQUARE);
  assert.match(await v.verdicts(page), /Point in square: hit/);
  assert.ok(await v.countColour(page, v.RED) > 0);
  await page.mouse.move(-5, 300);
  assert.match(await v.verdicts(page), /Point in square: miss/);
  await page.mouse.click(...v.EMPTY);
  assert.equal((await v.scene(page)).seed, "8");
});

test("a sprite drags, even by way of outside the window", async () => {
  const page = await v.visit();
  await page.mouse.move(...v.ROCKET);
  await page.mouse.down();
  await page.mouse.move(1200, 337);
  await page.mouse.move(828, 317);
  await page.mouse.up();
  await page.mouse.move(...v.EMPTY);
  assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-b=828,317"));
});

test("a drag ends if its release never comes", async () => {
  const page = await v.visit();
  await page.mouse.move(...v.ROCKET);
  await page.mouse.down();
  await page.evaluate(() => dispatchEvent(new MouseEvent("mousemove", { clientX: 800, clientY: 300, buttons: 0 })));
  assert.deepEqual(await v.overlap(page), v.reportedOverlap(""));
});

test("the wheel zooms, and a right click opens the menu", async () => {
  const page = await v.visit();
  await page.mouse.move(...v.EMPTY);
  for (const notch of [120, 120, 114, 114]) await page.mouse.wheel(0, -notch); // Chromium's, and Firefox's
  await v.shown(page, "200%");
  await page.mouse.click(...v.EMPTY, { button: "right" });
  assert.match(await v.allText(page), /Reset pose/);
});

test("keys pose the sprite, in three sizes of step, with undo and redo", async () => {
  const page = await v.visit();
  for (const key of ["ArrowLeft", "Shift+ArrowUp", "Control+ArrowRight", "Shift+E", "q", "x", "Control+z"])
    await page.keyboard.press(key);
  assert.equal((await v.scene(page))["pose-b"], "867.25,327,14,1,1");
  await page.keyboard.press("Control+Shift+Z");
  assert.match((await v.scene(page))["pose-b"], /,-1,1$/);
  await page.keyboard.press("Backspace");
  assert.equal((await v.scene(page))["pose-b"], "867.25,327,0,1,1");
  await page.keyboard.press("+");
  assert.equal(await zoomOf(page), 2);
});

// Returns whether the page took the key from the browser.
const takes = (page, init) =>
  page.evaluate((key) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...key })), init);

test("a key goes by its symbol, or else by its place", async () => {
  const page = await v.visit();
  assert.ok(await takes(page, { key: "у", code: "KeyE" }), "Russian");
  assert.ok(await takes(page, { key: "a", code: "KeyQ" }), "French");
  const scene = await v.scene(page);
  assert.deepEqual([scene["pose-b"], scene["alpha-above"]], ["868,337,1,1,1", "129"]);
});

test("the browser keeps Tab, the function keys, Alt and most Ctrl chords", async () => {
  const page = await v.visit();
  const before = await v.allText(page);
  for (const key of ["Tab", "F1", "F5", "F12"]) assert.ok(!await takes(page, { key, code: key }), key);
  for (const key of ["g", "k", "l", "f", "r", "p", "+", "0", "PageDown"])
    for (const held of ["ctrlKey", "metaKey"]) assert.ok(!await takes(page, { key, [held]: true }), key);
  for (const key of ["ArrowLeft", "ArrowRight", "Home", "d", "Enter"])
    for (const held of ["altKey", "metaKey"]) assert.ok(!await takes(page, { key, [held]: true }), key);
  assert.equal(await v.allText(page), before);
  assert.ok(await takes(page, { key: "z", metaKey: true }));
});

test("the help and the menu offer nothing that a browser cannot do", async () => {
  const page = await v.visit();
  const unwanted = /\bTab\b|F1|Ctrl\+[GK]|Reload|command line/;
  await page.keyboard.press("h");
  assert.match(await v.allText(page), /Start here/);
  assert.doesNotMatch(await v.allText(page), unwanted);
  await page.keyboard.press("Escape");
  await v.choose(page, "Menu");
  assert.match(await v.allText(page), /Sheet grid/);
  assert.doesNotMatch(await v.allText(page), unwanted);
});

test("the menu reaches what those keys did", async () => {
  const page = await v.visit();
  for (const key of ["Enter", "Enter"]) await page.keyboard.press(key); // its first item selects the other sprite
  await page.keyboard.press("e");
  assert.equal((await v.scene(page))["pose-a"], "720,318,1,1,1");
  await v.choose(page, "Pick transparent colour");
  await page.mouse.click(...v.ROCKET);
  assert.match((await v.scene(page))["key-b"], /^[0-9A-F]{6}$/);
  await v.choose(page, "Sheet grid");
  assert.match(await v.allText(page), /Columns/);
});

test("the cursor shows what can be dragged or pressed", async () => {
  const page = await v.visit();
  for (const [at, cursor] of [[v.ROCKET, "move"], [await v.placeOf(page, "Menu"), "pointer"], [v.EMPTY, "default"]]) {
    await page.mouse.move(...at);
    await v.nextFrame(page);
    assert.equal(await page.locator("canvas").evaluate((canvas) => canvas.style.cursor), cursor);
  }
});
