import "./card.css";
import type { ProjectCard } from "@wakeline/wire";
import { memo } from "react";
import { Link } from "wouter";
import { plainLine } from "../content/markdown.tsx";
import { duration } from "../language/formats.ts";
import { programName, useText } from "../language/text.ts";
import { agentPath, projectPath } from "../shell/paths.ts";
import { Ago } from "./clock.tsx";
import { Facts, Place } from "./facts.tsx";
import { signalOf } from "./signal.ts";
import { StatusIcon, StatusLabel, shownStatus } from "./status.tsx";

const SHOWN_AGENTS = 3;

interface CardProps {
  card: ProjectCard;
  showMachine: boolean;
}

export const Card = memo(function Card({ card, showMachine }: CardProps) {
  const text = useText();
  const signal = signalOf(card);
  const agents = card.agents.filter((agent) => !agent.parent).slice(0, SHOWN_AGENTS);
  const round = card.workingSince === undefined ? card.lastRound : undefined;
  return (
    <article className="card" data-signal={signal} aria-label={card.name}>
      <span className="panel-signal" data-signal={signal} />
      <header>
        <h2>
          <Link className="card-link" href={projectPath(card.id)}>
            {card.name}
          </Link>
        </h2>
        <StatusLabel status={shownStatus(card)} />
      </header>
      <Place card={card} showMachine={showMachine} />
      <ul className="card-agents">
        {agents.map((agent) => (
          <li key={agent.id}>
            <Link href={agentPath(agent.id)}>
              <StatusIcon status={agent.status} />
              <span className="cut">{agent.title || text.untitled}</span>
              <small>{programName(agent.program)}</small>
            </Link>
          </li>
        ))}
      </ul>
      {card.lastReply && <p className="card-reply">{plainLine(card.lastReply)}</p>}
      <Facts card={card} />
      <footer>
        <span>{text.board.agents(card.agentCount)}</span>
        {round && <span>{text.board.took(duration(text, round.endedAt - round.startedAt))}</span>}
        <Ago at={card.activeAt} />
      </footer>
    </article>
  );
});

export const OlderProject = memo(function OlderProject({ card, showMachine }: CardProps) {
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
