import type { EntryOf, Image } from "@wakeline/wire";
import { type Folded, type Look, type Row, unfold } from "../rows/row.ts";
import { rowsOf } from "../rows/transcript.ts";
import { counted, formatCount, formatDuration, totalTokens } from "../text/amounts.ts";
import { formatCause, formatRun } from "../text/causes.ts";
import type { WholeTranscript } from "./gather.ts";
import { codeBlock, codeSpan, inertMarkdown, inertQuote, plainLine } from "./inert-markdown.ts";

type Blocks = (string | false | undefined)[];

const joined = (blocks: Blocks): string => blocks.filter(Boolean).join("\n\n");
const moment = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
const images = (all: readonly Image[] = []) => all.length > 0 && `*${counted(all.length, "image")}*`;
const output = (text = "") => text.trim() !== "" && codeBlock(text);

function details(summary: string, blocks: Blocks): string | false {
  const body = joined(blocks);
  return body !== "" && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

const inside = (folded: Folded | undefined): Blocks =>
  unfold(folded).map((entry) => {
    const text = entry.kind === "notice" ? entry.report : entry.text;
    return text && inertQuote(text);
  });

function callBlocks(call: EntryOf<"call">, folded: Folded | undefined): Blocks {
  const { tool, summary, input, diffs = [], result, job, worker } = call;
  const facts = [
    result?.failed && (result.exitCode ? `exit ${result.exitCode}` : "failed"),
    job && plainLine(job.summary ?? job.status),
    worker && `worker ${codeSpan(worker)}`,
  ];
  const inputs = input.filter(({ value }) => value !== summary);
  return [
    [`**${plainLine(tool) || "Result"}** ${codeSpan(summary)}`.trimEnd(), ...facts].filter(Boolean).join(" · "),
    ...diffs.map(({ path, movedTo, patch }) => codeBlock(`--- ${path}\n+++ ${movedTo ?? path}\n${patch}`, "diff")),
    details("Details", [
      diffs.length === 0 && output(inputs.map(({ name, value }) => `${name}: ${value}`).join("\n")),
      output(result?.output),
      images(result?.images),
      ...inside(folded),
    ]),
  ];
}

function blocksOf(row: Row): Blocks {
  switch (row.kind) {
    case "prompt": {
      const { from, sender, text, at } = row.entry;
      const who = { person: "You", agent: plainLine(sender ?? "") || "An agent", schedule: "Schedule" }[from];
      return [`## ${who} · ${moment(at)}`, text && inertQuote(text), images(row.entry.images)];
    }
    case "reply":
      return [inertMarkdown(row.entry.text)];
    case "thinking":
      return [details("Thinking", [inertMarkdown(row.entry.text)])];
    case "call":
      return callBlocks(row.entry, row.folded);
    case "plan": {
      const { text = "", steps = [] } = row.entry;
      const list = steps.map((step) => `- [${step.status === "done" ? "x" : " "}] ${plainLine(step.text)}`);
      return ["**Plan**", inertMarkdown(text), list.join("\n")];
    }
    case "note":
      return [`※ ${plainLine(row.entry.text)}`, details("Details", [output(row.entry.detail)])];
    case "line": {
      const mark = { failure: "✗", done: "●", muted: "○" }[row.tone];
      return [`${mark} ${plainLine(formatCause(row.cause))}`, details("Details", inside(row.folded))];
    }
    case "run":
      return [`○ ${formatRun(row.count)}`, details("Details", inside(row.folded))];
    case "end": {
      const { outcome, durationMs, error } = row.entry;
      const words = { finished: "Worked for", failed: "Failed after", interrupted: "Interrupted after" }[outcome];
      return [`*${words} ${formatDuration(durationMs)}*`, output(error)];
    }
  }
}

/** One document, in chunks. Images are counted, not included. */
export async function* markdownExport(
  transcripts: AsyncIterable<WholeTranscript>,
  { look }: { look?: Look | undefined } = {},
): AsyncGenerator<string> {
  let heading = "#";
  for await (const { agent, tokens, entries } of transcripts) {
    const facts = [
      codeSpan(agent.id),
      plainLine(agent.program),
      plainLine(agent.model ?? ""),
      agent.status,
      `${formatCount(totalTokens(tokens))} tokens`,
    ];
    yield `${heading} ${plainLine(agent.title) || "Untitled"}\n\n${facts.filter(Boolean).join(" · ")}\n`;
    for (const row of rowsOf(entries, look)) yield `\n${joined(blocksOf(row))}\n`;
    heading = "\n# Worker:";
  }
}
