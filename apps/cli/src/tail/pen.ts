import { counted, oneLine, stripControls } from "@wakeline/view";
import type { Diff } from "@wakeline/wire";
import type { Colors } from "picocolors/types.ts";
import stringWidth from "string-width";
import wrapAnsi from "wrap-ansi";

export interface PenOptions {
  readonly colors: Colors;
  /** The terminal's columns now. A pipe has none, and its lines are left as long as they are. */
  readonly width: () => number | undefined;
  readonly full: boolean;
}

type Paint = (text: string) => string;

const OUTPUT_LINES = 4;
const DIFF_LINES = 12;
const OUTPUT_LINE_CHARS = 200;
const MIN_WIDTH = 20;

const linesOf = (text: string): string[] => stripControls(text).replace(/^\n+/, "").trimEnd().split("\n");

/** Turns an agent's text into terminal lines. Every method strips controls before it adds colours of its own. */
export function makePen({ colors, width, full }: PenOptions) {
  /** Hangs lines that are already clean under a mark. */
  function hang(mark: string, lines: readonly string[], indent = " ".repeat(stringWidth(mark))): string[] {
    const columns = width();
    const room = columns && Math.max(MIN_WIDTH, columns - stringWidth(mark));
    const wrap = (line: string) => {
      if (!room) return line;
      const [lead = ""] = /^ {0,8}(?:[-*] |\d\d?\. )?/.exec(line) ?? [];
      const wrapped = wrapAnsi(line.slice(lead.length).replaceAll("\t", "  "), room - lead.length, { hard: true });
      return wrapped.split("\n").map((part, index) => (index === 0 ? lead : " ".repeat(lead.length)) + part);
    };
    return lines.flatMap(wrap).map((line, index) => ((index === 0 ? mark : indent) + line).trimEnd());
  }

  const text = (mark: string, body: string, paint: Paint = String) => hang(mark, linesOf(body).map(paint));

  /** Markdown as it was written, with its headings, emphasis and code picked out. */
  function prose(body: string): string[] {
    let fenced = false;
    const paint = (line: string) => {
      const isFence = /^\s*(```|~~~)/.test(line);
      if (isFence) fenced = !fenced;
      if (isFence || fenced) return isFence ? colors.dim(line) : colors.cyan(line);
      if (/^#{1,6} /.test(line)) return colors.bold(line);
      return line.replace(/`[^`]+`|\*\*([^*]+)\*\*/g, (all, strong) =>
        strong ? colors.bold(strong) : colors.cyan(all),
      );
    };
    return text("  ", body, colors.isColorSupported ? paint : String);
  }

  function folded(body: string, { most, paint, cut }: { most: number; paint: Paint; cut: boolean }): string[] {
    if (body.trim() === "") return [];
    const all = linesOf(body);
    const shown = full || all.length <= most + 1 ? all : all.slice(0, most);
    const chars = Math.max(MIN_WIDTH, (width() ?? OUTPUT_LINE_CHARS) - 7);
    const short = (line: string) =>
      full || line.length <= chars ? line : `${line.slice(0, chars - 1).replace(/\p{Cs}$/u, "")}…`;
    const left = all.length - shown.length;
    const rest = cut ? "… more" : left > 0 && `… ${counted(left, "more line")}`;
    const bar = colors.dim("    │ ");
    return hang(bar, [...shown.map((line) => paint(short(line))), ...(rest ? [colors.dim(rest)] : [])], bar);
  }

  /** The start of an output. `cut` says that the text itself is only a start. */
  const output = (body: string, cut = false) => folded(body, { most: OUTPUT_LINES, paint: colors.dim, cut });

  /** `named` is the text of the call's own line, which often is the path already. */
  function diff({ path, movedTo, added, removed, patch }: Diff, named: string): string[] {
    const name = oneLine(movedTo ? `${path} → ${movedTo}` : path);
    const label = name === oneLine(named) ? "" : `${colors.dim(name)} `;
    const paints: Record<string, Paint> = { "+": colors.green, "-": colors.red };
    const paint = (line: string) => (paints[line.charAt(0)] ?? colors.dim)(line);
    return [
      ...hang("    ", [`${label}${colors.green(`+${added}`)} ${colors.red(`-${removed}`)}`]),
      ...folded(patch, { most: DIFF_LINES, paint, cut: false }),
    ];
  }

  return { colors, full, hang, text, prose, output, diff };
}

export type Pen = ReturnType<typeof makePen>;
