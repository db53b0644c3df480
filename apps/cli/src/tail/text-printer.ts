import {
  type CallRow,
  type FoldedEntry,
  formatCause,
  formatRun,
  type LineRow,
  type Look,
  oneLine,
  type Row,
  type RunRow,
  Transcript,
  unfold,
} from "@wakeline/view";
import type { Status, TranscriptNowAnswer } from "@wakeline/wire";
import type { Pen } from "./pen.ts";
import { callLines, callName, foldedLines, plainLines, resultLines } from "./row-lines.ts";

const RECALL_CHARS = 60;

export interface TextOptions {
  readonly pen: Pen;
  readonly look: Look;
  readonly thinking: boolean;
}

/** Pages as text. A terminal cannot redraw a row, so when one changes it prints only what the row has gained. */
export function textPrinter({ pen, look, thinking }: TextOptions): (page: TranscriptNowAnswer) => string {
  const { cyan, dim, red, yellow } = pen.colors;
  const transcript = new Transcript(look);
  const printed = new Map<number, Row>();
  let last: Row | undefined;
  let status: Status | undefined;

  const isShown = (entry: FoldedEntry) => pen.full && (thinking || entry.kind !== "thinking");

  function callGains(row: CallRow, old: CallRow | undefined): string[] {
    const { entry } = row;
    const before = old?.entry.result?.output;
    const now = entry.result?.output;
    const answered = now !== undefined && (now !== before || entry.result?.failed !== old?.entry.result?.failed);
    const unprinted = (now ?? "").slice(before !== undefined && now?.startsWith(before) ? before.length : 0);
    const job = entry.job?.status === old?.entry.job?.status ? undefined : entry.job?.status;
    const gains = [
      ...(old?.entry.diffs?.length ? [] : (entry.diffs ?? []).flatMap((diff) => pen.diff(diff, entry.summary))),
      ...(answered ? resultLines(pen, entry, unprinted) : []),
      ...(entry.worker && !old?.entry.worker ? pen.text("    ", `worker ${entry.worker}`, dim) : []),
      ...(job === "stopped" || job === "killed" ? [dim(`    ■ ${job}`)] : []),
      ...unfold(row.folded, old?.folded?.count).flatMap((inside) => [
        ...(inside.kind === "notice" && inside.cause.weight === "result"
          ? pen.text(look === "call" ? cyan("    ● ") : "    ", formatCause(inside.cause))
          : []),
        ...(isShown(inside) ? foldedLines(pen, inside) : []),
      ]),
    ];
    if (!old) return [...callLines(pen, entry), ...gains];
    if (gains.length === 0 || last?.place === row.place) return gains;
    return [dim(`  ↳ ${callName(entry)} ${oneLine(entry.summary, RECALL_CHARS)}`), ...gains];
  }

  function lineGains(row: LineRow | RunRow, old: Row | undefined): string[] {
    const seen = old && "folded" in old ? old.folded?.count : 0;
    const isReport = (entry: FoldedEntry) => entry.kind === "notice" && row.kind === "line" && row.tone !== "muted";
    const inside = unfold(row.folded, seen)
      .filter((entry) => isReport(entry) || isShown(entry))
      .flatMap((entry) => foldedLines(pen, entry));
    if (row.kind === "run") {
      const added = row.count - (old?.kind === "run" ? old.count : 0);
      return [...(added > 0 ? [dim(`  ○ ${formatRun(added)}`)] : []), ...inside];
    }
    if (old) return inside;
    const name = formatCause(row.cause);
    if (row.tone === "failure") return [...pen.text(red("  ✗ "), name, red), ...inside];
    if (row.tone === "muted") return [...pen.text(dim("  ○ "), name, dim), ...inside];
    return [...pen.text(look === "call" ? cyan("  ● ") : dim("  ○ "), name), ...inside];
  }

  function gainsOf(row: Row, old: Row | undefined): string[] {
    if (row.kind === "call") return callGains(row, old?.kind === "call" ? old : undefined);
    if (row.kind === "line" || row.kind === "run") return lineGains(row, old);
    return old?.kind === row.kind || (row.kind === "thinking" && !thinking) ? [] : plainLines(pen, row);
  }

  /** Calls and job lines stand close together. Everything else has a blank line before it. */
  const isClose = (row: Row | undefined) => row !== undefined && "folded" in row;

  return (page) => {
    const lines: string[] = [];
    if (page.startOver) {
      printed.clear();
      lines.push("", dim("── The transcript starts over"));
    }
    for (const row of transcript.apply(page)) {
      const gains = gainsOf(row, printed.get(row.place));
      printed.set(row.place, row);
      if (gains.length === 0) continue;
      if (!isClose(row) || !isClose(last)) lines.push("");
      lines.push(gains.join("\n"));
      last = row;
    }
    if (!page.more) {
      if (page.status === "needs-input" && status !== page.status) lines.push("", yellow("? Waiting for your input"));
      status = page.status;
    }
    return lines.map((line) => `${line}\n`).join("");
  };
}
