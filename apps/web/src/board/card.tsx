import "./card.css";
import type { AgentSummary, ProjectCard } from "@wakeline/wire";
import { memo } from "react";
import { Link } from "wouter";
import { plainLine } from "../content/markdown.tsx";
import { duration } from "../language/formats.ts";
import { programName, useText } from "../language/text.ts";
import { agentPath, projectPath } from "../shell/paths.ts";
import { Ago } from "./clock.tsx";
import { Facts, Place, type PlaceProps } from "./facts.tsx";
import { isAtWork, signalOf } from "./signal.ts";
import { StatusIcon, StatusLabel, shownStatus } from "./status.tsx";

const SHOWN_AGENTS = 3;

/** Top-level agents, each followed by its workers that are at work. Workers give way when there is no room. */
function agentsShown({ agents }: ProjectCard): AgentSummary[] {
  const tops = agents.filter((agent) => !agent.parent).slice(0, SHOWN_AGENTS);
  const workers = agents
    .filter(({ parent, status }) => isAtWork(status) && tops.some(({ id }) => id === parent))
    .sort((a, b) => a.startedAt - b.startedAt)
    .slice(0, SHOWN_AGENTS - tops.length);
  return tops.flatMap((top) => [top, ...workers.filter(({ parent }) => parent === top.id)]);
}

export const Card = memo(function Card({ card, showMachine, hidePath }: PlaceProps) {
  const text = useText();
  const signal = signalOf(card);
  const agents = agentsShown(card);
  const round = card.workingSince === undefined ? card.lastRound : undefined;
  return (
    <article className="card" data-signal={signal} aria-label={card.name}>
      <span className="panel-signal" data-signal={signal} />
      <header>
        <h2>
          <Link className="card-link" title={card.path} href={projectPath(card.id)}>
            {card.name}
          </Link>
        </h2>
        <StatusLabel status={shownStatus(card)} />
      </header>
      <Place card={card} showMachine={showMachine} hidePath={hidePath} />
      <ul className="card-agents">
        {agents.map((agent) => (
          <li key={agent.id} className={agent.parent && "worker"}>
            <Link href={agentPath(agent.id)}>
              <StatusIcon status={agent.status} />
              <span className="cut">{agent.title || text.untitled}</span>
              {!agent.parent && <small>{programName(agent.program)}</small>}
            </Link>
          </li>
        ))}
      </ul>
      {card.lastReply && <p className="card-reply">{plainLine(card.lastReply)}</p>}
      <Facts card={card} />
      <footer>
        <span>{text.board.agents(card.agentCount)}</span>
        {round && round.outcome !== "interrupted" && (
          <span>{text.board.took(duration(text, round.endedAt - round.startedAt))}</span>
        )}
        <Ago at={card.activeAt} />
      </footer>
    </article>
  );
});

export const OlderProject = memo(function OlderProject({ card, showMachine }: PlaceProps) {
  return (
    <li>
      <Link href={projectPath(card.id)}>
        <StatusIcon status={card.status} />
        <b className="cut">{card.name}</b>
        <span className="cut">{card.agents[0]?.title}</span>
        <Place card={card} showMachine={showMachine} />
        <Ago at={card.activeAt} />
      </Link>
    </li>
  );
});
