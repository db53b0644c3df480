import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { command, ended, prompt, replies, reply } from "../testing/events.ts";
import { eventually, product } from "../testing/product.ts";

const wakeline = product();
const used = (model, output) => ({ type: "usage", model, tokens: { input: 0, output, cacheRead: 0, cacheWrite: 0 } });

describe("the archive", () => {
  it("searches all transcripts, filters the hits and jumps to one", async () => {
    await wakeline.report("north", [...prompt("修复缓存 in file-store"), ...replies(400)]);
    await wakeline.report("south", [...prompt("Go"), ...command("c", "cat src/File-Store.ts", "")]);
    const page = await wakeline.open("/search");
    const marks = () => page.locator(".hit mark").allTextContents();
    await page.getByRole("searchbox").fill("file-store");
    await eventually(marks).toEqual(["File-Store", "file-store"]);
    await page.getByLabel("Role").selectOption("call");
    await eventually(marks).toEqual(["File-Store"]);
    await page.getByLabel("Role").selectOption("");
    await page.getByLabel("To", { exact: true }).fill("2001-01-01");
    await page.getByText("No matches").waitFor();
    await page.getByLabel("To", { exact: true }).fill("");
    await page.getByLabel("Project", { exact: true }).selectOption({ label: "north" });
    await eventually(marks).toEqual(["file-store"]);
    await page.locator(".hit").click();
    await page.locator(".row[aria-current]", { hasText: "修复缓存" }).waitFor();
    await page.goBack();
    await eventually(marks).toEqual(["file-store"]);
  });

  it("offers to search tool output when nothing else matches", async () => {
    await wakeline.report("resets", [...prompt("Go"), ...command("c", "npm test", "Error: read ECONNRESET")]);
    const page = await wakeline.open("/search?q=econnreset");
    await page.getByRole("button", { name: "Search tool output" }).click();
    await eventually(() => page.locator(".hit mark").allTextContents()).toEqual(["ECONNRESET"]);
  });

  it("charts usage and totals it by model", async () => {
    await wakeline.report("spender", [...prompt("Go"), used("big", 700), used("big", 200), used("small", 50)]);
    const page = await wakeline.open("/usage");
    await page.getByRole("radio", { name: "Model" }).check();
    await eventually(() => page.locator("tbody :is(th, td:last-child)").allTextContents()).toEqual([
      "big",
      "900",
      "small",
      "50",
    ]);
    expect(await page.locator(".bar").count()).toBe(30);
    expect(await page.locator(".bar span").evaluateAll((parts) => parts.map((part) => part.style.height))).toEqual([
      "90%",
      "5%",
    ]);
  });

  it("exports JSON with outputs whole", async () => {
    const output = "x".repeat(50_000);
    const page = await wakeline.open(await wakeline.report("saved", [...prompt("Go"), ...command("c", "ls", output)]));
    await page.getByRole("button", { name: "Export" }).click();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name: /^JSON/ }).click(),
    ]);
    const { transcripts } = JSON.parse(readFileSync(await download.path(), "utf8"));
    expect(transcripts[0].entries.at(-1).result.output).toBe(output);
  });

  it("shows the command to forget, and with an admin token previews and forgets", async () => {
    const path = await wakeline.report("it's", [...prompt("A secret"), reply("Kept."), ended()]);
    const page = await wakeline.open(path);
    await page.getByRole("button", { name: "Forget this transcript" }).click();
    expect(await page.locator(".command code").textContent()).toBe("wakeline forget --agent 'it'\\''s@desk'");

    const admin = await wakeline.blank();
    await admin.goto(`${wakeline.url}${path}#token=${wakeline.adminToken}`);
    await admin.getByRole("button", { name: "Forget this transcript" }).click();
    expect(await admin.locator(".forget-list").innerText()).toBe("A secret");
    await admin.getByRole("button", { name: "Forget for good" }).click();
    await page.getByText("This transcript is not here").waitFor();
  });

  it("shows one transcript in the four looks, and keeps the one that is chosen", async () => {
    const page = await wakeline.open("/gallery");
    const looks = await page.locator("[data-look]").all();
    expect(await Promise.all(looks.map((look) => look.locator(".fresh").count()))).toEqual([2, 0, 0, 0]);
    for (const look of looks) expect(await look.innerText()).toContain("Type check failed");
    expect(await looks[2].innerText()).toContain("All 214 tests passed");
    expect(await looks[3].innerText()).toContain("3 background tasks finished");
    await page.getByRole("radio", { name: "Named line" }).check();
    await page.reload();
    expect(await page.getByRole("radio", { name: "Named line" }).isChecked()).toBe(true);
  });
});
