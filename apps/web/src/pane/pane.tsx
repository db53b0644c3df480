import "../content/prose.css";
import "../content/blocks.css";
import "../content/colours.css";
import "../rows/rows.css";
import "../rows/lines.css";
import "./pane.css";
import type { Entry } from "@wakeline/wire";
import { CornerLeftUp, Download, TextSearch, Trash2 } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Link } from "wouter";
import { highlightApart } from "../content/highlight-apart.ts";
import { plainLine } from "../content/markdown.tsx";
import { ExportDialog } from "../export/export-dialog.tsx";
import { ForgetDialog } from "../focus/forget-dialog.tsx";
import { useText } from "../language/text.ts";
import type { Ask } from "../link/link.ts";
import { useSession } from "../link/session.ts";
import { plainHost, type RowHost, RowHostContext } from "../rows/host.ts";
import { CopyButton } from "../shell/copy.tsx";
import { useKeys } from "../shell/keys.ts";
import { Missing, Notice } from "../shell/notice.tsx";
import { agentPath } from "../shell/paths.ts";
import { useQuery } from "../shell/query.ts";
import { useStore } from "../shell/store.ts";
import { AgentFacts } from "./agent-facts.tsx";
import type { Feed } from "./feed.ts";
import { FindBar } from "./find-bar.tsx";
import { RowList, type Target } from "./row-list.tsx";

/** Whole entries are kept so that a row is the same height when it scrolls back, but each may be many megabytes. */
const KEPT_WHOLE = 16;
const NO_TARGET: Target = { place: undefined, text: "" };

function hostOf({ agent }: Feed, ask: Ask): RowHost {
  const kept = new Map<Entry, Promise<Entry>>();
  return {
    ...plainHost(),
    highlight: highlightApart,
    fetchWhole(entry) {
      const whole = kept.get(entry) ?? ask("entryNow", { agent, place: entry.place });
      kept.set(entry, whole);
      whole.catch(() => kept.delete(entry));
      const [oldest] = kept.keys();
      if (oldest && kept.size > KEPT_WHOLE) kept.delete(oldest);
      return whole;
    },
    agentHref: agentPath,
    entryHref: (place) => agentPath(agent, place),
    Link,
    Copy: CopyButton,
  };
}

export function Pane({ feed, folder }: { feed: Feed; folder: string | undefined }) {
  const text = useText();
  const { ask } = useSession();
  const { page, problem } = useStore(feed.state);
  const lasting = useMemo(() => hostOf(feed, ask), [feed, ask]);
  const host = useMemo(() => ({ ...lasting, folder }), [lasting, folder]);
  const [dialog, setDialog] = useState<"export" | "forget">();
  const [finding, setFinding] = useState(false);
  const [target, setTarget] = useState(NO_TARGET);
  const pane = useRef<HTMLElement>(null);
  const field = useRef<HTMLInputElement>(null);

  const query = useQuery();
  useEffect(() => {
    const place = Number.parseInt(query.get("entry") ?? "", 10);
    setTarget(place >= 0 ? { place, text: query.get("text") ?? "" } : NO_TARGET);
  }, [query]);

  const find = () => {
    flushSync(() => setFinding(true));
    field.current?.focus();
    field.current?.select();
  };
  const stopFinding = () => {
    setFinding(false);
    setTarget(NO_TARGET);
    pane.current?.querySelector<HTMLElement>(".scroller")?.focus({ preventScroll: true });
  };
  useKeys({ "/": find, "mod+f": find });

  if (problem?.reason === "not-found" || problem?.reason === "forgotten") return <Missing title={text.missing.agent} />;
  if (!page) return problem ? <Notice title={text.failed}>{problem.message}</Notice> : null;

  const { agent } = page;
  const last = feed.transcript.rows.findLast((row) => row.kind === "reply");
  const actions = [
    { label: text.find.title, Icon: TextSearch, run: find },
    { label: text.export.title, Icon: Download, run: () => setDialog("export") },
    { label: text.forget.agent, Icon: Trash2, run: () => setDialog("forget") },
  ];
  return (
    <section ref={pane} className="pane" aria-label={agent.title || text.untitled}>
      <header className="pane-head">
        {agent.parent && (
          <Link
            className="icon-button"
            href={agentPath(agent.parent)}
            aria-label={text.pane.parent}
            title={text.pane.parent}
          >
            <CornerLeftUp />
          </Link>
        )}
        <div className="pane-title">
          <h2 className="cut">{agent.title || text.untitled}</h2>
          <AgentFacts agent={agent} tokens={page.tokens} />
        </div>
        {actions.map(({ label, Icon, run }) => (
          <button key={label} type="button" className="icon-button" aria-label={label} title={label} onClick={run}>
            <Icon />
          </button>
        ))}
      </header>
      {problem && (
        <p className="problem" role="alert">
          {problem.message}
        </p>
      )}
      {finding && <FindBar feed={feed} field={field} onTarget={setTarget} onClose={stopFinding} />}
      <RowHostContext value={host}>
        <RowList feed={feed} target={target} />
      </RowHostContext>
      <Announcement reply={last?.entry.text} />
      {dialog === "export" && <ExportDialog agent={agent} onClose={() => setDialog(undefined)} />}
      {dialog === "forget" && <ForgetDialog what={{ agent: agent.id }} onClose={() => setDialog(undefined)} />}
    </section>
  );
}

/** The list draws and drops rows as it scrolls, so it cannot be the live region. This tells of each new reply. */
function Announcement({ reply = "" }: { reply?: string }) {
  const [first] = useState(reply);
  const said = useMemo(() => (reply === first ? "" : plainLine(reply)), [reply, first]);
  return (
    <p className="unseen" aria-live="polite">
      {said}
    </p>
  );
}
