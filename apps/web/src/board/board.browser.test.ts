import { describe, expect, it } from "vitest";
import { ended, prompt, reply } from "../testing/events.ts";
import { eventually, frames, product } from "../testing/product.ts";

const wakeline = product();
const cardOf = (page, name) => page.getByRole("article", { name, exact: true });

/** What the browser really draws on a card's edge. */
const edgeOf = (card) =>
  card.locator(".panel-signal").evaluate((edge) => {
    const { borderTopWidth, borderTopColor, boxShadow, animationName } = getComputedStyle(edge);
    const [red, green, blue] = borderTopColor.match(/\d+/g).map(Number);
    const colour = blue > red ? "blue" : green > blue + 50 ? "amber" : "red";
    return {
      line: borderTopWidth === "0px" ? "none" : colour,
      glow: /255, 255, 255.*inset/.test(boxShadow),
      breathes: animationName !== "none",
    };
  });
const NO_EDGE = { line: "none", glow: false, breathes: false };

describe("the board", () => {
  it("says where it looked and offers the demo while there are no logs", async () => {
    const page = await wakeline.open();
    await page.getByText(`${wakeline.home}/.claude`).waitFor();
    expect(await page.locator(".command").innerText()).toContain("wakeline demo");
  });

  it("keeps a card blue through a background job, makes it glow at the end, and clears it once seen", async () => {
    const page = await wakeline.open();
    const card = cardOf(page, "shop");
    const log = wakeline.log("shop").prompt("Run the tests").shell("b1", "npm test").reply("They are running.").end();
    wakeline.write(log);
    await card.getByText("They are running.").waitFor();
    await card.locator("code", { hasText: "npm test" }).waitFor();
    expect(await edgeOf(card)).toEqual({ ...NO_EDGE, line: "blue" });
    expect(await page.title()).toBe("Wakeline");

    wakeline.write(log.notice("b1").reply("All green.").end());
    await card.getByText("Waiting for you").waitFor();
    expect(await edgeOf(card)).toEqual({ line: "none", glow: true, breathes: true });
    await eventually(() => page.title()).toBe("(1) Wakeline");
    expect(decodeURIComponent(await page.locator("link[rel=icon]").getAttribute("href"))).toContain(">1</text>");
    await page.emulateMedia({ reducedMotion: "reduce" });
    expect(await edgeOf(card)).toEqual({ line: "none", glow: true, breathes: false });

    await card.click({ position: { x: 8, y: 8 } });
    await page.locator(".row", { hasText: "All green." }).waitFor();
    expect(await page.locator(".panel-signal").count()).toBe(0);
    expect(await page.getByRole("img", { name: "New result" }).count()).toBe(1);
    await eventually(() => page.title()).toBe("shop · Wakeline");
    await page.keyboard.press("Escape");
    await card.getByText("Finished").waitFor();
    expect(await edgeOf(card)).toEqual(NO_EDGE);
  });

  it("puts those that need the person first, and names every state in words", async () => {
    await wakeline.report("order-asks", [...prompt("Go"), { type: "inputNeeded", need: "permission" }]);
    await wakeline.report("order-fails", [...prompt("Go"), ended("failed")]);
    await wakeline.report("order-works", prompt("Go"));
    await wakeline.report("order-stops", [...prompt("Go"), ended("interrupted")]);
    const page = await wakeline.open("/", { locale: "zh-CN", viewport: { width: 360, height: 700 } });
    await page.getByRole("searchbox").fill("order-");
    await eventually(() => page.locator(".card > header .status").allTextContents()).toEqual([
      "需要输入",
      "失败",
      "进行中",
      "已中断",
    ]);
    const edges = await Promise.all((await page.locator(".card").all()).map(edgeOf));
    expect(edges.map((edge) => edge.line)).toEqual(["amber", "red", "blue", "none"]);
    expect(await page.locator("main").evaluate((main) => main.scrollWidth - main.clientWidth)).toBe(0);
  });

  it("moves a card to the front without touching the others, and keeps its focus", async () => {
    for (const name of ["move-a", "move-b", "move-c"]) await wakeline.report(name, prompt("Go"));
    const page = await wakeline.open();
    await page.getByRole("searchbox").fill("move-");
    const names = () => page.locator(".card-link").allTextContents();
    await eventually(names).toEqual(["move-c", "move-b", "move-a"]);
    await page.getByRole("link", { name: "move-a" }).focus();
    await page.locator(".cards").evaluate((cards) => {
      window.removed = [];
      new MutationObserver((changes) => {
        window.removed.push(...changes.flatMap((change) => [...change.removedNodes].map((card) => card.ariaLabel)));
      }).observe(cards, { childList: true });
    });
    await wakeline.report("move-a", [{ type: "inputNeeded", need: "permission" }]);
    await eventually(names).toEqual(["move-a", "move-c", "move-b"]);
    expect(await page.evaluate(() => [window.removed, document.activeElement.textContent])).toEqual([
      ["move-a"],
      "move-a",
    ]);
  });

  it("does not count a finish as seen in a hidden tab", async () => {
    const page = await wakeline.open(await wakeline.report("hidden", prompt("Go")));
    const show = (value) =>
      page.evaluate((value) => {
        Object.defineProperty(document, "visibilityState", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, value);
    const unseen = async () => (await wakeline.call("boardNow", {})).projects.find((p) => p.name === "hidden").unseen;
    await show("hidden");
    await wakeline.report("hidden", [reply("Done."), ended()]);
    await page.locator(".project-side > header").getByText("Finished").waitFor();
    await frames(page);
    expect(await unseen()).toBe(true);
    await show("visible");
    await eventually(unseen).toBe(false);
  });
});
