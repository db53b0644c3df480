import { describe, expect, it } from "vitest";
import { command, ended, PIXEL, prompt, replies, reply } from "../testing/events.ts";
import { eventually, frames, product } from "../testing/product.ts";

const wakeline = product();
const line = (page, number) => page.locator(".scroller").getByText(`Line ${number}.`, { exact: true });
const gapOf = (page) => page.locator(".scroller").evaluate((s) => s.scrollHeight - s.clientHeight - s.scrollTop);

/** The place and the position on screen of the row in the middle of the pane. */
const middleRow = (page) =>
  page.evaluate(() => {
    const row = [...document.querySelectorAll(".row")].find((each) => each.getBoundingClientRect().bottom > 400);
    return { place: row?.dataset.place, top: Math.round(row?.getBoundingClientRect().top) };
  });

/** The text of the current match, if nothing covers or clips it. */
const matchInSight = (page) =>
  page.evaluate(() => {
    const [range] = CSS.highlights.get("hit") ?? [];
    if (!range) return undefined;
    const { x, y, height } = range.getBoundingClientRect();
    return document.elementFromPoint(x + 2, y + height / 2)?.contains(range.startContainer) && range.toString();
  });

async function scrollBy(page, pixels) {
  await page.locator(".scroller").evaluate(async (scroller, pixels) => {
    scroller.scrollTop += pixels;
    await new Promise((done) => scroller.addEventListener("scrollend", done, { once: true }));
  }, pixels);
  await frames(page, 20);
}

describe("scrolling", () => {
  it("opens at the end, follows it, and holds still while the person reads above", async () => {
    const page = await wakeline.open(await wakeline.report("follow", [...prompt("Go"), ...replies(1000)]));
    await line(page, 999).waitFor();
    expect(await page.locator(".row").count()).toBeLessThan(60);
    await wakeline.report("follow", replies(30, 1000));
    await line(page, 1029).waitFor();
    await eventually(() => gapOf(page)).toBeLessThan(2);

    await scrollBy(page, -900);
    const reading = await middleRow(page);
    const gap = await gapOf(page);
    await wakeline.report("follow", replies(30, 1030));
    await eventually(() => gapOf(page)).toBeGreaterThan(gap + 500);
    await frames(page);
    expect(await middleRow(page)).toEqual(reading);

    await page.getByRole("button", { name: "Latest" }).click();
    await line(page, 1059).waitFor();
    await eventually(() => gapOf(page)).toBeLessThan(2);
  });

  it("loads an older page above without moving what is on screen", async () => {
    const held = [];
    const before = (page) =>
      page.routeWebSocket(/socket/, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage((frame) =>
          frame.includes('"before"') ? held.push(() => server.send(frame)) : server.send(frame),
        );
      });
    const page = await wakeline.open(await wakeline.report("older", [...prompt("Go"), ...replies(600)]), { before });
    await line(page, 599).waitFor();
    await frames(page, 20);
    await scrollBy(page, -100_000);
    await eventually(() => held.length).toBe(1);
    const reading = await middleRow(page);
    held[0]();
    await eventually(() => page.locator(".scroller").evaluate((scroller) => scroller.scrollTop)).toBeGreaterThan(3000);
    await frames(page, 20);
    expect(await middleRow(page)).toEqual(reading);
  });

  it("touches no other row on an append", async () => {
    const page = await wakeline.open(await wakeline.report("append", [...prompt("Go"), ...replies(3)]));
    await line(page, 2).waitFor();
    await page.evaluate(() => {
      window.touched = 0;
      const observer = new MutationObserver((changes) => (window.touched += changes.length));
      const everything = { subtree: true, childList: true, attributes: true, characterData: true };
      for (const row of document.querySelectorAll(".row")) observer.observe(row, everything);
    });
    await wakeline.report("append", replies(1, 3));
    await line(page, 3).waitFor();
    expect(await page.evaluate(() => window.touched)).toBe(0);
  });

  it("draws no earlier row again while it follows a long transcript", async () => {
    const page = await wakeline.open(await wakeline.report("follows", [...prompt("Go"), ...replies(100)]));
    await line(page, 99).waitFor();
    await frames(page, 20);
    const append = async (number) => {
      await wakeline.report("follows", replies(1, number));
      await line(page, number).waitFor();
      await frames(page, 20);
    };
    await append(100);
    await page.locator(".scroller").evaluate((scroller) => {
      window.drawn = 0;
      new MutationObserver((changes) => {
        const added = changes.flatMap((change) => [...change.addedNodes]);
        window.drawn += added.filter((node) => node.querySelector?.(".row")).length;
      }).observe(scroller, { subtree: true, childList: true });
    });
    for (const number of [101, 102, 103]) await append(number);
    expect(await page.evaluate(() => window.drawn)).toBe(3);
  });
});

describe("Find", () => {
  it("opens a match deep in the folded output of an entry that is not loaded", async () => {
    const output = `${"noise\n".repeat(30_000)}the Needle(1) is here\n${"noise\n".repeat(500)}`;
    const events = [...prompt("Go"), ...command("c", "make", output), ...replies(900), reply("A needle(1) too.")];
    const page = await wakeline.open(await wakeline.report("find", [...events, ...replies(50, 900)]));
    await line(page, 949).waitFor();
    await page.keyboard.press("Control+f");
    await page.keyboard.type("NEEDLE(1)");
    await page.getByText("2 / 2").waitFor();
    await eventually(() => matchInSight(page)).toBe("needle(1)");
    await page.keyboard.press("Enter");
    await page.getByText("1 / 2").waitFor();
    await eventually(() => matchInSight(page)).toBe("Needle(1)");
    await page.keyboard.type("x");
    await page.getByText("No matches").waitFor();
    await page.keyboard.press("Escape");
    expect(await page.locator(".find-bar").count()).toBe(0);
    expect(page.url()).toContain("/agent/");
  });

  it("reaches the reply of a silent turn, inside its call", async () => {
    const path = await wakeline.report("silent", [
      ...prompt("Watch it"),
      ...command("c", "./watch.sh", "Started"),
      { type: "jobStarted", job: "m", call: "c", kind: "monitor" },
      ended(),
      { type: "turnStarted", by: "notice" },
      { type: "notice", job: "m", status: "completed" },
      reply("Staging is quiet."),
      ended(),
    ]);
    const page = await wakeline.open(path);
    await page.getByText("./watch.sh").waitFor();
    expect(await page.locator(".row", { hasText: "Staging" }).count()).toBe(0);
    await page.keyboard.press("/");
    await page.keyboard.type("is quiet");
    await eventually(() => matchInSight(page)).toBe("is quiet");
    expect(await page.locator(".row[aria-current]").getAttribute("data-kind")).toBe("call");
  });
});

describe("rows", () => {
  it("gives every entry an address that opens it", async () => {
    const path = await wakeline.report("a/b%c", [...prompt("The very first"), ...replies(700)]);
    const [first] = (await wakeline.call("transcriptNow", { agent: "a/b%c@desk" })).entries;
    const page = await wakeline.open(`${path}?entry=${first.place}`);
    const row = page.locator(".row[aria-current]", { hasText: "The very first" });
    await row.waitFor();
    expect(await row.locator(".row-time").getAttribute("href")).toBe(`${path}?entry=${first.place}`);
  });

  it("draws code, colours, diffs, images, plans, drafts and queued prompts", async () => {
    const diff = { path: "a.ts", change: "update", patch: "@@ -7 +7 @@\n-old\n+const fresh = 1", added: 1, removed: 1 };
    const path = await wakeline.report("kinds", [
      ...prompt("Go"),
      reply("```ts\nconst a = 1;\n```"),
      ...command("c", "check", "\u001b[31mred\u001b[0m", {
        diffs: [diff],
        images: [{ mediaType: "image/png", data: PIXEL }],
      }),
      { type: "plan", steps: [{ text: "Ship", status: "active" }] },
      { type: "draft", text: "Half a **thou" },
      { type: "promptQueued", text: "And then this", from: "person" },
    ]);
    const page = await wakeline.open(path);
    expect(await page.locator(".prose .hljs-keyword").innerText()).toBe("const");
    await page.locator("summary", { hasText: "check" }).click();
    expect(await page.locator(".ansi-red").innerText()).toBe("red");
    expect(await page.locator('ins[data-number="7"]').innerText()).toBe("const fresh = 1");
    await eventually(() => page.getByAltText("Image 1").evaluate((image) => image.naturalWidth)).toBe(1);
    expect(await page.locator(".steps").getByRole("img", { name: "Under way" }).count()).toBe(1);
    expect(await page.locator(".list-end").innerText()).toMatch(/Half a.*Queued.*And then this/s);
  });

  it("leads from a call to its worker's transcript, and back", async () => {
    wakeline.write(wakeline.log("team").prompt("Delegate").worker("w1", "Review the keys"));
    wakeline.write(wakeline.log("team", { agentId: "w1" }).prompt("Review the keys").reply("They are sound."));
    const page = await wakeline.open();
    await page.getByRole("link", { name: "team" }).click();
    await page.getByRole("link", { name: "Transcript" }).click();
    await page.locator(".row", { hasText: "They are sound." }).waitFor();
    await page.getByRole("link", { name: "The agent that started it" }).click();
    expect(await page.locator('.prompt[data-from="person"] .prompt-text').innerText()).toBe("Delegate");
  });
});

describe("the keyboard", () => {
  it("goes from the board to a project, through its rows, into a call and back", async () => {
    await wakeline.report("keys", [
      ...prompt("Go"),
      ...command("c", "ls", "a.txt"),
      { type: "inputNeeded", need: "question" },
    ]);
    const page = await wakeline.open();
    const focused = () => page.evaluate(() => document.activeElement.textContent);
    await page.locator(".card").first().waitFor();
    await page.keyboard.press("j");
    expect(await focused()).toBe("keys");
    await page.keyboard.press("Enter");
    await page.locator("summary").waitFor();
    await page.keyboard.press("j");
    await eventually(focused).toMatch(/^YouGo/);
    await page.keyboard.press("j");
    await eventually(focused).toMatch(/^Bashls/);
    await page.keyboard.press("Enter");
    await page.getByText("a.txt").waitFor();
    await page.keyboard.press("?");
    await page.getByRole("dialog", { name: "Settings" }).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "detached" });
    expect(page.url()).toContain("/project/");
    await page.keyboard.press("Escape");
    await eventually(() => page.url()).toBe(`${wakeline.url}/`);
  });
});
