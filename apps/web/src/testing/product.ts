import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import { ClaudeLog } from "@wakeline/agents/claude/testing/log";
import { type Browser, chromium } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect } from "vitest";

const DIST = process.env.WAKELINE_DIST ?? resolve(import.meta.dirname, "../../../../dist");
const PATIENCE_MS = 30_000;

function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env.CHROMIUM ?? onPath.find((candidate) => existsSync(candidate));
  if (!path) throw new Error("Put chromium on PATH, or name it in CHROMIUM.");
  return path;
}

/** `expect.poll`, patient enough for a busy machine. */
export const eventually = (look) => expect.poll(look, { timeout: PATIENCE_MS });

/** Lets the page draw what it has, and measure it. */
export const frames = (page, count = 5) =>
  page.evaluate(async (left) => {
    while (left-- > 0) await new Promise(requestAnimationFrame);
  }, count);

/** The built `wakeline up` in a throwaway home, and a Chromium, for the tests of one file. */
export function product() {
  const home = realpathSync(mkdtempSync(join(tmpdir(), "wakeline-page-")));
  const env = { PATH: process.env.PATH, HOME: home, WAKELINE_DESKTOP: "false", WAKELINE_OPEN: "false" };
  const faults = [];
  let child: ChildProcess;
  let browser: Browser;

  async function start(port = "0") {
    const args = [
      join(DIST, "wakeline.js"),
      "up",
      "--port",
      port,
      "--machine",
      "desk",
      "--data-dir",
      join(home, "data"),
    ];
    child = spawn(process.execPath, args, { cwd: home, env, stdio: ["ignore", "pipe", "inherit"] });
    it.url = await new Promise((found, reject) => {
      child.stdout.on("data", (data) => {
        const url = /http:\/\/127\.0\.0\.1:\d+/.exec(data)?.[0];
        if (url) found(url);
      });
      child.on("exit", (code) => reject(new Error(`wakeline up exited with ${code}. Has it been built?`)));
    });
    it.adminToken = readFileSync(join(home, "data/token"), "utf8").trim();
  }

  async function stop() {
    if (child.exitCode === null && child.kill()) await once(child, "exit");
  }

  const it = {
    url: "",
    adminToken: "",
    home,
    stop,
    startAgain: () => start(new URL(it.url).port),

    async call(name, input) {
      const headers = { authorization: `Bearer ${it.adminToken}`, "content-type": "application/json" };
      const response = await fetch(`${it.url}/v1/${name}`, { method: "POST", headers, body: JSON.stringify(input) });
      if (!response.ok) throw new Error(`${name}: ${await response.text()}`);
      return response.json();
    },

    /** A Claude Code log in a project of its own, whose lines are a moment old. */
    log(name, options = {}) {
      const cwd = join(home, name);
      mkdirSync(cwd, { recursive: true });
      return new ClaudeLog({ session: name, cwd, at: Date.now(), ...options });
    },

    /** Appends what the log has gained, as the agent would. */
    write(log) {
      const path = join(home, ".claude", log.path);
      mkdirSync(dirname(path), { recursive: true });
      appendFileSync(path, log.take());
    },

    /** Reports an agent through the API, and gives the path of its page. */
    async report(agent, events) {
      const all = [{ type: "agent", key: "agent", program: "claude" }, ...events];
      const stamped = all.map((event) => ({ agent, at: Date.now(), key: crypto.randomUUID(), ...event }));
      await it.call("append", { now: Date.now(), project: { path: `/work/${agent}` }, events: stamped });
      return `/agent/${encodeURIComponent(`${agent}@desk`)}`;
    },

    /** A tab of a new profile that has not signed in. Any uncaught error or policy violation in it fails the test. */
    async blank(options = {}) {
      const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-US", ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("weberror", (error) => faults.push(error.error().stack));
      context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
      return context.newPage();
    },

    /** Signs in as `wakeline open` does, and goes to a path. */
    async open(path = "/", { before = async (_page) => {}, ...options } = {}) {
      const page = await it.blank(options);
      await before(page);
      await page.goto(`${it.url}${path}${new URL((await it.call("signInCode", {})).url).hash}`);
      await page.locator('.link-state[data-state="open"]').waitFor();
      return page;
    },
  };

  beforeAll(async () => {
    mkdirSync(join(home, ".claude/projects"), { recursive: true });
    await start();
    browser = await chromium.launch({ executablePath: chromiumPath() });
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await stop();
    rmSync(home, { recursive: true, force: true });
  });
  return it;
}
