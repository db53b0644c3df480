import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import * as Effect from "effect/Effect";
import { afterAll, expect, it } from "vitest";
import { loadSettings } from "./load.ts";

const folder = mkdtempSync(join(tmpdir(), "wakeline-test-"));
const config = join(folder, "config.json");
afterAll(() => rmSync(folder, { recursive: true }));

function loading(file, flags = {}, env = {}) {
  writeFileSync(config, typeof file === "string" || Buffer.isBuffer(file) ? file : JSON.stringify(file));
  return loadSettings({ config, ...flags }, env);
}
const load = (...given) => Effect.runSync(loading(...given));
const refusal = (...given) => Effect.runSync(Effect.flip(loading(...given))).message;

it("takes a flag before a variable, and a variable before the file", () => {
  expect(load({ port: 1 }, { port: "3" }, { WAKELINE_PORT: "2" }).port).toBe(3);
  expect(load({ port: 1 }, {}, { WAKELINE_PORT: "2" }).port).toBe(2);
  expect(load({ port: 1 }, {}, { WAKELINE_PORT: "" }).port).toBe(1);
  expect(load({ desktop: true }, {}, { WAKELINE_DESKTOP: "0" }).desktop).toBe(false);
});

it("has safe defaults", () => {
  expect(load("")).toMatchObject({
    bind: "127.0.0.1",
    alertText: false,
    allowPlainHttp: false,
    titleUrl: undefined,
    desktop: true,
  });
});

it("adds exclusions up, where other lists replace each other", () => {
  const settings = load(
    { exclude: ["/a"], claudeDirs: ["/a"] },
    { exclude: ["/b"], claudeDirs: ["/b"] },
    { WAKELINE_EXCLUDE: `/c${delimiter}/d` },
  );
  expect(settings).toMatchObject({ exclude: ["/b", "/c", "/d", "/a"], claudeDirs: ["/b"] });
});

it("expands ~, and starts the file's relative paths at the file", () => {
  expect(load({ dataDir: "~/x", codexDirs: "logs", exclude: ["./p", "secret-*"] })).toMatchObject({
    dataDir: join(homedir(), "x"),
    codexDirs: [join(folder, "logs")],
    exclude: [join(folder, "p"), "secret-*"],
  });
});

it("reads a file with a BOM and CRLF", () => {
  expect(load('\ufeff{\r\n "machine": "ноутбук"\r\n}\r\n').machine).toBe("ноутбук");
});

it("names the key and where it came from", () => {
  expect(refusal({}, { port: "http" })).toBe("--port must be a whole number from 0 to 65535.");
  expect(refusal({}, {}, { WAKELINE_MUTE: "done" })).toBe(
    "WAKELINE_MUTE must be finished, failed, needs-input or stalled.",
  );
  expect(refusal({ notifyUrls: ["ftp://x"] })).toBe(`"notifyUrls" in ${config} must be an http:// or https:// URL.`);
  expect(refusal({ excludes: [] })).toBe(`${config} has an unknown key "excludes". Did you mean "exclude"?`);
});

it("refuses a database URL whose password would be read as its host, without quoting it", () => {
  for (const password of ["12/S3CRET", "p@ss/w#S3CRET", "12?S3CRET", "12#S3CRET", "a/S3CRET", "p@S3CRET?a=b"]) {
    const message = refusal({}, { databaseUrl: `postgres://me:${password}@db/wakeline` });
    expect(message).toMatch(/^--database-url must be .* percent-encoded\.$/);
    expect(message).not.toContain("S3CRET");
  }
  for (const databaseUrl of ["postgres://me:a%2Fb%40c@db/wakeline", "postgres://db/wakeline?user=me@example.com"]) {
    expect(load({}, { databaseUrl })).toMatchObject({ databaseUrl });
  }
});

it("refuses a file that it cannot read, without quoting it", () => {
  expect(refusal('{"token": secret}')).toMatch(/is not valid JSON/);
  expect(refusal('{"token": secret}')).not.toContain("secret");
  expect(refusal(Buffer.from("\ufeff{}", "utf16le"))).toMatch(/UTF-8/);
  expect(refusal('{"exclude": ["C:\\Users"]}')).toContain("each \\ written as \\\\");
  expect(refusal('{"exclude": ["a\\":"], "exclude" : ["b"]}')).toMatch(/has the key "exclude" twice/);
  expect(refusal("[]")).toMatch(/one JSON object/);
  expect(refusal({}, { config: join(folder, "missing.json") })).toMatch(/Cannot read the config file/);
});
