import { type CallRow, oneLine } from "@wakeline/view";
import type { EntryOf } from "@wakeline/wire";
import {
  ArrowUpRight,
  Bot,
  FilePen,
  FileText,
  Globe,
  MessageCircleQuestionMark,
  Search,
  SquareTerminal,
  Wrench,
} from "lucide-react";
import { Code } from "../content/code.tsx";
import { DiffStat, DiffView } from "../content/diff.tsx";
import { Images } from "../content/images.tsx";
import { Markdown } from "../content/markdown.tsx";
import { Output } from "../content/output.tsx";
import { duration } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { Fold } from "./fold.tsx";
import { FoldedEntries, FreshDot } from "./folded.tsx";
import { useRowHost, useWhole } from "./host.ts";

type Call = EntryOf<"call">;

const ICONS = {
  command: SquareTerminal,
  read: FileText,
  edit: FilePen,
  search: Search,
  fetch: Globe,
  worker: Bot,
  question: MessageCircleQuestionMark,
  other: Wrench,
};

/** A quicker call's duration is noise. */
const SLOW_MS = 2000;
const SHORT_VALUE_CHARS = 160;

const isShort = (value: string) => value.length <= SHORT_VALUE_CHARS && !value.includes("\n");

/** A command is shown as written. Any other line drops the project's folder from the front of its paths. */
function lineOf({ action, summary }: Call, folder: string | undefined): string {
  const line = oneLine(summary);
  if (!folder || action === "command") return line;
  return ` ${line}`.replaceAll(` ${folder}/`, " ").replaceAll(` ${folder}\\`, " ").trim();
}

function Outcome({ entry }: { entry: Call }) {
  const text = useText();
  const { result, job, diffs } = entry;
  if (job) {
    return (
      <span className="tag" data-state={job.status}>
        {text.rows.job[job.status]}
      </span>
    );
  }
  if (!result) {
    return <span className="tag pending">{text.rows.job[entry.action === "question" ? "interim" : "running"]}</span>;
  }
  return (
    <>
      {diffs && diffs.length > 0 && !result.failed && <DiffStat diffs={diffs} />}
      {result.at - entry.at >= SLOW_MS && <span className="tag">{duration(text, result.at - entry.at)}</span>}
      {result.failed && (
        <span className="tag" data-state="failed">
          {result.exitCode ? text.rows.exit(result.exitCode) : text.rows.job.failed}
        </span>
      )}
    </>
  );
}

function Input({ entry: { input, action, diffs = [] } }: { entry: Call }) {
  const command = action === "command" ? input.find(({ name }) => name === "command" || name === "cmd") : undefined;
  // A diff already shows an edit's path and its text, old and new.
  const inDiff = (value: string) =>
    diffs.some(({ path, patch }) => !isShort(value) || path === value || patch.includes(value));
  const rest = input.filter((argument) => argument !== command && !inDiff(argument.value));
  return (
    <>
      {command && <Code code={command.value} language="bash" />}
      {rest.length > 0 && (
        <dl className="arguments">
          {rest.map(({ name, value }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{isShort(value) ? <code>{value}</code> : <Output text={value} />}</dd>
            </div>
          ))}
        </dl>
      )}
    </>
  );
}

function CallBody({ row }: { row: CallRow }) {
  const text = useText();
  const entry = useWhole(row.entry);
  const { result, diffs = [] } = entry;
  const isReport = entry.action === "worker" && !result?.failed;
  return (
    <>
      <Input entry={entry} />
      {diffs.map((diff) => (
        <DiffView key={diff.path} diff={diff} />
      ))}
      {result?.output && (isReport ? <Markdown text={result.output} /> : <Output text={result.output} />)}
      {result && !result.output && !result.images && diffs.length === 0 && (
        <p className="quiet">{text.rows.noOutput}</p>
      )}
      <Images images={result?.images} />
      {entry.clipped && <p className="quiet">{text.rows.clipped}</p>}
      {row.folded && <FoldedEntries folded={row.folded} />}
      {!row.folded && entry.job?.summary && <p className="quiet">{entry.job.summary}</p>}
    </>
  );
}

export function CallView({ row }: { row: CallRow }) {
  const text = useText();
  const { agentHref, folder, Link } = useRowHost();
  const { entry } = row;
  const Icon = ICONS[entry.action];
  const worker = entry.worker && agentHref?.(entry.worker);
  const line = (
    <>
      <Icon />
      <span className="tool">{entry.tool}</span>
      <span className="what" data-action={entry.action}>
        {lineOf(entry, folder)}
      </span>
      {row.fresh && <FreshDot />}
      <span className="outcome">
        <Outcome entry={entry} />
      </span>
    </>
  );
  return (
    <>
      <Fold place={row.place} line={line}>
        <CallBody row={row} />
      </Fold>
      {worker && (
        <Link className="worker-link" href={worker}>
          {text.rows.openWorker}
          <ArrowUpRight />
        </Link>
      )}
    </>
  );
}
