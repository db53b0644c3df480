// Lets `npm start`, `npm test` and an install from git work with only Node and npm on the machine.
//   workspace.mjs install | build | prepare | start [ARGS] | test [ARGS] | test-built [ARGS] | bench [ARGS]
import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const root = path.dirname(path.dirname(fileURLToPath(import.meta.url)));
const read = (file) => (existsSync(path.join(root, file)) ? readFileSync(path.join(root, file), "utf8") : undefined);
const { packageManager, bin } = JSON.parse(read("package.json"));

// A global install hands these down, and they would send the workspace's own packages to the global folder.
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix)$/i.test(name));
const env = { ...Object.fromEntries(inherited), TURBO_TELEMETRY_DISABLED: "1", TURBO_NO_UPDATE_NOTIFIER: "1" };

/** Ends this process if the command fails. A signal is passed on, so that the command can stop cleanly. */
async function run(command, args, options) {
  const child = spawn(command, args, { cwd: root, env, stdio: "inherit", ...options });
  const pass = (signal) => child.kill(signal);
  process.on("SIGINT", pass).on("SIGTERM", pass);
  const code = await new Promise((resolve, reject) => child.on("exit", resolve).on("error", reject));
  process.off("SIGINT", pass).off("SIGTERM", pass);
  if (code !== 0) process.exit(code ?? 1);
}

// Standard output is the command's own, so preparation talks on standard error.
const preparing = { stdio: ["ignore", 2, 2] };
const pnpm = (args, options) => run(process.execPath, ["node_modules/pnpm/bin/pnpm.cjs", ...args], options);

async function install() {
  if (read("node_modules/.pnpm/lock.yaml") === read("pnpm-lock.yaml")) return;
  const args = ["--yes", packageManager, "install", "--frozen-lockfile", "--config.confirmModulesPurge=false"];
  await run("npx", args, { ...preparing, shell: process.platform === "win32" });
}

async function build() {
  await install();
  await pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only"], preparing);
}

const [task, ...args] = process.argv.slice(2);
const vitest = () => pnpm(["exec", "vitest", "run", ...args]);
const TASKS = {
  install: [install],
  build: [build],
  // pnpm runs `prepare` during the very install that the build begins with.
  prepare: process.env.npm_config_user_agent?.startsWith("pnpm") ? [] : [build],
  start: [build, () => run(process.execPath, [path.join(root, bin.wakeline), ...args], { cwd: process.env.INIT_CWD })],
  test: [install, vitest],
  "test-built": [build, vitest],
  bench: [build, () => pnpm(["exec", "tsx", "apps/bench/src/main.ts", ...args])],
};
for (const step of TASKS[task]) await step();
