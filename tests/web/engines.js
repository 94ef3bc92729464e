// Starts Firefox or WebKit. Playwright drives only its own builds of these, so they get WebDriver commands: WebKit
// over HTTP, and Firefox over its own protocol, Marionette, as Debian has no geckodriver.
const { spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const net = require("node:net");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");

const PATIENCE_MS = 60_000;

// Tries until `attempt` no longer throws.
async function eventually(attempt) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(100)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

// Runs a program until the test ends, with all that it writes in `home`.
async function launch(t, home, program, args) {
  const child = spawn(program, args,
    { env: { PATH: process.env.PATH, HOME: home, TMPDIR: home }, stdio: "ignore", detached: true });
  await once(child, "spawn");
  const exited = once(child, "exit");
  t.after(async () => {
    process.kill(-child.pid, "SIGTERM"); // its whole group
    await exited;
    await eventually(() => fs.rmSync(home, { recursive: true }));
  });
}

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

// Each of these two returns a function that sends a command, which is given by its name in both protocols.

async function webKit(t, home) {
  const port = await freePort();
  await launch(t, home, "xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`]);
  async function post(route, parameters) {
    const reply = await fetch(`http://127.0.0.1:${port}${route}`, { method: "POST", body: JSON.stringify(parameters) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await eventually(() => post("/session", { capabilities: {} }));
  return ({ route }, parameters) => post(`/session/${sessionId}/${route}`, parameters);
}

// A message is its length in bytes, a colon, and JSON.
async function* marionetteMessages(socket) {
  let unread = Buffer.of();
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    if (!start || unread.length < start + parseInt(unread)) continue;
    yield JSON.parse(unread.subarray(start)); // only one is ever on its way
    unread = Buffer.of();
  }
}

async function firefox(t, home) {
  const preferences = { "marionette.port": 0, "network.dns.disabled": true }; // any free port; no calls home
  fs.writeFileSync(path.join(home, "user.js"),
    Object.entries(preferences).map(([name, value]) => `user_pref("${name}", ${value});\n`).join(""));
  await launch(t, home, "firefox-esr", ["--headless", "--marionette", "--profile", home]);
  const socket = await eventually(async () => {
    const attempt = net.connect(parseInt(fs.readFileSync(path.join(home, "MarionetteActivePort"))), "127.0.0.1");
    await once(attempt, "connect");
    return attempt;
  });
  const messages = marionetteMessages(socket);
  await messages.next(); // a greeting
  async function send({ name }, parameters) {
    const command = JSON.stringify([0, 1, `WebDriver:${name}`, parameters]);
    socket.write(`${Buffer.byteLength(command)}:${command}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  await send({ name: "NewSession" }, {});
  return send;
}

const ENGINES = { Firefox: firefox, WebKit: webKit };

// Returns as much of Playwright's `page` as visit.js needs.
async function startEngine(t, name) {
  const send = await ENGINES[name](t, fs.mkdtempSync(path.join(os.tmpdir(), "hittest-")));
  const act = (type, ...actions) =>
    send({ name: "PerformActions", route: "actions" }, { actions: [{ id: type, type, actions }] });
  const moveTo = (x, y) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const downAndUp = (kind, which) => ["Down", "Up"].map((way) => ({ type: kind + way, ...which }));
  return {
    goto: (url) => send({ name: "Navigate", route: "url" }, { url }),
    evaluate: (call, argument) => send({ name: "ExecuteScript", route: "execute/sync" },
      { script: `return (${call})(arguments[0]);`, args: [argument ?? null] }),
    mouse: {
      move: (x, y) => act("pointer", moveTo(x, y)),
      click: (x, y) => act("pointer", moveTo(x, y), ...downAndUp("pointer", { button: 0 })),
    },
    keyboard: { press: (value) => act("key", ...downAndUp("key", { value })) },
  };
}

module.exports = { ENGINES, eventually, startEngine };
