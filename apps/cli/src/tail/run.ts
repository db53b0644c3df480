import { followBoard, followTranscript } from "@wakeline/host/reading/follow";
import { type Look, oneLine } from "@wakeline/view";
import type { AgentId, AgentSummary, Cursor, TranscriptNowAnswer } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { isNotUndefined } from "effect/Predicate";
import * as Stream from "effect/Stream";
import { connect } from "../connect/connect.ts";
import { onLinkChange } from "../connect/link-news.ts";
import { findAgent, findTarget } from "../connect/look-up.ts";
import type { Given } from "../settings/definitions.ts";
import { colors, print, warn, write } from "../terminal/output.ts";
import { untilStopped } from "../terminal/process.ts";
import { jsonPrinter } from "./json-printer.ts";
import { pagesNow } from "./pages.ts";
import { makePen } from "./pen.ts";
import { successorOf } from "./successor.ts";
import { textPrinter } from "./text-printer.ts";

interface Flags {
  readonly target: string;
  readonly all: boolean;
  readonly noFollow: boolean;
  readonly thinking: boolean;
  readonly full: boolean;
  readonly look: Look;
  readonly json: boolean;
  readonly connection: Given;
}

/** Kept for each agent, so that coming back to one prints nothing twice. */
interface Reading {
  readonly from: "start" | "newest";
  readonly textOf: (page: TranscriptNowAnswer) => string;
  cursor?: Cursor;
}

const heading = ({ title, program, id }: AgentSummary) =>
  `${colors.dim("──")} ${colors.bold(oneLine(title, 80) || "Untitled")} ${colors.dim(oneLine(`${program} ${id}`))}`;

const tellOfLink = (isUp: boolean) =>
  Effect.runSync(warn(isUp ? "The service is back." : "The service is away. Nothing will be missed when it returns."));

const tail = (flags: Flags) =>
  Effect.gen(function* () {
    const connection = yield* connect(flags.connection, flags.noFollow ? undefined : onLinkChange(tellOfLink));
    const { relay } = connection;
    const { project, agent } = yield* findTarget(connection, flags.target);
    const pen = makePen({ colors, full: flags.full, width: () => process.stdout.columns });
    const readings = new Map<AgentId, Reading>();
    let current = agent ?? (yield* findAgent(connection, flags.target));
    let newestStart = Math.max(current.startedAt, ...(project?.agents ?? []).map(({ startedAt }) => startedAt));
    let from: Reading["from"] = flags.all ? "start" : "newest";

    for (;;) {
      if (!flags.json) yield* print((readings.size > 0 ? "\n" : "") + heading(current));
      const reading: Reading = readings.get(current.id) ?? {
        from,
        textOf: flags.json ? jsonPrinter({ changes: !flags.noFollow }) : textPrinter({ ...flags, pen }),
      };
      readings.set(current.id, reading);
      const show = (pages: typeof pagesNow) =>
        Stream.runForEach(
          pages(relay, { agent: current.id, from: reading.from, cursor: reading.cursor, whole: flags.full }),
          (page) => {
            const hint = page.older && !flags.json ? colors.dim("   --all shows the earlier entries\n") : "";
            reading.cursor = page.cursor;
            return write(hint + reading.textOf(page));
          },
        );
      if (flags.noFollow) return yield* show(pagesNow);

      const followed = { current, newestStart };
      const successor = followBoard(relay).pipe(
        Stream.map(({ projects }) => {
          const agents = projects.find(({ id }) => id === project?.id)?.agents ?? [];
          return successorOf(agents, followed);
        }),
        Stream.filter(isNotUndefined),
        Stream.runHead,
        Effect.flatMap((head) => Effect.fromOption(head)),
      );
      const following = Effect.andThen(show(followTranscript), Effect.never);
      const next = yield* Effect.raceFirst(following, project ? successor : Effect.never);
      yield* show(pagesNow);
      from = flags.all || next.startedAt > newestStart ? "start" : "newest";
      newestStart = Math.max(newestStart, next.startedAt);
      current = next;
    }
  });

export const run = (flags: Flags) =>
  flags.noFollow ? tail(flags) : untilStopped(Effect.andThen(tail(flags), Effect.never));
