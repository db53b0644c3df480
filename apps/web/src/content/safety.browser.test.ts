import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { command, ended, prompt, reply } from "../testing/events.ts";
import { eventually, product } from "../testing/product.ts";

const wakeline = product();

/** Every address in it is the test's own server, at a path that nothing should ask for. */
const markup = (bait) =>
  [
    `<script>window.ran = true</script><img src="${bait}" onerror="window.ran = true">`,
    `<style>body { display: none }</style><link rel="stylesheet" href="${bait}"><iframe src="${bait}"></iframe>`,
    `![picture](${bait}) [run](javascript:window.ran=true) [data](data:text/html,x) [here](/v1/signIn) [far](//${bait.slice(7)})`,
    `\u001b]8;;${bait}\u0007link\u001b]8;;\u0007 \u001b[8mnot hidden\u001b[0m`,
    '```"><script>window.ran = true</script>\n</code></pre><script>window.ran = true</script>\n```',
  ].join("\n\n");

async function reportMarkup(name) {
  const text = markup(`${wakeline.url}/bait`);
  const svg = btoa('<svg xmlns="http://www.w3.org/2000/svg"><script>window.ran = true</script></svg>');
  const diffs = [{ path: "<img src=x>.html", change: "add", patch: `+${text}`, added: 1, removed: 0 }];
  return wakeline.report(name, [
    { type: "title", title: text, by: "person" },
    ...prompt(text),
    ...command("c", text, text, { diffs, images: [{ mediaType: "image/svg+xml", data: svg }] }),
    { type: "plan", text },
    reply(text),
    ended(),
  ]);
}

async function expectInert(page, scope) {
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  expect(await page.locator(`${scope} :is(script, style, link, iframe, img, [onerror])`).count()).toBe(0);
  const links = await page
    .locator(".prose a")
    .evaluateAll((all) => all.map((a) => `${a.getAttribute("href")} ${a.rel}`));
  expect(links.length).toBeGreaterThan(0);
  for (const link of links) expect(link).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/bait\S* noopener noreferrer$/);
  expect(await page.locator('.row[data-kind="reply"]').innerText()).toContain("<script>window.ran = true</script>");
}

describe("a transcript's content", () => {
  // With the policy off, the page's own drawing is what is tested.
  it("runs no script, restyles nothing and fetches nothing, even with no content security policy", async () => {
    const asked = [];
    const before = async (page) => page.on("request", (request) => asked.push(request.url()));
    await reportMarkup("markup");
    const page = await wakeline.open("/", { before, bypassCSP: true, viewport: { width: 1280, height: 2400 } });
    await page.getByRole("link", { name: "markup" }).click();
    await page.locator("summary").click();
    await page.locator(".output", { hasText: "not hidden" }).waitFor();
    await expectInert(page, "#root");
    const own = (url) => url.startsWith("data:") || /^\/($|assets\/|v1\/signIn$)/.test(url.replace(wakeline.url, ""));
    expect(asked.filter((url) => !own(url))).toEqual([]);
  });

  it("is as inert in an exported file, which folds with no script", async () => {
    const page = await wakeline.open(await reportMarkup("exported"));
    await page.getByRole("button", { name: "Export" }).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: /^HTML/ }).click(),
    ]);
    const file = await wakeline.blank({ bypassCSP: true });
    const asked = [];
    file.on("request", (request) => asked.push(request.url()));
    await file.setContent(readFileSync(await download.path(), "utf8"));
    expect(await file.locator(".output").isVisible()).toBe(false);
    await file.locator("summary").click();
    expect(await file.locator(".output").isVisible()).toBe(true);
    await expectInert(file, "body");
    expect(await file.locator(".line").evaluate((line) => getComputedStyle(line).display)).toBe("flex");
    expect(asked).toEqual([]);
  });

  it("cannot stall or crash the page by its shape", async () => {
    const shapes = [
      `${"*".repeat(20_000)}deep${"*".repeat(20_000)}`,
      `${"> ".repeat(10_000)}quoted`,
      "[".repeat(30_000),
      `\`\`\`js\n${"a".repeat(30_000)}\n\`\`\``,
    ];
    const page = await wakeline.open(await wakeline.report("shapes", [...prompt("Go"), ...shapes.map(reply)]));
    await page.locator(".code").waitFor();
    await page.keyboard.press("g");
    await page.getByText("deep").waitFor();
    await wakeline.report("shapes", [reply("Still here.")]);
    await page.keyboard.press("G");
    await eventually(() => page.locator(".row", { hasText: "Still here." }).isVisible()).toBe(true);
  });
});
