import { join } from "node:path";
import { expect, test } from "vitest";
import { logFolders } from "./folders.ts";
import { tempFolder, write } from "./testing/folder.ts";

test("the defaults lie in the home folder, found or not", () => {
  const home = tempFolder();
  write(join(home, ".claude/settings.json"), "{}");
  expect(logFolders({ env: { CODEX_HOME: "" }, home })).toEqual([
    { program: "claude", path: join(home, ".claude"), found: true },
    { program: "codex", path: join(home, ".codex"), found: false },
  ]);
});

test("given folders replace their own agent's variable, and count once", () => {
  const home = tempFolder();
  const env = { CLAUDE_CONFIG_DIR: join(home, "unused"), CODEX_HOME: join(home, "codex") };
  const folders = logFolders({ claudeDirs: ["~/a", join(home, "a/"), join(home, "b")], env, home });
  expect(folders.map(({ path }) => path)).toEqual(["a", "b", "codex"].map((name) => join(home, name)));
});
