import { stripControls } from "@wakeline/view";
import Anser from "anser";
import { createElement, memo, type ReactNode } from "react";
import { useRowHost } from "../rows/host.ts";
import { inOrder } from "./code.tsx";

/** Longer output loses its colours, and is cut into pieces that the browser lays out only when they are in sight. */
const COLOURED_CHARS = 64_000;
const PIECE_CHARS = 16_000;

const DECORATIONS = new Set(["bold", "dim", "italic", "underline"]);
const BASIC_COLOUR = /^ansi-(?:bright-)?([a-z]+)$/;

/** Only the named colours are kept, as classes: the theme picks shades that can be read, and no text can hide. */
function coloured(text: string): ReactNode[] {
  return Anser.ansiToJson(text, { use_classes: true, remove_empty: true }).map(({ content, fg, bg, decorations }) => {
    const colour = BASIC_COLOUR.exec(bg ?? "")?.[1] ?? BASIC_COLOUR.exec(fg ?? "")?.[1];
    const names = [colour, ...decorations.filter((name) => DECORATIONS.has(name))].filter(Boolean);
    const shown = stripControls(content);
    return names.length === 0 ? shown : createElement("span", { className: `ansi-${names.join(" ansi-")}` }, shown);
  });
}

function inPieces(text: string): ReactNode[] {
  const pieces: ReactNode[] = [];
  for (let start = 0; start < text.length;) {
    const piece = text.slice(start, start + PIECE_CHARS);
    const end = start + (piece.lastIndexOf("\n") + 1 || piece.length);
    const lines = text.slice(start, end);
    const style = { containIntrinsicHeight: `auto ${lines.split("\n").length}lh` };
    pieces.push(createElement("span", { className: "piece", style }, lines));
    start = end;
  }
  return pieces;
}

export const Output = memo(function Output({ text }: { text: string }) {
  const { Copy } = useRowHost();
  const plain = stripControls(text);
  return (
    <div className="block output">
      <pre>{inOrder(text.length > COLOURED_CHARS ? inPieces(plain) : coloured(text))}</pre>
      {Copy && <Copy value={plain} />}
    </div>
  );
});
