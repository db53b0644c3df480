import { oneLine } from "@wakeline/view/text/controls";
import type { AgentSummary, Cursor, ProjectCard } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import * as Schedule from "effect/Schedule";
import { type Connection, connectWith } from "../connect/connect.ts";
import { agentNamed, cardAt, projectPaths } from "../connect/look-up.ts";
import type { Given } from "../settings/definitions.ts";
import { loadSettings } from "../settings/load.ts";
import { CommandError, USAGE_EXIT } from "../terminal/failure.ts";
import { print, printJson, warn } from "../terminal/output.ts";
import { parseDuration } from "./duration.ts";
import { agentEnding, type Ending, projectEnding } from "./verdict.ts";

const EXIT_CODES = { finished: 0, failed: 3, interrupted: 4, "needs-input": 5, "timed-out": 6, unreachable: 7 };

/** A service that goes away has this long to come back, which outlasts a restart. */
const RECONNECTING = Schedule.upTo(Schedule.spaced("250 millis"), { duration: "15 seconds" });

interface Flags {
  readonly path: string;
  readonly next: boolean;
  readonly agent: string | undefined;
  readonly timeout: string | undefined;
  readonly json: boolean;
  readonly connection: Given;
}

interface Result {
  readonly outcome: Ending | "timed-out" | "unreachable";
  readonly project?: ProjectCard | undefined;
  readonly agent?: AgentSummary | undefined;
}

const follow = (connection: Connection, { path, next, agent: agentText }: Flags) =>
  Effect.gen(function* () {
    const { relay, machine } = connection;
    // A project in a mere parent folder, such as the home, says nothing of the work here.
    const paths = projectPaths(path, { exact: true });
    const cards = new Map<string, ProjectCard>();
    // A read after a failure is not held, so that each outage is timed from its own start.
    let linkWorks = false;
    let saidOffline = false;
    let cursor: Cursor | undefined;
    let startedAt = Number.POSITIVE_INFINITY;

    const look = Effect.gen(function* () {
      const askedAt = performance.now();
      const call = linkWorks ? "boardSaid" : "boardNow";
      linkWorks = false;
      const board = yield* relay.call(call, { cursor });
      linkWorks = true;
      // `performance.now()` counts from the start of this process, so no two clocks are compared.
      if (!cursor) startedAt = board.now - (askedAt + performance.now()) / 2;
      if (board.whole) cards.clear();
      for (const card of board.projects) cards.set(card.id, card);
      const agent = agentText === undefined ? undefined : yield* agentNamed(connection, agentText);
      cursor = board.cursor;

      // Where this machine has a host, the same path on another machine is another project.
      const hasHost = board.machines.some(({ name, folders }) => name === machine && folders.length > 0);
      const candidates = [...cards.values()].filter((card) => !(next && hasHost) || card.machine === machine);
      const project = agentText === undefined ? cardAt(candidates, paths, machine) : agent && cards.get(agent.project);
      const mayAppear =
        next || agent || board.machines.some((each) => each.catchingUp && each.offlineSince === undefined);
      if (!project && !mayAppear) {
        const what = agentText === undefined ? `No agent has worked in ${paths[0]}` : `No agent matches "${agentText}"`;
        return yield* new CommandError({ message: `${what}. --next waits for one to start and end.` });
      }
      if (project?.offlineSince !== undefined && !saidOffline)
        yield* warn(`Waiting for ${project.machine}, which is offline.`);
      saidOffline ||= project?.offlineSince !== undefined;
      const question = { startedAt, next };
      const outcome = project && (agent ? agentEnding(agent, project, question) : projectEnding(project, question));
      return outcome && { outcome, project, agent };
    });
    const patiently = Effect.retry(look, {
      while: (error) => error._tag === "RelayError" && error.canRetry,
      schedule: RECONNECTING,
    });
    for (;;) {
      const result: Result | undefined = yield* patiently;
      if (result) return result;
    }
  });

const unreachable = ({ message }: Error) => Effect.as<Result>({ outcome: "unreachable" })(warn(message));

export const run = (flags: Flags) =>
  Effect.gen(function* () {
    const limit = flags.timeout === undefined ? Number.POSITIVE_INFINITY : parseDuration(flags.timeout);
    if (limit === undefined) {
      return yield* new CommandError({
        message: "--timeout must be a time such as 90, 90s, 15m or 2h.",
        exitCode: USAGE_EXIT,
      });
    }
    const settings = yield* loadSettings(flags.connection);
    const { outcome, project, agent } = yield* connectWith(settings).pipe(
      Effect.matchEffect({
        onFailure: unreachable,
        onSuccess: (connection) => Effect.catchTag(follow(connection, flags), "RelayError", unreachable),
      }),
      Effect.timeoutOrElse({ duration: limit, orElse: () => Effect.succeed<Result>({ outcome: "timed-out" }) }),
    );
    const about = agent?.id ?? project?.path;
    if (flags.json) yield* printJson({ outcome, project, agent });
    else if (outcome !== "unreachable") yield* print(outcome.replace("-", " ") + (about ? `: ${oneLine(about)}` : ""));
    if (outcome !== "finished") return yield* new CommandError({ message: "", exitCode: EXIT_CODES[outcome] });
  });
