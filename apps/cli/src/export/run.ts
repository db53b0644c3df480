import { createWriteStream } from "node:fs";
import { extname } from "node:path";
import { pipeline } from "node:stream/promises";
import { counted, type Look, stripControls } from "@wakeline/view";
import { type ExportCall, gatherTranscripts, type WholeTranscript } from "@wakeline/view/export/gather";
import { jsonExport } from "@wakeline/view/export/json";
import { markdownExport } from "@wakeline/view/export/markdown";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import { connect } from "../connect/connect.ts";
import { findAgent } from "../connect/look-up.ts";
import type { Given } from "../settings/definitions.ts";
import { CommandError, messageOf } from "../terminal/failure.ts";
import { print } from "../terminal/output.ts";
import { progressBar } from "../terminal/progress.ts";

type Format = "markdown" | "html" | "json";
type Writer = (transcripts: AsyncIterable<WholeTranscript>, options: { look: Look }) => AsyncIterable<string>;

interface Flags {
  readonly target: string;
  readonly format: Format | undefined;
  readonly output: string | undefined;
  readonly look: Look;
  readonly connection: Given;
}

const EXTENSIONS: Record<string, Format> = { ".html": "html", ".htm": "html", ".json": "json" };

const WRITERS: Record<Format, Writer> = {
  markdown: markdownExport,
  json: jsonExport,
  async *html(transcripts, options) {
    const { htmlExport } = await import("@wakeline/web/export");
    // The file may be printed to a terminal too.
    for await (const chunk of htmlExport(transcripts, options)) yield stripControls(chunk);
  },
};

export const run = ({ target, format, output, look, ...flags }: Flags) =>
  Effect.gen(function* () {
    const connection = yield* connect(flags.connection);
    const agent = yield* findAgent(connection, target);
    const showProgress = output === undefined ? undefined : yield* progressBar("Exporting");
    const call: ExportCall = async (name, input) =>
      Result.getOrThrowWith(
        await Effect.runPromise(Effect.result(connection.relay.call(name, input))),
        (error) => error,
      );
    let written = 0;
    const transcripts = gatherTranscripts(call, agent.id, (done, known) => {
      written = done;
      showProgress?.(done, known);
    });
    const chunks = WRITERS[format ?? EXTENSIONS[extname(output ?? "").toLowerCase()] ?? "markdown"](transcripts, {
      look,
    });

    yield* Effect.tryPromise({
      try: (signal) =>
        output === undefined
          ? pipeline(chunks, process.stdout, { signal, end: false })
          : // Transcripts hold source code and secrets.
            pipeline(chunks, createWriteStream(output, { mode: 0o600 }), { signal }),
      catch: (error) => new CommandError({ message: `The export is incomplete: ${messageOf(error)}` }),
    });
    if (output !== undefined) yield* print(`Wrote ${counted(written, "transcript")} to ${output}.`);
  });
