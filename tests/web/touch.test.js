// A phone, with nothing but fingers.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const v = require("./visit.js");

// `touch` takes "Start", "Move", "End" or "Cancel", and the place of each finger that is down.
async function phone(query) {
  const page = await v.visit(query, v.PHONE);
  const devtools = await page.context().newCDPSession(page);
  const touch = async (what, ...fingers) => {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await devtools.send("Input.dispatchTouchEvent", { type: `touch${what}`, touchPoints });
    await v.nextFrame(page);
  };
  return { page, touch, tap: (label) => v.choose(page, label, (x, y) => page.touchscreen.tap(x, y)) };
}

// These put the square's centre, or the rocket's, in the middle of the stage.
const ON_SQUARE = `?seed=7&view=${v.SQUARE},0.5`, ON_ROCKET = `?seed=7&view=${v.ROCKET},1`;
const MIDDLE = [195, 390];

test("a finger turns the square red, and moves the pointer and not the view", async () => {
  const { page, touch } = await phone(ON_SQUARE);
  const before = await v.scene(page);
  await touch("Start", [195, 360]);
  await touch("Move", MIDDLE);
  assert.ok(await v.countColour(page, v.RED) > 0);
  await touch("Move", [195, 200]);
  assert.match(await v.verdicts(page), /Point in square: miss/);
  await touch("Move", MIDDLE);
  await touch("End");
  assert.match(await v.verdicts(page), /Point in square: hit/);
  assert.deepEqual(await v.scene(page), { ...before, pointer: `${v.SQUARE}` });
});

test("a tap only places P, and a new square is a button", async () => {
  const { page, tap } = await phone(ON_SQUARE);
  await page.touchscreen.tap(...MIDDLE);
  assert.match(await v.verdicts(page), /Point in square: hit/);
  assert.equal((await v.scene(page)).seed, "7");
  await page.touchscreen.tap(195, 200);
  await tap("New");
  assert.equal((await v.scene(page)).seed, "8");
});

test("a tap that wobbles moves no sprite", async () => {
  const { page, touch } = await phone(ON_ROCKET);
  await touch("Start", MIDDLE);
  await touch("Move", [MIDDLE[0] - 2, MIDDLE[1] + 2]);
  await touch("End");
  assert.deepEqual(await v.overlap(page), v.reportedOverlap(""));
});

test("with the guides hidden, a tap brings them back", async () => {
  const { page } = await phone(`${ON_SQUARE}&no-guides`);
  assert.match(await v.notice(page), /Tap anywhere/);
  await page.touchscreen.tap(195, 200);
  assert.match(await v.allText(page), /Point in square/);
});

test("a phone is told of touch from the first frame", async () => {
  const { page, tap } = await phone("");
  assert.match(await v.allText(page), /Tap to test a point/);
  await tap("Help");
  assert.doesNotMatch(await v.allText(page), /Esc|Enter|Shift|click/);
});

test("a finger drags a sprite; a cancelled drag puts it back", async () => {
  const { page, touch } = await phone(ON_ROCKET);
  for (const ending of ["End", "Cancel"]) {
    const from = ending === "End" ? MIDDLE : [155, 370];
    await touch("Start", from);
    await touch("Move", [from[0] - 40, from[1] - 20]);
    await touch(ending);
    assert.deepEqual(await v.overlap(page), v.reportedOverlap("pose-b=828,317"), ending);
  }
});

test("two fingers zoom and pan, and neither drag nor click", async () => {
  const { page, touch } = await phone(ON_ROCKET);
  const { view: oldView, ...before } = await v.scene(page);
  await touch("Start", [150, 390]);
  await touch("Move", [145, 390]);
  await touch("Start", [145, 390], [245, 390]);
  await touch("Move", [115, 390], [315, 390]);
  await touch("End", [115, 390]);
  await touch("End");
  const { view, ...rest } = await v.scene(page);
  const [x, , zoom] = view.split(",").map(Number);
  assert.equal(zoom, 2);
  assert.ok(Math.abs(x - (parseFloat(oldView) - 20 / zoom)) < 0.01, view);
  assert.deepEqual(rest, before);
});

test("taps reach the clipboard and the file chooser", async () => {
  const { page, tap } = await phone("");
  await tap("Copy link");
  await v.copied(page, /^Copied a link/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), tap("Replace rocket.png")]);
  await chooser.setFiles(v.image("rgba8.png"));
  await v.shown(page, "rgba8.png");
});

test("both explanations follow a finger", async () => {
  const { page, touch, tap } = await phone(ON_SQUARE);
  await tap("Triangles");
  await touch("Start", [195, 320]);
  await touch("Move", [195, 350]);
  assert.match(await v.allText(page), /inside/);
  await touch("Move", [10, 140]);
  assert.match(await v.allText(page), /outside/);
  await touch("End");
  await tap("Steps");
  assert.match(await v.allText(page), /AND/);
});

test("no text is cut off or overprinted", async () => {
  const { page, tap } = await phone("?seed=7");
  const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom && b.top < a.bottom;
  for (const button of [null, "Triangles", "Steps"]) {
    if (button) await tap(button);
    const runs = (await v.words(page)).filter((run) => run.text.trim());
    for (const [i, run] of runs.entries()) {
      assert.ok(run.left >= 0 && run.right <= 390 && run.bottom <= 844, `"${run.text}" is cut off`);
      for (const other of runs.slice(0, i)) assert.ok(!meet(run, other), `"${run.text}" is over "${other.text}"`);
    }
  }
});
