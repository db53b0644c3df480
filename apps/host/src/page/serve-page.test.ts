import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "@wakeline/service/server/testing/server";
import { afterAll, expect, it } from "vitest";
import { servePage } from "./serve-page.ts";

const root = mkdtempSync(join(tmpdir(), "wakeline-page-"));
mkdirSync(join(root, "web/assets"), { recursive: true });
const files = { "web/index.html": "page", "web/assets/app-1.js": "script", "web/.env": "hidden", beside: "outside" };
for (const [path, text] of Object.entries(files)) writeFileSync(join(root, path), text);
afterAll(() => rmSync(root, { recursive: true }));

async function get(path, how = {}, folder = "web") {
  const { ask } = await startServer({ page: servePage(join(root, folder)) });
  return ask(path, { method: "GET", token: null, ...how });
}

it.each(["/", "/?look=line", "/agent/a.b%40desk", "/gallery", "/%"])(
  "gives %s the page, under a strict policy",
  async (path) => {
    const { body, headers } = await get(path);
    expect(body).toBe("page");
    expect(headers).toMatchObject({
      "content-type": "text/html; charset=utf-8",
      "cache-control": "no-cache",
      "x-content-type-options": "nosniff",
      "content-security-policy": expect.stringMatching(/^default-src 'self';.*frame-ancestors 'none'/),
    });
    expect(headers["content-security-policy"]).not.toMatch(/unsafe|\*|http/);
  },
);

it("lets assets be cached for good, and the page until it changes", async () => {
  expect(await get("/assets/app-1.js")).toMatchObject({
    body: "script",
    headers: {
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": expect.stringContaining("immutable"),
    },
  });
  const { etag } = (await get("/")).headers;
  expect((await get("/", { headers: { "if-none-match": etag } })).status).toBe(304);
  expect(await get("/", { method: "HEAD" })).toMatchObject({ body: "", headers: { "content-length": "4" } });
});

it.each(["/../beside", "/%2e%2e/beside", "/..%2fbeside", "/..\\beside", "/assets/../../beside", "/.env", "/%00"])(
  "gives %s no file from outside the folder, and no hidden one",
  async (path) => expect(["page", "There is no such file.\n"]).toContain((await get(path)).body),
);

it("says what is wrong with a missing asset, a missing build and a POST", async () => {
  expect((await get("/assets/app-0.js")).status).toBe(404);
  expect((await get("/", {}, "unbuilt")).body).toBe("The page has not been built.\n");
  expect((await get("/", { method: "POST" })).status).toBe(405);
});
