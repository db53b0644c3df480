import type { EventOf } from "@wakeline/wire";
import { oneLine } from "../call-text.ts";
import { type Json, lookUp, objectOf, objectsOf, stringOf, textOf } from "../json.ts";
import { contentOf, errorText, objectIn, readable } from "./content.ts";
import { idOf, type OpenCall, type Reading, remember, type Worker } from "./thread.ts";

const MAX_WORKERS = 48;
/** A status read this soon after new work was given may be from before the worker took it up. */
const TAKE_UP_MS = 100;
const NEW_WORK_TOOLS = new Set(["followup_task", "assign_task"]);

interface End {
  readonly status: "completed" | "failed" | "stopped";
  readonly text?: string;
}

const VERBS = { completed: "finished", failed: "failed", stopped: "was stopped" };

function endOf(status: unknown): End | undefined {
  if (status === "interrupted" || status === "shutdown" || status === "not_found") return { status: "stopped" };
  const { completed, errored } = objectOf(status);
  if (errored !== undefined) return { status: "failed", text: errorText(textOf(errored)) };
  return completed === undefined ? undefined : { status: "completed", text: stringOf(completed) };
}

/** A worker of the second generation is addressed by its path, or by the end of it. */
const find = ({ thread }: Reading, name: string | undefined) =>
  name === undefined
    ? undefined
    : thread.workers.findLast(
        (worker) => worker.id === name || worker.name === name || worker.name?.endsWith(`/${name}`),
      );

export const shortName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
const labelOf = (worker: Worker) => shortName(worker.name ?? worker.id);

function giveWork(reading: Reading, id: string, call: string | undefined, name: unknown): void {
  const known = find(reading, id);
  const fresh = { id, name: idOf(name), busy: true, heard: false, owed: 0 };
  const worker = known ?? remember<Worker>(reading.thread.workers, fresh, MAX_WORKERS, ({ busy }) => !busy);
  if (known)
    Object.assign(known, {
      owed: known.owed + (known.heard ? 0 : 1),
      retaskedAt: reading.at,
      busy: true,
      heard: false,
    });
  worker.call = call;
  reading.say({
    type: "jobStarted",
    job: id,
    worker: id,
    call,
    kind: "worker",
    description: labelOf(worker),
    endsWithTurn: true,
  });
}

const summaryOf = (worker: Worker, status: End["status"]) => oneLine(`Worker "${labelOf(worker)}" ${VERBS[status]}`);

const receipt = (
  worker: Worker,
  { status }: End,
): Pick<EventOf<"jobEnded">, "job" | "call" | "status" | "summary"> => ({
  job: worker.id,
  call: worker.call,
  status,
  // The worker's own log may end the job first, with no summary, and the call must read the same either way.
  ...(status === "failed" && { summary: summaryOf(worker, status) }),
});

function endWork(reading: Reading, worker: Worker | undefined, end: End): void {
  if (!worker?.busy) return;
  worker.busy = false;
  // A worker that was stopped sends no report.
  worker.heard ||= end.status === "stopped";
  reading.say({ type: "jobEnded", ...receipt(worker, end) });
}

function report(reading: Reading, worker: Worker, end: End): void {
  Object.assign(worker, { busy: false, heard: true });
  reading.say({ type: "notice", ...receipt(worker, end), summary: summaryOf(worker, end.status), report: end.text });
}

/** A report that may be on earlier work is shown as a message, so that it ends nothing. */
function deliver(reading: Reading, sender: string, end: End): void {
  const worker = find(reading, sender);
  const doubtful = worker === undefined || (worker.busy && worker.owed > 0);
  if (worker) worker.owed = Math.max(worker.owed - 1, 0);
  if (!doubtful) report(reading, worker, end);
  else if (end.text)
    reading.say({
      type: "prompt",
      from: "agent",
      sender: worker ? labelOf(worker) : shortName(sender),
      text: end.text,
    });
}

function readStatuses(reading: Reading, statuses: [string, unknown][], tell: typeof report): string {
  const lines = statuses.map(([name, status]) => {
    const worker = find(reading, name);
    const end = endOf(status);
    const isFresh = reading.at - (worker?.retaskedAt ?? Number.NEGATIVE_INFINITY) >= TAKE_UP_MS;
    if (worker && end && isFresh && !worker.heard) tell(reading, worker, end);
    const said = worker || !end?.text ? "" : `\n${end.text}`;
    return `${worker ? labelOf(worker) : name}: ${end?.status ?? textOf(status)}${said}`;
  });
  return lines.join("\n");
}

type OutputReader = (reading: Reading, call: OpenCall, output: Json) => string;

const stopped: OutputReader = (reading, call) => {
  endWork(reading, find(reading, call.subject), { status: "stopped" });
  return "";
};

const OUTPUTS: Record<string, OutputReader> = {
  spawn_agent(reading, call, { agent_id, nickname, task_name }) {
    const id = idOf(agent_id);
    if (id && !find(reading, id)) giveWork(reading, id, call.key, task_name ?? nickname);
    return `Started ${shortName(textOf(task_name ?? nickname ?? agent_id))}`;
  },
  send_input(reading, call) {
    if (call.subject) giveWork(reading, find(reading, call.subject)?.id ?? call.subject, call.key, undefined);
    return "";
  },
  wait_agent: (reading, _, { status, message, timed_out }) =>
    readStatuses(reading, Object.entries(objectOf(status)), report) || (timed_out ? "Timed out." : textOf(message)),
  list_agents(reading, _, { agents }) {
    const statuses = objectsOf(agents).map((agent): [string, unknown] => [
      textOf(agent.agent_name),
      agent.agent_status,
    ]);
    return readStatuses(reading, statuses, endWork);
  },
  close_agent: stopped,
  interrupt_agent: stopped,
};

/** Acts on the output of a call about workers, and gives it in words. A refusal is not JSON, and changes nothing. */
export const workerOutput = (reading: Reading, call: OpenCall, text: string): string | undefined =>
  text.startsWith("{") ? lookUp(OUTPUTS, call.tool)?.(reading, call, objectIn(text)) : undefined;

export function readActivity(reading: Reading, item: Json): void {
  const id = idOf(item.agent_thread_id);
  if (id === undefined) return;
  const own = idOf(item.id ?? item.event_id);
  const call = reading.thread.calls.find(({ key }) => key === own);
  if (item.kind === "started") giveWork(reading, id, own, item.agent_path);
  else if (item.kind === "interacted" && call && NEW_WORK_TOOLS.has(call.tool))
    giveWork(reading, id, own, item.agent_path);
  else if (item.kind === "completed") endWork(reading, find(reading, id), { status: "completed" });
  else if (item.kind === "interrupted") endWork(reading, find(reading, id), { status: "stopped" });
}

/** The first generation's word on a worker. It comes for the first end only, even if a wait has told of that. */
export function readNotification(reading: Reading, body: string): void {
  const { agent_path, agent_id, status } = objectIn(body);
  const sender = textOf(agent_path ?? agent_id);
  const worker = find(reading, sender);
  const end = endOf(status);
  const told = worker && (worker.heard || (worker.retaskedAt !== undefined && worker.owed === 0));
  if (end && !told) deliver(reading, sender, end);
}

const ERRORED = "Agent errored: ";

export function readMail(reading: Reading, item: Json): void {
  const whole = contentOf(item.content).texts.join("");
  const [header = "", kind] = /^Message Type: (\w+)\n(?:[^\n]+\n){0,4}?Payload:\n?/.exec(whole) ?? [];
  const sealed = [item, ...objectsOf(item.content)].map((part) => textOf(part.encrypted_content)).join("");
  const text = whole.slice(header.length) || readable(sealed);
  const sender = textOf(item.author);
  if (kind !== "FINAL_ANSWER")
    reading.say({ type: "prompt", from: "agent", sender: stringOf(shortName(sender)), text });
  else if (!text.startsWith(ERRORED)) deliver(reading, sender, { status: "completed", text });
  else {
    const [error = ""] = text.slice(ERRORED.length).split("\n\n", 1);
    deliver(reading, sender, { status: "failed", text: errorText(error) });
  }
}
