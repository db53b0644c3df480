import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as Effect from "effect/Effect";
import { describe, expect, it, onTestFinished } from "vitest";
import { channelsOf } from "./channels.ts";
import { notifierOf } from "./desktop.ts";
import { commandChannel, runProgram } from "./programs.ts";
import { alertOf } from "./testing/alert.ts";
import { startReceiver } from "./testing/receiver.ts";
import { ntfyChannel, slackChannel, webhookChannel } from "./webhooks.ts";
import { wordingOf } from "./wording.ts";

const NONE = { desktop: false, notifyUrls: [], ntfyUrls: [], slackUrls: [], notifyCommands: [] };
const failureOf = async (effect) => (await Effect.runPromise(Effect.flip(effect))).message;

async function receiver(answer?) {
  const started = await startReceiver(answer);
  onTestFinished(started.close);
  return started;
}

describe("web channels", () => {
  it("posts the alert as JSON, with a URL's user and password as basic authorization", async () => {
    const { url, requests } = await receiver();
    await Effect.runPromise(webhookChannel(`${url.replace("//", "//me:secret@")}/hook`).send(alertOf()));
    expect(JSON.parse(requests[0].body)).toEqual(alertOf());
    expect(requests[0].headers.authorization).toBe(`Basic ${btoa("me:secret")}`);
  });

  it("gives ntfy a title in any script, and keeps the URL's own query", async () => {
    const { url, requests } = await receiver();
    await Effect.runPromise(ntfyChannel(`${url}/topic?auth=x&priority=min`).send(alertOf({ name: "商店\r\nX: y" })));
    expect(Object.fromEntries(requests[0].url.searchParams)).toMatchObject({
      title: "商店 X: y finished",
      auth: "x",
      priority: "min",
    });
    expect(requests[0].body).toBe("Done in 4 min.\n/work/商店 X: y on laptop");
  });

  it("lets no text ping or link in Slack", async () => {
    const { url, requests } = await receiver();
    await Effect.runPromise(slackChannel(url).send(alertOf({ text: { message: "<!channel> & @everyone", jobs: [] } })));
    expect(JSON.parse(requests[0].body).text).toContain("&lt;!channel&gt; &amp; @\u200beveryone");
  });

  it("follows no redirect", async () => {
    const elsewhere = await receiver();
    const { url } = await receiver((response) => response.writeHead(307, { location: elsewhere.url }).end());
    expect(await failureOf(webhookChannel(url).send(alertOf()))).toMatch(/307, a redirect/);
    expect(elsewhere.requests).toEqual([]);
  });

  it("fails on an error status and on a closed port", async () => {
    const { url, close } = await receiver((response) => response.writeHead(500).end());
    expect(await failureOf(webhookChannel(url).send(alertOf()))).toMatch(/HTTP 500/);
    close();
    expect(await failureOf(webhookChannel(url).send(alertOf()))).toMatch(/ECONNREFUSED/);
  });
});

describe("programs", () => {
  it("gives a command the alert as data on standard input", async () => {
    const folder = mkdtempSync(join(tmpdir(), "wakeline-test-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const alert = alertOf({ name: `$(touch ${folder}/ran)` });
    await Effect.runPromise(commandChannel(`cat > "${folder}/out"`, "laptop").send(alert));
    expect(JSON.parse(readFileSync(join(folder, "out"), "utf8"))).toEqual(alert);
    expect(existsSync(join(folder, "ran"))).toBe(false);
  });

  it("says why a program failed", async () => {
    expect(await failureOf(commandChannel("echo no luck >&2; exit 3", "laptop").send(alertOf()))).toBe(
      "it ended with exit code 3: no luck",
    );
    expect(await failureOf(runProgram({ file: "no-such-notifier", args: [] }))).toBe(
      "no-such-notifier is not installed",
    );
  });

  it("puts a notice's text in no script and no option", () => {
    const text = { title: '-e "x"', body: "<b>$(y)\\n" };
    expect(notifierOf("darwin", text).args.slice(-3)).toEqual(["--", text.title, text.body]);
    expect(notifierOf("linux", text).args.slice(-3)).toEqual(["--", text.title, "&lt;b&gt;$(y)\\\\n"]);
    const windows = notifierOf("win32", text);
    expect(windows.args).toEqual(notifierOf("win32", { title: "", body: "" }).args);
    expect(windows.env).toEqual({ NOTICE_TITLE: text.title, NOTICE_BODY: text.body });
  });
});

it("shares a URL between machines, and keeps the desktop and commands to one", () => {
  const settings = {
    ...NONE,
    desktop: true,
    notifyUrls: ["https://a.test/secret", "https://A.test/secret"],
    notifyCommands: ["KEY=secret say secret"],
  };
  const [laptop, desk] = ["laptop", "desk"].map((machine) => channelsOf(settings, machine));
  expect(laptop.map(({ id }, index) => id === desk[index].id)).toEqual([false, true, false]);
  expect(laptop.map(({ label }) => label)).toEqual(["desktop", "webhook a.test", "command say"]);
  expect(JSON.stringify(laptop)).not.toContain("secret");
});

it("words each kind of alert", () => {
  const said = (fields) =>
    Object.values(wordingOf(alertOf(fields)))
      .join(": ")
      .split("\n")[0];
  expect(said({ jobs: ["npm"] })).toBe("shop finished: Done in 4 min. Failed along the way: npm.");
  expect(said({ kind: "failed", durationMs: 3_900_000 })).toBe("shop failed: An error ended the work after 1 h 5 min.");
  expect(said({ kind: "needs-input", need: "question" })).toBe("shop needs you: An agent has a question.");
  expect(said({ kind: "stalled", jobs: ["sleep"] })).toBe(
    "shop is stalled: Only background commands are still running: sleep.",
  );
});
