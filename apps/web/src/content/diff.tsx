import { stripControls } from "@wakeline/view";
import type { Diff } from "@wakeline/wire";
import { createElement, memo } from "react";
import { useText } from "../language/text.ts";
import { drawTokens, inOrder, useTokens } from "./code.tsx";
import type { Token } from "./highlight.ts";
import { Output } from "./output.tsx";

/** A longer patch is drawn as plain output, which costs no element a line. */
const MAX_DRAWN_LINES = 3000;
const HUNK = /^@@ -(\d+)(?:,\d+)? \+(\d+)/;

export function DiffStat({ diffs }: { diffs: readonly Diff[] }) {
  const added = diffs.reduce((sum, diff) => sum + diff.added, 0);
  const removed = diffs.reduce((sum, diff) => sum + diff.removed, 0);
  return (
    <span className="diff-stat">
      {added > 0 && <ins>+{added}</ins>}
      {removed > 0 && <del>−{removed}</del>}
    </span>
  );
}

function tokensByLine(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [[]];
  for (const [text, className] of tokens) {
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) lines.push([]);
      lines.at(-1)?.push([part, className]);
    }
  }
  return lines;
}

function Lines({ lines, language }: { lines: readonly string[]; language: string }) {
  const code = lines.map((line) => (line.startsWith("@@") ? "" : line.slice(1))).join("\n");
  const tokens = tokensByLine(useTokens(code, language));
  let next: { old: number; new: number } | undefined;
  const drawn = lines.map((line, index) => {
    if (line.startsWith("@@")) {
      const hunk = HUNK.exec(line);
      next = hunk ? { old: Number(hunk[1]), new: Number(hunk[2]) } : undefined;
      return index === 0 && (hunk || line === "@@") ? "" : createElement("span", { className: "hunk" }, line);
    }
    const sign = line.charAt(0);
    const number = sign === "-" ? next?.old : next?.new;
    if (next && (sign === "-" || sign === " ")) next.old += 1;
    if (next && (sign === "+" || sign === " ")) next.new += 1;
    const tag = sign === "+" ? "ins" : sign === "-" ? "del" : "span";
    const content = createElement("span", null, drawTokens(tokens[index] ?? []));
    return createElement(tag, { className: "diff-line", "data-number": number, "data-sign": sign }, content);
  });
  return <pre>{inOrder(drawn)}</pre>;
}

export const DiffView = memo(function DiffView({ diff }: { diff: Diff }) {
  const text = useText();
  const lines = stripControls(diff.patch).replace(/\n$/, "").split("\n");
  return (
    <figure className="block diff">
      <figcaption>
        <code>{diff.movedTo ? `${diff.path} → ${diff.movedTo}` : diff.path}</code>
        {diff.change !== "update" && <span className="tag">{text.rows.changes[diff.change]}</span>}
        <DiffStat diffs={[diff]} />
      </figcaption>
      {lines.length > MAX_DRAWN_LINES ? (
        <Output text={diff.patch} />
      ) : (
        diff.patch && <Lines lines={lines} language={diff.path.slice(diff.path.lastIndexOf(".") + 1)} />
      )}
    </figure>
  );
});
