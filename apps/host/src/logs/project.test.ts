import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkoutOf } from "./project.ts";
import { tempFolder, write } from "./testing/folder.ts";

function repository(config = "") {
  const path = join(tempFolder(), "shop");
  write(join(path, ".git/config"), config);
  return path;
}

test("a project is the git top level, even of a folder that has since been deleted", () => {
  const path = repository();
  expect(checkoutOf(join(path, "src/gone")).project).toEqual({ path, repository: path });
});

test("an empty .git folder makes no checkout", () => {
  const above = tempFolder();
  mkdirSync(join(above, ".git"));
  expect(checkoutOf(join(above, "notes")).project).toEqual({ path: join(above, "notes") });
});

test("a worktree is a project of its own in the same repository", () => {
  const main = repository();
  const tree = join(main, "../fix");
  write(join(main, ".git/worktrees/fix/commondir"), "../..\n");
  write(join(tree, ".git"), `gitdir: ${join(main, ".git/worktrees/fix")}\r\n`);
  expect(checkoutOf(tree)).toEqual({ project: { path: tree, repository: main }, main });
});

test.each([
  "https://example.com/acme/shop.git",
  "https://user:p@ss/word@Example.com:8443/acme/shop/",
  "https://token@example.com/acme/shop?access_token=secret",
  "git@example.com:acme/shop.git",
  "ssh://git@example.com:22/acme/shop.git",
])("the remote %s names the repository without credentials", (url) => {
  const config = `[remote "fork"]\r\n\turl = git@example.com:me/shop\r\n[remote "origin"]\r\n\turl = ${url}\r\n`;
  expect(checkoutOf(repository(config)).project.repository).toBe("example.com/acme/shop");
});

test.each(["../shop.git", "C:\\repos\\shop", "file:///srv/shop.git", "ext::ssh -p secret"])(
  "the remote %s says nothing across machines",
  (url) => {
    const path = repository(`[remote "origin"]\n\turl = ${url}\n`);
    expect(checkoutOf(path).project.repository).toBe(path);
  },
);

test.each([
  ["/no/such/folder/", "/no/such/folder"],
  ["Q:\\Users\\dev\\my shop", "Q:\\Users\\dev\\my shop"],
  ["Q:\\", "Q:\\"],
])("outside a repository, %s stands as recorded", (cwd, path) => {
  expect(checkoutOf(cwd).project).toEqual({ path });
});
