import { once } from "node:events";
import { createServer, request } from "node:http";
import { describe, expect, it, onTestFinished } from "vitest";
import { prompt, reply } from "../testing/events.ts";
import { eventually, product } from "../testing/product.ts";

const wakeline = product();
const repliesOn = (page) => page.locator('.row[data-kind="reply"] .prose').allTextContents();

describe("signing in", () => {
  it("takes the code out of the address, and stays signed in", async () => {
    const page = await wakeline.open("/usage");
    expect(page.url()).toBe(`${wakeline.url}/usage`);
    await page.reload();
    await page.getByText("Live", { exact: true }).waitFor();
  });

  it("says why a link or a token failed, and takes a pasted token", async () => {
    const page = await wakeline.blank();
    await page.goto(`${wakeline.url}/#code=stale`);
    expect(await page.getByRole("alert").innerText()).toMatch(/expired/);
    expect(await page.locator(".command").innerText()).toContain("wakeline open");
    const paste = async (token) => {
      await page.getByLabel("Or paste a token").fill(token);
      await page.keyboard.press("Enter");
    };
    await paste("wrong");
    await page.getByText("did not accept").waitFor();
    await paste(` ${wakeline.adminToken} `);
    await page.getByText("Live", { exact: true }).waitFor();
  });
});

describe("the link", () => {
  it("keeps ten tabs live, on one socket each", async () => {
    const path = await wakeline.report("tabs", prompt("Go"));
    const context = (await wakeline.open()).context();
    const tabs = [];
    for (let count = 0; count < 10; count++) {
      const tab = { page: await context.newPage(), sockets: 0 };
      tab.page.on("websocket", () => tab.sockets++);
      await tab.page.goto(wakeline.url + path);
      await tab.page.locator(".prompt").waitFor();
      tabs.push(tab);
    }
    await wakeline.report("tabs", [reply("To all of you.")]);
    for (const { page } of tabs) await eventually(() => repliesOn(page)).toEqual(["To all of you."]);
    expect(tabs.map((tab) => tab.sockets)).toEqual(Array(10).fill(1));
  });

  it("says why a proxy that passes no WebSocket, under an address that was not named, keeps it out", async () => {
    const { host, port } = new URL(wakeline.url);
    let keepsHost = false;
    const proxy = createServer((asked, response) => {
      const { upgrade: _, connection: __, ...headers } = keepsHost ? asked.headers : { ...asked.headers, host };
      const passed = request({ host: "127.0.0.1", port, method: asked.method, path: asked.url, headers });
      asked.pipe(passed).on("response", (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    });
    await once(proxy.listen(0, "127.0.0.1"), "listening");
    onTestFinished(() => void proxy.close().closeAllConnections());
    const page = await wakeline.blank();
    const address = `http://127.0.0.1:${proxy.address().port}`;
    await page.goto(`${address}/#code=any`);
    expect(await page.getByRole("alert").innerText()).toContain("--public-url");
    await page.goto(`${address}/#token=${wakeline.adminToken}`);
    await page.getByText("name it with --public-url").waitFor();
    keepsHost = true;
    await page.getByText("must pass on the Upgrade").waitFor();
  });

  it("shows when it is lost, and recovers with nothing missed or repeated", async () => {
    const log = wakeline.log("outage").prompt("Go").reply("Before.", null);
    wakeline.write(log);
    const page = await wakeline.open();
    await page.getByRole("link", { name: "outage" }).click();
    await eventually(() => repliesOn(page)).toEqual(["Before."]);

    await wakeline.stop();
    await page.getByText("Link lost").waitFor();
    wakeline.write(log.reply("During.", null));
    expect(await repliesOn(page)).toEqual(["Before."]);

    await wakeline.startAgain();
    await page.getByText("Live", { exact: true }).waitFor();
    wakeline.write(log.reply("After.").end());
    await eventually(() => repliesOn(page)).toEqual(["Before.", "During.", "After."]);
    await page.locator(".project-side > header").getByText("Finished").waitFor();
  });
});
