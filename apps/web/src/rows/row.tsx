import { type LineRow, oneLine, type Row, type RunRow, stripControls } from "@wakeline/view";
import type { EntryOf } from "@wakeline/wire";
import {
  Bot,
  Brain,
  Circle,
  CircleCheck,
  CircleDot,
  CirclePause,
  CircleX,
  Clock,
  CornerDownRight,
  FileWarning,
  FoldVertical,
  Info,
  ListChecks,
  SquareSlash,
  Webhook,
} from "lucide-react";
import { memo } from "react";
import { Images } from "../content/images.tsx";
import { Markdown, plainLine } from "../content/markdown.tsx";
import { Output } from "../content/output.tsx";
import { dateAndTime, dayOfYear, duration, timeOfDay } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { CallView } from "./call.tsx";
import { Fold } from "./fold.tsx";
import { FoldedEntries, FreshDot } from "./folded.tsx";
import { useRowHost, useWhole } from "./host.ts";

const STEP_ICONS = { pending: Circle, active: CircleDot, done: CircleCheck };
const LINE_ICONS = { failure: CircleX, done: CircleCheck, muted: CornerDownRight };
const NOTE_ICONS = {
  compaction: FoldVertical,
  command: SquareSlash,
  hook: Webhook,
  error: CircleX,
  info: Info,
  placeholder: FileWarning,
};

function Prompt({ entry: shown }: { entry: EntryOf<"prompt"> }) {
  const text = useText();
  const { from, sender, text: said, images } = useWhole(shown);
  return (
    <div className="prompt" data-from={from}>
      <p className={from === "person" ? "unseen" : "sender"}>
        {from === "agent" && <Bot />}
        {from === "schedule" && <Clock />}
        {sender ?? text.rows.from[from]}
      </p>
      <div className="prompt-text">{from === "agent" ? <Markdown text={said} /> : stripControls(said)}</div>
      <Images images={images} />
    </div>
  );
}

function Prose({ entry }: { entry: EntryOf<"reply" | "thinking"> }) {
  return <Markdown text={useWhole(entry).text} />;
}

function Thinking({ entry }: { entry: EntryOf<"thinking"> }) {
  const line = (
    <>
      <Brain />
      <span className="tool">{useText().rows.thinking}</span>
      <span className="what preview">{plainLine(entry.text)}</span>
    </>
  );
  return (
    <Fold place={entry.place} line={line}>
      <Prose entry={entry} />
    </Fold>
  );
}

function Plan({ entry }: { entry: EntryOf<"plan"> }) {
  const text = useText();
  const { steps = [], text: plan } = useWhole(entry);
  return (
    <div className="plan">
      <p className="sender">
        <ListChecks />
        {text.rows.plan}
        {steps.length > 0 && <span>{`${steps.filter((step) => step.status === "done").length}/${steps.length}`}</span>}
      </p>
      {plan && <Markdown text={plan} />}
      <ol className="steps">
        {[...steps.entries()].map(([number, step]) => {
          const Icon = STEP_ICONS[step.status];
          return (
            <li key={number} data-status={step.status}>
              <Icon role="img" aria-label={text.rows.steps[step.status]} />
              {step.text}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

function NoteDetail({ entry }: { entry: EntryOf<"note"> }) {
  const { note, detail = "" } = useWhole(entry);
  return note === "compaction" ? <Markdown text={detail} /> : <Output text={detail} />;
}

function Note({ entry }: { entry: EntryOf<"note"> }) {
  const Icon = NOTE_ICONS[entry.note];
  const line = (
    <>
      <Icon />
      <span className="words" data-tone={entry.note === "error" ? "failure" : "muted"}>
        {oneLine(entry.text)}
      </span>
    </>
  );
  return (
    <Fold place={entry.place} line={line}>
      {entry.detail && <NoteDetail entry={entry} />}
    </Fold>
  );
}

function End({ entry: { outcome, error, durationMs } }: { entry: EntryOf<"end"> }) {
  const text = useText();
  return (
    <div className="end" data-outcome={outcome}>
      <p>
        {outcome === "failed" && <CircleX />}
        {outcome === "interrupted" && <CirclePause />}
        {text.rows.ended[outcome](duration(text, durationMs))}
      </p>
      {error && <p className="end-error">{stripControls(error)}</p>}
    </div>
  );
}

function Line({ row }: { row: LineRow }) {
  const Icon = LINE_ICONS[row.tone];
  const { folded } = row;
  const onlyItsName = folded?.count === 1 && folded.last.kind === "notice" && !folded.last.report;
  const line = (
    <>
      <Icon data-tone={row.tone} />
      <span className="words" data-tone={row.tone}>
        {useText().rows.cause(row.cause)}
      </span>
      {row.fresh && <FreshDot />}
    </>
  );
  return (
    <Fold place={row.place} line={line}>
      {folded && !onlyItsName && <FoldedEntries folded={folded} namedPlace={row.place} />}
    </Fold>
  );
}

function Run({ row }: { row: RunRow }) {
  const line = (
    <>
      <CornerDownRight />
      <span className="words" data-tone="muted">
        {useText().rows.run(row.count)}
      </span>
    </>
  );
  return (
    <Fold place={row.place} line={line}>
      {row.folded && <FoldedEntries folded={row.folded} />}
    </Fold>
  );
}

function contentOf(row: Row) {
  switch (row.kind) {
    case "prompt":
      return <Prompt entry={row.entry} />;
    case "reply":
      return <Prose entry={row.entry} />;
    case "thinking":
      return <Thinking entry={row.entry} />;
    case "plan":
      return <Plan entry={row.entry} />;
    case "note":
      return <Note entry={row.entry} />;
    case "end":
      return <End entry={row.entry} />;
    case "call":
      return <CallView row={row} />;
    case "line":
      return <Line row={row} />;
    case "run":
      return <Run row={row} />;
  }
}

export const RowView = memo(function RowView({ row, current }: { row: Row; current?: boolean }) {
  const text = useText();
  const { entryHref, Link } = useRowHost();
  const at = "entry" in row ? row.entry.at : row.at;
  const time = (
    <time title={dateAndTime(text, at)}>
      {timeOfDay(text, at)}
      {row.kind === "prompt" && <span className="row-day">{dayOfYear(text, at)}</span>}
    </time>
  );
  return (
    <article
      className="row"
      data-kind={row.kind}
      data-place={row.place}
      aria-label={text.rows.kinds[row.kind]}
      aria-current={current || undefined}
      tabIndex={-1}
    >
      <div className="row-content">{contentOf(row)}</div>
      {entryHref ? (
        <Link className="row-time" href={entryHref(row.place)}>
          {time}
        </Link>
      ) : (
        <span className="row-time">{time}</span>
      )}
    </article>
  );
});
