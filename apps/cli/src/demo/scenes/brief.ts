import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import { CodexWriter } from "@wakeline/agents/writers/codex";
import type { Scene } from "../script.ts";
import { bold, green, lines, yellow } from "./text.ts";

/** Fails on an error from the API. */
export const infrastructure: Scene = {
  name: "infrastructure",
  branch: "postgres-17",
  program: "claude",
  write({ tape, place, at }) {
    at(-70);
    const log = new ClaudeWriter(tape, place);
    log.prompt("Plan the upgrade of the staging database to Postgres 17. Do not apply anything.");
    log.title("Plan the Postgres 17 upgrade");
    at(-61);
    log.edit("staging/database.tf", 6, [
      '   engine         = "postgres"',
      '-  engine_version = "15.8"',
      '+  engine_version = "17.2"',
    ]);
    const plan = log.start("terraform -chdir=staging plan");
    return () => {
      at(6);
      plan(
        lines(
          `  ${yellow("~")} engine_version = "15.8" ${yellow("->")} "17.2"`,
          "",
          `${bold("Plan:")} 0 to add, 1 to change, 0 to destroy.`,
        ),
      );
      log.say("The upgrade happens in place. Next I will check that our extensions support 17.");
      at(10);
      log.fail("API Error: 529 Overloaded");
    };
  },
};

/** The person presses Esc. */
export const mobile: Scene = {
  name: "mobile-app",
  branch: "offline-cart",
  program: "codex",
  write({ tape, place, at }) {
    at(-45);
    const log = new CodexWriter(tape, place);
    log.prompt("Find out why the offline cart test is flaky on Android.");
    log.title("Track down a flaky cart test");
    at(-38);
    log.say("I will run the test fifty times to see how often it fails.");
    const call = log.script('text(await tools.exec_command({ cmd: "./gradlew connectedCheck -Prepeat=50" }));');
    return () => {
      at(7);
      log.response("custom_tool_call_output", { call_id: call, output: "aborted by user" });
      log.interrupt();
    };
  },
};

/** Begins and finishes while the demo runs. */
export const tiles: Scene = {
  name: "tile-server",
  branch: "main",
  program: "codex",
  write:
    ({ tape, place, at }) =>
    () => {
      at(4);
      const log = new CodexWriter(tape, place);
      log.prompt("Zoom level 32 panics the server. Answer 400 instead.");
      log.title("Refuse impossible zoom levels");
      at(7);
      log.think("**Checking the shift**\n\n`1u32 << 32` overflows, so the bound belongs before it.");
      log.edit("src/tile.rs", 22, [
        " pub fn parse(z: u8, x: u32, y: u32) -> Result<Tile, BadTile> {",
        "+    if z > MAX_ZOOM {",
        "+        return Err(BadTile::Zoom(z));",
        "+    }",
        "     let side = 1u32 << z;",
      ]);
      const tests = log.start("cargo test");
      at(16);
      tests(`test result: ${green("ok")}. 61 passed; 0 failed\n`);
      at(18);
      log.finish("A zoom above 24 now gets `400 Bad Request`, with the limit in the message. All 61 tests pass.");
    },
};

/** Finished before the demo began, and so counts as seen. */
export const handbook: Scene = {
  name: "handbook",
  branch: "zh-CN",
  program: "claude",
  write({ tape, place, at }) {
    at(-2700);
    const log = new ClaudeWriter(tape, place);
    log.prompt("把《快速上手》翻译成中文，术语要和词汇表一致。");
    log.title("翻译《快速上手》");
    at(-2690);
    log.think("先看词汇表，再逐段翻译。命令和文件名保持原样。");
    log.read("zh/glossary.md", lines("worktree: 工作树", "pull request: 合并请求", "deploy: 部署"));
    at(-2640);
    log.edit("zh/getting-started.md", 1, [
      "-# Getting started",
      "+# 快速上手",
      " ",
      "-Make a worktree for each change.",
      "+请为每项改动建立一个工作树。",
    ]);
    log.run("pnpm docs:check", `${green("✓")} 42 pages, no broken links`);
    at(-2610);
    log.finish(
      lines(
        "《快速上手》已译完，链接检查通过。用到的术语：",
        "",
        "| 英文 | 译法 |",
        "|---|---|",
        "| worktree | 工作树 |",
        "| pull request | 合并请求 |",
        "",
        "> 截图里的界面仍是英文，需要另行更换。",
      ),
    );
    return undefined;
  },
};
