import { request as http } from "node:http";
import { request as https } from "node:https";
import type { Alert } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { type Channel, ChannelError, channelId } from "./channel.ts";
import { wordingOf } from "./wording.ts";

interface Post {
  readonly type: string;
  readonly body: string;
  readonly query?: Record<string, string>;
}

/** Follows no redirect: an alert goes to the address that the person gave, and no other. */
const post = (address: string, { type, body, query = {} }: Post) =>
  Effect.callback<void, ChannelError>((resume, signal) => {
    const fail = (message: string) => resume(Effect.fail(new ChannelError({ message })));
    const url = new URL(address);
    for (const [name, value] of Object.entries(query))
      if (!url.searchParams.has(name)) url.searchParams.set(name, value);
    const headers = { "content-type": type, "user-agent": "wakeline" };
    (url.protocol === "https:" ? https : http)(url, { method: "POST", headers, signal, agent: false }, (response) => {
      const { statusCode = 0 } = response;
      response.destroy();
      if (statusCode >= 200 && statusCode < 300) resume(Effect.void);
      else fail(`it answered HTTP ${statusCode}${statusCode < 400 ? ", a redirect, which is not followed" : ""}`);
    })
      .on("error", (error: NodeJS.ErrnoException) => fail(error.message || error.code || "the request failed"))
      .end(body);
  }).pipe(Effect.catchDefect((defect) => new ChannelError({ message: String(defect) })));

const webChannel =
  (kind: string, postOf: (alert: Alert) => Post) =>
  (url: string): Channel => ({
    id: channelId(kind, new URL(url).href),
    label: `${kind} ${new URL(url).host}`,
    retries: true,
    send: (alert) => post(url, postOf(alert)),
  });

const json = (value: unknown): Post => ({ type: "application/json", body: JSON.stringify(value) });

export const webhookChannel = webChannel("webhook", json);

const NTFY_TAGS = { finished: "white_check_mark", failed: "x", "needs-input": "raising_hand", stalled: "hourglass" };

/** The title goes in the query, because a header cannot carry every script. */
export const ntfyChannel = webChannel("ntfy", (alert) => {
  const { title, body } = wordingOf(alert);
  const priority = alert.kind === "needs-input" ? "high" : "default";
  return { type: "text/plain; charset=utf-8", body, query: { title, priority, tags: NTFY_TAGS[alert.kind] } };
});

export const escapeMarkup = (text: string): string =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");

export const slackChannel = webChannel("slack", (alert) => {
  const { title, body } = wordingOf(alert);
  // Other chat servers take this format too, and ping everyone for a bare `@channel`.
  const text = escapeMarkup(`${title}\n${body}`).replaceAll("@", "@\u200b");
  return json({ text, mrkdwn: false, unfurl_links: false, unfurl_media: false });
});
