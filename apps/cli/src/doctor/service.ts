import type { Channel } from "@wakeline/host/alerts/channel";
import type { Copy } from "@wakeline/host/logs/discovery";
import { counted, formatDuration } from "@wakeline/view/text/amounts";
import type { BoardNowAnswer, Diagnosis, SourceSummary } from "@wakeline/wire";
import * as Clock from "effect/Clock";
import * as Effect from "effect/Effect";
import type { Connection } from "../connect/connect.ts";
import { type Finding, findingsIn, some } from "./finding.ts";

/** A line reaches the store in milliseconds, so a log that is unsent after this long is stuck. */
const LONGEST_LAG_MS = 10_000;
const REPORT = "Update Wakeline. If that does not help, report it with the agent's version.";

function checkMachines({ machines, now }: BoardNowAnswer): Finding[] {
  const { ok, note } = findingsIn("machines");
  const fix = "Run `wakeline host --relay URL` or `wakeline up` there.";
  if (machines.length === 0) return [note("No machine has connected.", fix)];
  return machines.map(({ name, offlineSince, catchingUp }) => {
    if (offlineSince !== undefined)
      return note(`${name} has been offline for ${formatDuration(now - offlineSince)}.`, fix);
    return ok(`${name} is ${catchingUp ? "still reading its logs" : "online"}`);
  });
}

/** Logs that were never sent are left out: they may be excluded, or history that is still on its way. */
function checkLag(logs: readonly Copy[], sources: readonly SourceSummary[], now: number): Finding {
  const { ok, problem } = findingsIn("logs");
  const stamps = new Set(logs.map(({ file, stamp }) => `${file.source} ${stamp}`));
  const behind = new Set(
    sources.filter(({ id, stamp, forgotten }) => !forgotten && !stamps.has(`${id} ${stamp}`)).map(({ id }) => id),
  );
  const late = logs.filter(({ file, writtenAt }) => behind.has(file.source) && now - writtenAt > LONGEST_LAG_MS);
  const [first] = late.toSorted((a, b) => a.writtenAt - b.writtenAt);
  if (!first) return ok(`no lag in the ${counted(sources.length, "log")} sent so far`);
  return problem(
    `${counted(late.length, "log")} changed and went unsent, for up to ${formatDuration(now - first.writtenAt)}: ${first.path}`,
    "Unless it is excluded or an import is under way, read the host's messages and restart it.",
  );
}

function checkStore({ database, versions, unknownRecords, placeholders }: Diagnosis): Finding[] {
  const { ok, note } = findingsIn("agents");
  const { engine, version, bytes, projects, agents, entries } = database;
  const sizes = [
    counted(projects, "project"),
    counted(agents, "agent"),
    counted(entries, "entry", "entries"),
    `${Math.round(bytes / 1e6)} MB`,
  ];
  const findings = [findingsIn("database").ok(`${engine} ${version}: ${sizes.join(", ")}`)];
  for (const program of new Set(versions.map((each) => each.program))) {
    const own = versions.filter((each) => each.program === program).map((each) => each.version);
    findings.push(ok(`${program} ${some(own.sort((a, b) => b.localeCompare(a, "en", { numeric: true })))}`));
  }
  if (unknownRecords.length > 0) {
    const kinds = unknownRecords.map(({ program, record, count }) => `${program} ${record} (${count})`);
    findings.push(note(`Records of unknown types were skipped: ${some(kinds)}.`, REPORT));
  }
  if (placeholders.length > 0) {
    const where = placeholders.map(({ agent, count }) => `${agent} (${count})`);
    findings.push(
      note(
        `Lines that could not be read show as placeholders in ${some(where)}.`,
        `\`wakeline tail AGENT --all\` shows them. ${REPORT}`,
      ),
    );
  }
  return findings;
}

const checkDelivery = ({ channels }: Diagnosis, own: readonly Pick<Channel, "id" | "label">[]): Finding[] =>
  channels
    .filter(({ failing }) => failing > 0)
    .map(({ id, failing }) =>
      findingsIn("channels").problem(
        `${counted(failing, "alert")} could not be sent to ${own.find((channel) => channel.id === id)?.label ?? id}.`,
        "`wakeline notify --test`, with the host's settings, shows why.",
      ),
    );

export const checkService = (
  { relay, url }: Connection,
  own: { logs: readonly Copy[]; channels: readonly Pick<Channel, "id" | "label">[] },
) =>
  Effect.gen(function* () {
    const board = yield* relay.call("boardNow", {});
    const diagnosis = yield* relay.call("diagnose", {});
    // A token that only reads has no machine, and so no logs of its own.
    const lag = yield* relay.call("sourcesNow", {}).pipe(
      Effect.zipWith(Clock.currentTimeMillis, ({ sources }, now) => [checkLag(own.logs, sources, now)]),
      Effect.orElseSucceed(() => []),
    );
    const reached = findingsIn("service").ok(`running at ${new URL(url).origin}`);
    return {
      diagnosis,
      findings: [
        ...lag,
        ...checkDelivery(diagnosis, own.channels),
        reached,
        ...checkMachines(board),
        ...checkStore(diagnosis),
      ],
    };
  });
