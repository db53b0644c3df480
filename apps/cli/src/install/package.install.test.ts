import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { Machine } from "../testing/cli.ts";
import { claudeSession } from "../testing/sessions.ts";
import { Newcomer } from "./testing/newcomer.ts";

// An install from git downloads the build's tools and builds.
vi.setConfig({ testTimeout: 600_000, hookTimeout: 600_000 });

const newcomer = new Newcomer();
const clone = join(newcomer.folder, "clone");
let url: string;
let tarball: { filename: string; files: { path: string }[] };

beforeAll(async () => {
  url = await newcomer.publish();
  await newcomer.run("git", ["clone", url, clone]);
  [tarball] = JSON.parse(await newcomer.run("npm", ["pack", "--json", "--pack-destination", newcomer.folder], clone));
});
afterAll(() => newcomer.remove());

function machineWith(...command: [string, ...string[]]) {
  const machine = new Machine(() => command);
  onTestFinished(() => machine.remove());
  return machine;
}

async function expectPage(address: string) {
  const html = await (await fetch(address)).text();
  const files = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, file]) => new URL(file, address));
  const types = await Promise.all(files.map(async (file) => (await fetch(file)).headers.get("content-type")));
  expect(new Set(types.map((type) => type.split(";")[0]))).toEqual(new Set(["text/javascript", "text/css"]));
}

/** `up` follows a log and serves the page, `demo` plays to its end, and Ctrl-C stops each cleanly. */
async function expectWorking(machine: Machine, env: Record<string, string>) {
  const options = { env, group: true };
  const shop = claudeSession(machine, "shop");
  shop.write((log) => log.prompt("Add tax").reply("Added").end());
  const up = await machine.serve(["up"], options);
  await expectPage(up.url);
  expect(await machine.run(["wait", "shop", "--timeout", "60"], options)).toMatchObject({ code: 0 });
  expect((await machine.run(["tail", "shop", "--no-follow"], options)).stdout).toContain("Added");
  await up.stop("SIGINT");
  await expect(fetch(up.url)).rejects.toThrow();

  const demo = machine.start(["demo", "--no-open", "--speed", "100"], options);
  await expectPage(await demo.says(/http:\S+(?=\s)/));
  await demo.says(/The script has ended/);
  const dataDir = await demo.says(/(?<=--data-dir ).+/);
  expect((await machine.json(["status", "--data-dir", dataDir], options)).projects.length).toBeGreaterThan(3);
  await demo.stop("SIGINT");
  expect(existsSync(dataDir)).toBe(false);
}

describe("the tarball", () => {
  const prefix = join(newcomer.folder, "from-tarball");
  beforeAll(async () => {
    await newcomer.run("npm", ["install", "--global", "--prefix", prefix, `./${tarball.filename}`]);
  });

  it("holds the build, the manifest and the licences, and nothing else", () => {
    const expected =
      /^(dist\/([\w-]+\.js|package\.json|empty-database\.tgz|web\/.+(?<!\.map)|THIRD-PARTY-LICENSES\.txt)|package\.json|LICENSE|README\.md)$/;
    expect(tarball.files.map(({ path }) => path).filter((path) => !expected.test(path))).toEqual([]);
    const licences = readFileSync(join(prefix, "lib/node_modules/wakeline/dist/THIRD-PARTY-LICENSES.txt"), "utf8");
    for (const name of ["effect", "ws", "react", "highlight.js", "@fontsource-variable/inter"]) {
      expect(licences).toMatch(new RegExp(`^${name} \\d.*\\n\\n[^-]`, "m"));
    }
  });

  it("works after npm install --global", async () => {
    await expectWorking(machineWith(join(prefix, "bin/wakeline")), { PATH: newcomer.env.PATH });
  });
});

describe("a git URL", () => {
  it("works after npm install --global --install-links", async () => {
    const prefix = join(newcomer.folder, "from-git");
    await newcomer.run("npm", ["install", "--global", "--install-links", "--prefix", prefix, `git+${url}`]);
    await expectWorking(machineWith(join(prefix, "bin/wakeline")), { PATH: newcomer.env.PATH });
  });

  it("works through npx", async () => {
    await newcomer.run("npx", ["--yes", `git+${url}`, "--version"]);
    await expectWorking(machineWith("npx", "--yes", `git+${url}`), newcomer.env);
  });
});

describe("a clone", () => {
  it("names no registry in its lockfile", () => {
    expect(readFileSync(join(clone, "pnpm-lock.yaml"), "utf8")).not.toMatch(/tarball:|registry:/);
  });

  it("works through npm start", async () => {
    await expectWorking(machineWith("npm", "--prefix", clone, "start", "--silent", "--"), newcomer.env);
  });

  it("stops when npm alone is sent SIGTERM", async () => {
    const machine = machineWith("npm", "--prefix", clone, "start", "--");
    const up = await machine.serve(["up"], { env: newcomer.env });
    await up.stop("SIGTERM");
    await expect(fetch(up.url)).rejects.toThrow();
  });

  it("still builds and tests after a stray npm install that fails, and is unchanged", async () => {
    // npm cannot read pnpm's node_modules, and gives up or is stopped. It must leave the clone usable.
    await newcomer.run("timeout", ["20", "npm", "install"], clone).catch(() => {});
    expect(await newcomer.run("npm", ["test", "--", "apps/cli/src/demo"], clone)).toMatch(/Tests .*\d+ passed/);
    expect(await newcomer.run("git", ["status", "--porcelain"], clone)).toBe("");
  });
});
