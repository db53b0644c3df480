import type { AgentId, AgentSummary, ProjectCard } from "@wakeline/wire";
import { ArrowLeft, ChartColumn, ChevronDown, Search, Trash2 } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { Facts, Place } from "../board/facts.tsx";
import { StatusLabel } from "../board/status.tsx";
import { useText } from "../language/text.ts";
import { useSession } from "../link/session.ts";
import { useAnswer } from "../link/use-answer.ts";
import { usePart } from "../shell/store.ts";
import { AgentTree } from "./agent-tree.tsx";
import { ForgetDialog } from "./forget-dialog.tsx";

const AGENTS_AT_A_TIME = 200;

export function ProjectSide({ card, open }: { card: ProjectCard; open: AgentSummary | undefined }) {
  const text = useText();
  const showMachine = usePart(useSession().board, ({ machines }) => machines.length > 1);
  const [limit, setLimit] = useState(AGENTS_AT_A_TIME);
  const [forgetting, setForgetting] = useState(false);
  // At phone width the list folds away, and does so again once an agent is chosen.
  const [unfoldedAt, setUnfoldedAt] = useState<{ agent: AgentId | undefined }>();
  const unfolded = unfoldedAt !== undefined && unfoldedAt.agent === open?.id;

  // The card has the agents at work, so the whole list is read again only when one of those comes, goes or changes.
  const version = `${card.agentCount} ${card.agents.map(({ id, status }) => `${id} ${status}`).sort()}`;
  const listed = useAnswer("agentsNow", { project: card.id, limit }, { version }).output?.agents ?? [];
  const agents = new Map([...listed, ...card.agents, ...(open ? [open] : [])].map((agent) => [agent.id, agent]));
  const filter = `?project=${encodeURIComponent(card.id)}`;

  return (
    <aside className="project-side" data-unfolded={unfolded} aria-label={card.name}>
      <header>
        <Link className="icon-button" href="/" aria-label={text.backToBoard} title={text.backToBoard}>
          <ArrowLeft />
        </Link>
        <h1 className="cut">{card.name}</h1>
        <StatusLabel status={card.status} />
        <button
          type="button"
          className="icon-button unfold"
          aria-label={text.focus.agents}
          aria-expanded={unfolded}
          onClick={() => setUnfoldedAt(unfolded ? undefined : { agent: open?.id })}
        >
          <ChevronDown />
        </button>
      </header>
      <div className="project-facts">
        <Place card={card} showMachine={showMachine} />
        <Facts card={card} />
      </div>
      <nav className="agent-tree" aria-label={text.focus.agents}>
        <h2>{text.board.agents(card.agentCount)}</h2>
        <AgentTree agents={agents} open={open?.id} />
        {listed.length >= limit && (
          <button type="button" className="button" onClick={() => setLimit(limit + AGENTS_AT_A_TIME)}>
            {text.more}
          </button>
        )}
      </nav>
      <footer>
        <Link className="button plain" href={`/search${filter}`}>
          <Search />
          {text.pages.search}
        </Link>
        <Link className="button plain" href={`/usage${filter}`}>
          <ChartColumn />
          {text.pages.usage}
        </Link>
        <button
          type="button"
          className="icon-button"
          aria-label={text.forget.project}
          title={text.forget.project}
          onClick={() => setForgetting(true)}
        >
          <Trash2 />
        </button>
      </footer>
      {forgetting && <ForgetDialog what={{ project: card.id }} onClose={() => setForgetting(false)} />}
    </aside>
  );
}
