import { type Folded, type FoldedEntry, unfold } from "@wakeline/view";
import { memo } from "react";
import { Markdown } from "../content/markdown.tsx";
import { Output } from "../content/output.tsx";
import { useText } from "../language/text.ts";
import { useWhole } from "./host.ts";

export function FreshDot() {
  const { fresh } = useText().rows;
  return <span className="fresh" role="img" aria-label={fresh} title={fresh} />;
}

/** `named` is a notice whose name is on the row's own line already. */
const Inside = memo(function Inside({ entry: shown, named }: { entry: FoldedEntry; named: boolean }) {
  const text = useText();
  const entry = useWhole(shown);
  return (
    <li data-kind={entry.kind} data-place={entry.place}>
      {entry.kind === "notice" && !named && <p className="inside-name">{text.rows.cause(entry.cause)}</p>}
      {entry.kind === "notice" && entry.report && <Markdown text={entry.report} />}
      {(entry.kind === "reply" || entry.kind === "thinking") && <Markdown text={entry.text} />}
      {entry.kind === "note" && <p className="inside-name">{entry.text}</p>}
      {entry.kind === "note" && entry.detail && <Output text={entry.detail} />}
    </li>
  );
});

/** The notices and quiet replies that a row holds. */
export function FoldedEntries({ folded, namedPlace }: { folded: Folded; namedPlace?: number }) {
  return (
    <ol className="inside">
      {unfold(folded).map((entry) => (
        <Inside key={entry.place} entry={entry} named={entry.place === namedPlace} />
      ))}
    </ol>
  );
}
