import { mkdirSync, symlinkSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { excludedBy } from "./exclude.ts";
import { tempFolder } from "./testing/folder.ts";

test.each([
  ["/srv/acme", "/srv/acme", true],
  ["/srv/acme/", "/srv/acme/api/.hidden", true],
  ["/srv/acme", "/srv/acme-public", false],
  ["/srv/acme", "/srv", false],
  ["/", "/srv", true],
  ["/srv/*-private", "/srv/a-private/src", true],
  ["/srv/*-private", "/srv/a-public", false],
  ["/srv/acme/**", "/srv/acme", true],
  ["**/secret", "/home/dev/.work/secret/x", true],
  ["secret", "/home/dev/secret/x", true],
  ["*-private", "/home/dev/a-private", true],
  ["secret", "/home/dev/secretary", false],
  ["./here", resolve("here/x"), true],
  ["~/clients", join(homedir(), "clients/x"), true],
  ["/srv/[old] acme (1)", "/srv/[old] acme (1)/x", true],
  ["/srv/cafe\u0301", "/srv/caf\u00e9", true],
  ["C:\\Work\\Acme", "c:\\work\\acme\\api", true],
  ["C:\\Work\\*-Private", "C:\\Work\\a-private", true],
  ["Secret", "C:\\Work\\Secret", true],
  ["!/srv/acme", "/srv/other", false],
  ["", "/srv", false],
])("%s against %s is %s", (pattern, path, excluded) => {
  expect(excludedBy([pattern])(path)).toBe(excluded);
});

test("a link to a folder and the folder itself are excluded together", () => {
  const root = tempFolder();
  const [real, link] = [join(root, "real"), join(root, "link")];
  mkdirSync(real);
  symlinkSync(real, link);
  expect(excludedBy([link])(join(real, "gone"))).toBe(true);
  expect(excludedBy([real])(join(link, "gone"))).toBe(true);
});
