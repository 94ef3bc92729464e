// The browser's half of the platform. It passes events to the C program, and shows what that draws.
// The C files beside this one describe each web_ and page_ function.
import { flagsOfLink, hasAddress, leaveNoteForReload, setAddress } from "./address.js";
import { imageImports, withArt, withFiles } from "./images.js";

/** @typedef {Record<string, (...args: (number | boolean)[]) => number>} Functions */

const element = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
const [canvas] = document.getElementsByTagName("canvas");
const [chooser] = document.getElementsByTagName("input");
/** @param {HTMLCanvasElement} of Its pixels stay off the GPU, which may have a lower limit on their number. */
const contextOf = (of) => /** @type {CanvasRenderingContext2D} */ (of.getContext("2d", { willReadFrequently: true }));

/** @type {Functions & {memory: WebAssembly.Memory}} The C program. */
let c;

/** @param {unknown} why */
function fail(why) {
  element("failure").textContent = `The demo cannot run: ${why}.`;
}

// ---- Strings. A view of C's memory dies when that grows, so each is made afresh.

/** @param {number} at @param {number} [length] */
const bytes = (at, length) => new Uint8ClampedArray(c.memory.buffer, at, length);
/** @param {number} at */
const text = (at, length = bytes(at).indexOf(0)) => new TextDecoder().decode(bytes(at, length));

/** Calls C with an array of strings as its first argument.
 * @param {Functions[string]} call @param {string[]} strings @param {(number | boolean)[]} rest */
function callWith(call, strings, ...rest) {
  const lend = (/** @type {ArrayBufferView} */ data) => {
    const at = c.malloc(data.byteLength);
    if (!at) throw new Error("out of memory");
    bytes(at).set(new Uint8Array(data.buffer));
    return at;
  };
  const each = strings.map((string) => lend(new TextEncoder().encode(`${string}\0`)));
  const array = lend(Uint32Array.from(each));
  const result = call(array, ...rest);
  for (const at of [array, ...each]) c.free(at);
  return result;
}

// ---- Frames. Nothing runs between them, unless a slow search is unfinished.

let frameRequest = 0, searchTimer = 0;
const words = new DocumentFragment();
const size = () => [Math.max(canvas.clientWidth, 1), Math.max(canvas.clientHeight, 1)];

function draw(inputPaused = false) {
  const { width, height } = canvas.getBoundingClientRect(); // unlike size(), not rounded
  const pixels = [width, height].map((points) => Math.max(Math.round(points * devicePixelRatio), 1));
  const wait = c.web_draw(...size(), ...pixels, inputPaused);
  if (wait >= 0) searchTimer = setTimeout(draw, wait, true);
  canvas.style.cursor = text(c.web_cursor());
  withFlags(setAddress);
}

function redraw() {
  clearTimeout(searchTimer);
  cancelAnimationFrame(frameRequest);
  frameRequest = requestAnimationFrame(() => draw());
}

/** Moving the window to another screen can change this with no resize event. */
function watchPixelRatio() {
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
    redraw();
    watchPixelRatio();
  }, { once: true });
}

// ---- Images

/** @param {Iterable<File> | null | undefined} list @param {Functions[string]} load @param {number[]} point */
async function open(list, load, ...point) {
  const files = [...list ?? []], used = files.slice(0, c.web_files_used());
  const names = used.map((file) => file.name);
  await withFiles(used, c, () => callWith(load, names, files.length, ...point));
  redraw();
}

/** Passes on the scene's flags; but not while a drag is under way.
 * @param {(flags: string) => void} use */
function withFlags(use) {
  const at = c.web_link_flags();
  if (at) use(text(at));
  c.free(at);
}

// ---- What C calls

/** @type {Record<string, (...args: number[]) => unknown>} */
const page = {
  page_milliseconds: () => performance.now(),
  page_has_address: () => hasAddress,
  page_fail: (why) => fail(text(why)),
  ...imageImports(bytes),
  page_choose_files: () => chooser.click(),
  page_words(at, length, x, y, width, height) {
    const run = words.appendChild(document.createElement("div"));
    run.textContent = text(at, length);
    run.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
  },
  page_show(pixels, width, height, verdicts, notice) {
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    contextOf(canvas).putImageData(new ImageData(bytes(pixels, 4 * width * height), width), 0, 0);
    canvas.setAttribute("aria-label", text(verdicts));
    element("words").replaceChildren(words);
    if (element("notice").textContent !== text(notice)) element("notice").textContent = text(notice);
  },
  page_save_canvas(name) {
    Object.assign(document.createElement("a"), { href: canvas.toDataURL(), download: text(name) }).click();
  },
  async page_copy(at, asLink, copied, refused) {
    const outcomes = [text(copied), text(refused)];
    if (asLink) setAddress(text(at), true);
    const write = async () => navigator.clipboard.writeText(asLink ? location.href : text(at));
    callWith(c.web_notify, [await write().then(() => outcomes[0], () => outcomes[1])]);
    redraw();
  },
};

// ---- Events

/** Unless the handler returns false, the browser does nothing else with the event.
 * @template {keyof WindowEventMap} Type
 * @param {Type[]} types @param {(event: WindowEventMap[Type]) => unknown} handle */
function on(types, handle) {
  for (const type of types) {
    addEventListener(type, (event) => {
      if (handle(event) !== false) event.preventDefault();
      redraw();
    }, { passive: false });
  }
}

/** A notch is about 120 pixels, by the browser; a touchpad sends less at a time. Shift turns the wheel sideways.
 * @param {WheelEvent} e */
function notchesOf(e) {
  const perNotch = [120, 3, 1]; // by the wheel's unit: pixels, lines or pages
  const notches = -(e.deltaY || (e.shiftKey ? e.deltaX : 0)) / perNotch[e.deltaMode];
  return Math.abs(notches) > 0.8 ? Math.round(notches) : notches;
}

function listen() {
  const mouse = (/** @type {MouseEvent} */ e) => [e.clientX, e.clientY, e.shiftKey, e.ctrlKey || e.altKey];
  on(["mousemove"], (e) => c.web_move(e.buttons !== 0, ...mouse(e)));
  on(["mousedown", "mouseup"], (e) => {
    if (e.button <= 2) c.web_button(e.type === "mousedown", e.button !== 0, ...mouse(e));
    return false; // so that the page takes the focus, and the mouse's back button works
  });
  on(["mouseout"], () => c.web_leave());
  on(["wheel"], (e) => c.web_wheel(notchesOf(e), ...mouse(e)));
  on(["touchstart", "touchmove", "touchend", "touchcancel"], (e) => c.web_touch(
    e.touches.length, e.type === "touchcancel", ...[...e.touches].flatMap((t) => [t.clientX, t.clientY])));
  on(["keydown"], (e) =>
    !!callWith(c.web_key, [e.key, e.code], e.ctrlKey, e.metaKey, e.shiftKey, e.altKey, e.repeat));
  on(["resize", "contextmenu", "dragover"], () => true);
  on(["beforeunload"], () => !!c.web_has_own_art()); // a link cannot hold it, so the browser asks first
  on(["pagehide"], () => withFlags(leaveNoteForReload));
  on(["drop"], (e) => open(e.dataTransfer?.files, c.web_drop, e.clientX, e.clientY));
  on(["change"], () => {
    open(chooser.files, c.web_open);
    chooser.value = ""; // or choosing the same file again would be no change
  });
}

async function start() {
  if (typeof WebAssembly === "undefined") return fail("this browser has no WebAssembly, or has it turned off");
  // There are no files. The C library only tries standard error, whose messages the notice repeats.
  const refuse = () => -1;
  const wasi_snapshot_preview1 = { fd_write: refuse, fd_close: refuse, fd_seek: refuse, fd_fdstat_get: refuse };
  const [program, ...art] = [...document.querySelectorAll("script[type='text/base64']")].map(
    (packed) => Uint8Array.from(atob(packed.textContent), (byte) => byte.charCodeAt(0)));
  const { instance } = await WebAssembly.instantiate(program, { page, wasi_snapshot_preview1 });
  c = /** @type {typeof c} */ (instance.exports);
  c._initialize();
  const argv = ["hittest", ...flagsOfLink()];
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const touchScreen = matchMedia("(pointer: coarse)").matches;
  const started = await withArt(art, () => callWith(c.web_start, argv, argv.length, ...size(), seed, touchScreen));
  if (!started) return fail("the built-in art did not load");
  listen();
  watchPixelRatio();
  draw();
}

addEventListener("error", (event) => fail(event.message));
start().catch(fail);
