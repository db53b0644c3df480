import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { type Agent, lineOf } from "../agents/agent.ts";

export interface TitleEndpoint {
  /** The API's base, such as `http://127.0.0.1:11434/v1`. */
  readonly url: string;
  readonly model: string;
  readonly key?: string | undefined;
}

const PATH = "/chat/completions";
const INSTRUCTION =
  "Name this coding session in at most seven words, in the language of its request. Answer with the name alone.";

const decodeCompletion = Schema.decodeUnknownSync(
  Schema.Struct({
    choices: Schema.NonEmptyArray(Schema.Struct({ message: Schema.Struct({ content: Schema.String }) })),
  }),
);

/** Models wrap a name in quotes or Markdown, and some think aloud first. */
function bare(content: string): string {
  const answer = content.split("</think>").at(-1) ?? "";
  return lineOf(answer).replace(/^[\s"'“*#`]+|[\s"'”*`.]+$/g, "");
}

/** Sends the start of the agent's first prompt and of its last reply. Fails with a reason that holds neither. */
export const askForTitle = ({ url, model, key }: TitleEndpoint, { firstPrompt, lastReply }: Agent) =>
  Effect.gen(function* () {
    const content = `Request:\n${firstPrompt}${lastReply ? `\n\nReply:\n${lastReply.text}` : ""}`;
    const messages = [
      { role: "system", content: INSTRUCTION },
      { role: "user", content },
    ];
    const { status, body } = yield* Effect.tryPromise({
      try: async (signal) => {
        const response = await fetch(url.endsWith(PATH) ? url : url.replace(/\/$/, "") + PATH, {
          method: "POST",
          headers: { "content-type": "application/json", ...(key && { authorization: `Bearer ${key}` }) },
          body: JSON.stringify({ model, messages }),
          redirect: "error",
          signal,
        });
        return { status: response.status, body: await response.text() };
      },
      catch: () => "the endpoint cannot be reached",
    });
    if (status !== 200) return yield* Effect.fail(`the endpoint answered ${status}`);
    return yield* Effect.try({
      try: () => bare(decodeCompletion(JSON.parse(body)).choices[0].message.content),
      catch: () => "the endpoint's answer is no chat completion",
    });
  });
