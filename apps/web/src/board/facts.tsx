import { type WaitPart, waitParts } from "@wakeline/view";
import type { ProjectCard } from "@wakeline/wire";
import { CloudOff, GitBranch, Hourglass, Info, Monitor, RefreshCw, Server, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { dateAndTime } from "../language/formats.ts";
import { type Text, useText } from "../language/text.ts";
import { Elapsed } from "./clock.tsx";

const SHOWN_COMMANDS = 2;

function Commands({ labels }: { labels: readonly string[] }) {
  const distinct = [...new Set(labels)];
  return (
    <>
      {distinct.slice(0, SHOWN_COMMANDS).map((label) => (
        <code key={label} title={label}>
          {label}
        </code>
      ))}
      {distinct.length > SHOWN_COMMANDS && <span>+{distinct.length - SHOWN_COMMANDS}</span>}
    </>
  );
}

function wordsOf(part: WaitPart, text: Text): string[] {
  if (part.kind === "command") return [];
  return [part.kind === "input" ? text.needs[part.need] : text.work[part.kind](part.count)];
}

function Fact({ name, icon, children }: { name: string; icon: ReactNode; children: ReactNode }) {
  return (
    <li className="fact" data-fact={name}>
      {icon}
      <span className="fact-parts">{children}</span>
    </li>
  );
}

/** What a project waits on, what it runs, and whatever else the person should know of its round or its machine. */
export function Facts({ card }: { card: ProjectCard }) {
  const text = useText();
  const round = card.workingSince === undefined ? card.lastRound : undefined;
  const parts = waitParts(card.waitsOn);
  const counted = parts.flatMap((part) => wordsOf(part, text));
  const since = card.waitsOn.find((work) => work.kind === "input")?.since ?? card.workingSince;
  return (
    <ul className="facts">
      {card.waitsOn.length > 0 && (
        <Fact name="waits" icon={<Hourglass />}>
          <span className="unseen">{text.board.waitsOn}</span>
          {counted.length > 0 && <span>{counted.join(text.comma)}</span>}
          <Commands labels={parts.flatMap((part) => (part.kind === "command" ? [part.command] : []))} />
          {since !== undefined && <Elapsed since={since} />}
        </Fact>
      )}
      {round?.reason && round.reason !== "interrupt" && (
        <Fact name="reason" icon={<Info />}>
          {text.reasons[round.reason]}
        </Fact>
      )}
      {round && round.failedJobs.length > 0 && (
        <Fact name="failed" icon={<TriangleAlert />}>
          <span>{text.board.failedJobs(round.failedJobs.length)}</span>
          <Commands labels={round.failedJobs} />
        </Fact>
      )}
      {card.services.length > 0 && (
        <Fact name="services" icon={<Server />}>
          <span>{text.board.services}</span>
          <Commands labels={card.services.map((work) => work.label ?? work.kind)} />
        </Fact>
      )}
      {card.offlineSince !== undefined && (
        <Fact name="offline" icon={<CloudOff />}>
          {text.board.offline(card.machine, dateAndTime(text, card.offlineSince))}
        </Fact>
      )}
      {card.catchingUp && card.offlineSince === undefined && (
        <Fact name="behind" icon={<RefreshCw />}>
          {text.board.catchingUp}
        </Fact>
      )}
    </ul>
  );
}

const HOME = /^(?:\/home\/[^/]+|\/Users\/[^/]+|[A-Z]:\\Users\\[^\\]+)(?=[\\/])/;

export interface PlaceProps {
  card: ProjectCard;
  showMachine: boolean;
  /** Its name and branch tell it from the others. */
  hidePath?: boolean;
}

export function Place({ card, showMachine, hidePath }: PlaceProps) {
  return (
    <p className="place" title={card.path}>
      {showMachine && (
        <span>
          <Monitor />
          {card.machine}
        </span>
      )}
      {card.branch && (
        <span>
          <GitBranch />
          {card.branch}
        </span>
      )}
      {!(hidePath && card.branch) && (
        <span className="path">
          <bdi>{card.path.replace(HOME, "~")}</bdi>
        </span>
      )}
    </p>
  );
}
