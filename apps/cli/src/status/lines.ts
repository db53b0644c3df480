import { homedir } from "node:os";
import { sep } from "node:path";
import { counted, formatDuration } from "@wakeline/view/text/amounts";
import { oneLine } from "@wakeline/view/text/controls";
import { formatWaitPart, waitParts } from "@wakeline/view/text/waits";
import type { AgentSummary, MachineSummary, ProjectCard, Round } from "@wakeline/wire";
import { colors } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";

/** Projects that are not at work are listed up to this many, newest first. */
const RESTING_SHOWN = 15;
const TITLE_CHARS = 60;
const PATH_CHARS = 44;

export interface Board {
  readonly projects: readonly ProjectCard[];
  readonly machines: readonly MachineSummary[];
  readonly now: number;
}

const REASONS: Record<NonNullable<Round["reason"]>, string> = {
  interrupt: "stopped by you",
  error: "an error ended the turn",
  "job-stopped": "a job was stopped",
  abandoned: "a turn was abandoned",
  "process-gone": "the agent's process is gone",
  expired: "nothing was heard for 12 h",
  "history-lost": "its log was lost",
};

const PAINTS = {
  "needs-input": colors.yellow,
  starting: colors.blue,
  working: colors.blue,
  failed: colors.red,
  interrupted: colors.dim,
  finished: colors.dim,
};

const atWork = ({ status }: ProjectCard) => status === "needs-input" || status === "working" || status === "starting";
const rank = (card: ProjectCard) =>
  card.status === "needs-input" ? 0 : card.unseen && !atWork(card) ? 1 : atWork(card) ? 2 : 3;

/** Those that need the person first. */
export const inOrder = (cards: readonly ProjectCard[]): ProjectCard[] =>
  cards.toSorted((a, b) => rank(a) - rank(b) || b.activeAt - a.activeAt);

const stateOf = ({ status }: { status: AgentSummary["status"] }) => PAINTS[status](status.replace("-", " "));
const ago = (at: number, now: number) => `${formatDuration(now - at, 1)} ago`;

/** What a project waits on, or how its last round ended. */
export function detailOf(card: ProjectCard, now: number): string {
  const { lastRound, workingSince, waitsOn, services, catchingUp, offlineSince } = card;
  const waits = waitParts(waitsOn).map(formatWaitPart).join(", ");
  const failed = lastRound?.failedJobs.map((job) => oneLine(job, TITLE_CHARS)).join(", ");
  const parts = atWork(card)
    ? [waits && `waits on ${waits}`, workingSince !== undefined && formatDuration(now - workingSince, 1)]
    : [
        ago(lastRound?.endedAt ?? card.activeAt, now),
        lastRound?.reason && REASONS[lastRound.reason],
        failed && `failed: ${failed}`,
      ];
  const running = services.map(({ label, kind }) => `\`${oneLine(label ?? kind, TITLE_CHARS)}\``).join(", ");
  const notes = [
    running && `runs ${running}`,
    catchingUp && "catching up",
    offlineSince !== undefined && `went offline ${ago(offlineSince, now)}`,
  ];
  return [...parts, ...notes].filter(Boolean).join(" · ");
}

/** The end of a path says the most. */
function endOf(path: string): string {
  const characters = [...path];
  return characters.length > PATH_CHARS ? `…${characters.slice(1 - PATH_CHARS).join("")}` : path;
}

function agentLines({ agents }: ProjectCard): string[] {
  const rows = agents.map((agent) => [oneLine(agent.id), stateOf(agent), oneLine(agent.title, TITLE_CHARS)]);
  return table(rows).map((line) => `    ${line}`);
}

function emptyLines(machines: Board["machines"]): string[] {
  const looked = machines.flatMap(({ name, folders }) =>
    folders.map(({ path, found }) => oneLine(`${path} on ${name}${found ? "" : " (not there)"}`)),
  );
  if (looked.length === 0) return ["No projects yet, and no host has connected."];
  return ["No projects yet. Logs are looked for in:", ...looked.map((line) => `  ${line}`)];
}

export function boardLines(board: Board, { all, machine }: { all: boolean; machine: string }): string[] {
  const behind = board.machines.filter(({ catchingUp, offlineSince }) => catchingUp && offlineSince === undefined);
  const notes = behind.map(({ name }) => colors.dim(`${oneLine(name)} is still reading its logs.`));
  if (board.projects.length === 0) return [...emptyLines(board.machines), ...notes];

  const cards = inOrder(board.projects);
  const left = new Set(all ? [] : cards.filter((card) => !atWork(card)).slice(RESTING_SHOWN));
  const shown = cards.filter((card) => !left.has(card));
  const placeOf = (card: ProjectCard) => {
    const isOwn = card.machine === machine;
    const path = oneLine(
      isOwn && card.path.startsWith(homedir() + sep) ? `~${card.path.slice(homedir().length)}` : card.path,
    );
    return (isOwn ? "" : `${oneLine(card.machine)}:`) + (all ? path : endOf(path));
  };
  const lines = table(
    shown.map((card) => [
      card.status === "finished" && card.unseen ? colors.bold("waiting for you") : stateOf(card),
      placeOf(card),
      detailOf(card, board.now),
    ]),
  );
  if (left.size > 0) notes.push(colors.dim(`${counted(left.size, "older project")}: --all lists them.`));
  return [...shown.flatMap((card, row) => [lines[row] ?? "", ...(all ? agentLines(card) : [])]), ...notes];
}
