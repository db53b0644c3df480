// Lets `npm start`, `npm test` and an install from git work with only Node and npm on the machine.
//   workspace.mjs install | build | prepare | start [ARGS] | test [ARGS] | test-built [ARGS] | bench [ARGS]
import { spawn } from "node:child_process";
import { existsSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

const root = path.dirname(import.meta.dirname);
const read = (file) => (existsSync(path.join(root, file)) ? readFileSync(path.join(root, file), "utf8") : undefined);
const { packageManager, bin } = JSON.parse(read("package.json"));

/** A build that has nothing to do is over before this, and says nothing. */
const QUIET_BUILD_MS = 1500;
const PARENT_CHECK_MS = 1000;

// A global install hands these down, and they would send the workspace's own packages to the global folder.
const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_config_(global|prefix)|path)$/i.test(name));
const env = {
  ...Object.fromEntries(inherited),
  // turbo starts pnpm from each package's folder, so pnpm's own relative entry would not do.
  PATH: [path.join(root, "node_modules", ".bin"), process.env.PATH].join(path.delimiter),
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

/** Ends this process if the command fails, and only then shows what it wrote to a pipe. Signals are passed on. */
async function run(command, args, options) {
  const child = spawn(command, args, { cwd: root, env, stdio: "inherit", ...options });
  const output = [];
  for (const stream of [child.stdout, child.stderr]) stream?.on("data", (chunk) => output.push(chunk));
  const pass = (signal) => child.kill(signal);
  process.on("SIGINT", pass).on("SIGTERM", pass);
  const code = await new Promise((resolve, reject) => child.on("close", resolve).on("error", reject));
  process.off("SIGINT", pass).off("SIGTERM", pass);
  if (code === 0) return;
  await new Promise((resolve) => process.stderr.write(Buffer.concat(output), resolve));
  process.exit(code ?? 1);
}

const tool = (file, args, options) => run(process.execPath, [path.join("node_modules", file), ...args], options);

async function install() {
  // The lockfile begins with a document about pnpm itself, which pnpm's copy leaves out.
  const installed = read("node_modules/pnpm/package.json") && read("node_modules/.pnpm/lock.yaml");
  if (installed && read("pnpm-lock.yaml").endsWith(installed)) return;
  // npx would run the workspace's own pnpm, which deletes itself when it has to make node_modules anew.
  rmSync(path.join(root, "node_modules", "pnpm"), { recursive: true, force: true });
  const args = ["--yes", packageManager, "install", "--frozen-lockfile", "--yes"];
  // Standard output is the command's own, so preparation talks on standard error.
  await run("npx", args, { stdio: ["ignore", 2, 2], shell: process.platform === "win32" });
}

async function build() {
  await install();
  const slow = setTimeout(() => console.error("Building Wakeline..."), QUIET_BUILD_MS);
  await tool("turbo/bin/turbo", ["run", "build", "--output-logs=errors-only"], { stdio: ["ignore", "pipe", "pipe"] });
  clearTimeout(slow);
}

/** This process becomes the command, in the folder where npm was run. */
async function start() {
  const program = path.join(root, bin.wakeline);
  process.argv = [process.execPath, program, ...args];
  process.chdir(process.env.INIT_CWD ?? ".");
  // npm passes SIGTERM only to its shell, and some shells then end and leave the command running.
  const parent = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, PARENT_CHECK_MS).unref();
  await import(pathToFileURL(program).href);
}

const [task, ...args] = process.argv.slice(2);
const vitest = () => tool("vitest/vitest.mjs", ["run", ...args]);
const TASKS = {
  install: [install],
  build: [build],
  // pnpm runs `prepare` during the very install that the build begins with.
  prepare: process.env.npm_config_user_agent?.startsWith("pnpm") ? [] : [build],
  start: [build, start],
  test: [install, vitest],
  "test-built": [build, vitest],
  bench: [build, () => run(process.execPath, ["apps/bench/src/main.ts", ...args])],
};
for (const step of TASKS[task]) await step();
