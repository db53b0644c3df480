import { counted, type FoldedEntry, formatDuration, oneLine, type PlainRow } from "@wakeline/view";
import { type EntryOf, INLINE_OUTPUT_CHARS } from "@wakeline/wire";
import type { Pen } from "./pen.ts";

const SUMMARY_CHARS = 300;

/** Local time, as "2026-03-04 14:02". */
export const formatMoment = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace("T", " ");

const STEP_MARKS = { done: "[x]", active: "[>]", pending: "[ ]" };

const imageLines = (pen: Pen, mark: string, images: readonly unknown[] | undefined) =>
  images?.length ? pen.text(mark, `[${counted(images.length, "image")}]`, pen.colors.dim) : [];

const cutLines = (pen: Pen, { clipped, text }: EntryOf<"reply" | "thinking">) =>
  clipped && text ? pen.text("  ", "… more: --full shows it", pen.colors.dim) : [];

export function plainLines(pen: Pen, row: PlainRow): string[] {
  const { bold, cyan, dim, green, italic, magenta, red, yellow } = pen.colors;
  switch (row.kind) {
    case "prompt": {
      const { from, sender, text, images, at } = row.entry;
      const who = from === "person" ? "You" : oneLine(sender ?? "") || (from === "agent" ? "An agent" : "Schedule");
      const paint = from === "person" ? cyan : magenta;
      return [
        `${paint(bold(`❯ ${who}`))} ${dim(formatMoment(at))}`,
        ...(text.trim() ? pen.text("  ", text, from === "person" ? bold : String) : []),
        ...imageLines(pen, "  ", images),
      ];
    }
    case "reply":
      return [...pen.prose(row.entry.text), ...cutLines(pen, row.entry)];
    case "thinking":
      return [...pen.text(dim("∴ "), row.entry.text, (line) => dim(italic(line))), ...cutLines(pen, row.entry)];
    case "plan": {
      const { text, steps = [] } = row.entry;
      const paints = { done: dim, active: bold, pending: String };
      return [
        `  ${bold("Plan")}`,
        ...(text ? pen.prose(text) : []),
        ...steps.flatMap((step) => pen.text(`    ${STEP_MARKS[step.status]} `, step.text, paints[step.status])),
      ];
    }
    case "note": {
      const { note, text, detail = "" } = row.entry;
      const paint = { error: red, placeholder: yellow, command: cyan, compaction: dim, hook: dim, info: dim }[note];
      const shown = pen.full || note === "command" || note === "error";
      return [...pen.text(paint("  ※ "), text, paint), ...(shown ? pen.output(detail) : [])];
    }
    case "end": {
      const { outcome, error, durationMs } = row.entry;
      const took = formatDuration(Math.max(durationMs, 1000));
      if (outcome === "finished") return [`${green("✓")} ${dim(`Worked for ${took}`)}`];
      const [mark, paint, word] = outcome === "failed" ? ["✗ ", red, "Failed"] : ["■ ", yellow, "Interrupted"];
      return pen.text(paint(mark), `${word} after ${took}${error ? `: ${error}` : ""}`, paint);
    }
  }
}

export const callName = ({ action, tool }: EntryOf<"call">): string =>
  action === "command" ? "$" : oneLine(tool) || "Result";

export function callLines(pen: Pen, call: EntryOf<"call">): string[] {
  const { blue, bold, dim } = pen.colors;
  const summary = oneLine(call.summary, pen.full ? undefined : SUMMARY_CHARS);
  const inputs = pen.full ? call.input.filter(({ value }) => value !== call.summary) : [];
  return [
    ...pen.hang("  ", [`${blue(bold(callName(call)))} ${summary}`], "    "),
    ...inputs.flatMap(({ name, value }) => pen.text("    ", `${name}: ${value}`, dim)),
  ];
}

/** `output` is the part of the call's output that is not printed yet. */
export function resultLines(pen: Pen, { action, result, clipped, diffs }: EntryOf<"call">, output: string): string[] {
  if (!result) return [];
  const cut = clipped === true && result.output.length >= INLINE_OUTPUT_CHARS - 1;
  // A file that was read, or the receipt for an edit, tells a watcher nothing that the call's line has not.
  const quiet = !pen.full && !result.failed && (action === "read" || (diffs?.length ?? 0) > 0);
  return [
    ...(quiet ? [] : pen.output(output, cut)),
    ...imageLines(pen, "    ", result.images),
    ...(result.failed ? [pen.colors.red(`    ✗ ${result.exitCode ? `exit ${result.exitCode}` : "failed"}`)] : []),
  ];
}

/** What is inside a row, for `--full`. */
export function foldedLines(pen: Pen, entry: FoldedEntry): string[] {
  return pen.output(entry.kind === "notice" ? (entry.report ?? "") : entry.text);
}
