/**
 * Firefox and WebKit, as Debian packages them. Playwright drives only its own builds of the two,
 * so they get WebDriver's commands: WebKit over HTTP, and Firefox over its Marionette socket.
 */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { PATIENCE } from "./harness";

/** Each command by its name in Marionette, with its method and path over HTTP. */
const COMMANDS = {
  Navigate: "POST url",
  Refresh: "POST refresh",
  SetWindowRect: "POST window/rect",
  ExecuteScript: "POST execute/sync",
  PerformActions: "POST actions",
  TakeScreenshot: "GET screenshot",
};

export type Send = (command: keyof typeof COMMANDS, details?: object) => Promise<unknown>;

/** Starts a browser that keeps its files in `home`, and that ends when the signal says so. */
export type Start = (home: string, signal: AbortSignal) => Promise<Send>;

export const firefox: Start = async (home, signal) => {
  const [port, proxy] = [await freePort(), await deadEnd(signal)];
  const preferences = {
    "marionette.port": port,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxy,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxy,
    // Without these, Firefox goes round a proxy that fails, or looks up names itself.
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});\n`,
  );
  writeFileSync(join(home, "user.js"), lines.join(""));
  await run(["firefox-esr", "--headless", "--marionette", "--profile", home], home, proxy, signal);

  const socket = await connection(port);
  const messages = messagesOf(socket);
  await messages.next(); // Its greeting.
  const send = async (command: string, details: object = {}) => {
    const message = JSON.stringify([0, 1, `WebDriver:${command}`, details]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const { value: reply } = await messages.next();
    const [, , error, result] = reply ?? [1, 1, { message: "Firefox has closed." }];
    if (error) throw new Error(`${command}: ${error.message}`);
    return result?.value;
  };
  await send("NewSession");
  return send;
};

export const webkit: Start = async (home, signal) => {
  const [port, proxy] = [await freePort(), await deadEnd(signal)];
  const screen = ["xvfb-run", "--auto-servernum", "dbus-run-session"];
  await run([...screen, "WebKitWebDriver", `--port=${port}`], home, proxy, signal);
  (await connection(port)).end();
  const request = async (method: string, path: string, details: object) => {
    const body = method === "POST" ? JSON.stringify(details) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}. ${value.message}`);
    return value;
  };
  const { sessionId } = await request("POST", "session", { capabilities: {} });
  return (command, details = {}) => {
    const [method = "", path] = COMMANDS[command].split(" ");
    return request(method, `session/${sessionId}/${path}`, details);
  };
};

/** Ask again and again, until there is an answer. */
export async function until<Answer>(
  what: string,
  ask: () => Promise<Answer | undefined | null | false>,
): Promise<Answer> {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await pause(100)) {
    const answer = await ask();
    if (answer) return answer;
  }
  throw new Error(`Waited in vain for ${what}.`);
}

/** The program gets a process group of its own, so that its children end with it. */
async function run(
  [program = "", ...parameters]: string[],
  home: string,
  proxy: number,
  signal: AbortSignal,
): Promise<void> {
  const nowhere = `http://127.0.0.1:${proxy}`;
  const proxies = { http_proxy: nowhere, https_proxy: nowhere, no_proxy: "127.0.0.1" };
  const env = { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home, TMPDIR: home, ...proxies };
  const child = spawn(program, parameters, { env, detached: true, stdio: "ignore" });
  await once(child, "spawn");
  const end = () => child.exitCode ?? child.signalCode ?? process.kill(-Number(child.pid));
  signal.addEventListener("abort", end);
  process.on("exit", end);
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => process.exit(1));
}

/** The port of a proxy that hangs up. All that is not for 127.0.0.1 is sent there. */
async function deadEnd(signal: AbortSignal): Promise<number> {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen({ port: 0, host: "127.0.0.1", signal }), "listening");
  return (server.address() as AddressInfo).port;
}

async function freePort(): Promise<number> {
  const holder = new AbortController();
  const port = await deadEnd(holder.signal);
  holder.abort();
  return port;
}

function connection(port: number) {
  return until("the browser to start", () => {
    const socket = connect(port, "127.0.0.1");
    return once(socket, "connect").then(
      () => socket,
      () => undefined,
    );
  });
}

/** A message of Marionette is its length in bytes, a colon, and JSON. */
async function* messagesOf(socket: AsyncIterable<Buffer>) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    const end = start + Number(unread.subarray(0, start - 1).toString());
    if (!start || unread.length < end) continue;
    yield JSON.parse(unread.subarray(start, end).toString());
    unread = unread.subarray(end);
  }
}
