import { createInterface } from "node:readline";
import { counted, oneLine } from "@wakeline/view";
import type { ForgetAnswer } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { connect } from "../connect/connect.ts";
import { type FilterFlags, filtersOf } from "../search/filters.ts";
import { instantOf } from "../search/when.ts";
import type { Given } from "../settings/definitions.ts";
import { formatMoment } from "../tail/row-lines.ts";
import { CommandError, USAGE_EXIT } from "../terminal/failure.ts";
import { colors, print, printJson } from "../terminal/output.ts";
import { table } from "../terminal/table.ts";

const LISTED_AGENTS = 30;

interface Flags extends FilterFlags {
  readonly before: string | undefined;
  readonly yes: boolean;
  readonly json: boolean;
  readonly connection: Given;
}

/** The agents that are not there merely as another's worker. */
function topsOf({ agents }: ForgetAnswer) {
  const ids = new Set(agents.map(({ id }) => id));
  return agents.filter(({ parent }) => parent === undefined || !ids.has(parent));
}

function amountOf(answer: ForgetAnswer): string {
  const tops = topsOf(answer).length;
  const workers = answer.agents.length - tops;
  const who = counted(tops, "agent") + (workers > 0 ? ` and ${counted(workers, "worker")}` : "");
  return `${who}, with ${counted(answer.entries, "entry", "entries")}`;
}

function previewOf(answer: ForgetAnswer): string {
  const tops = topsOf(answer);
  const rows = tops
    .slice(0, LISTED_AGENTS)
    .map(({ id, activeAt, status, title }) => [
      formatMoment(activeAt),
      colors.dim(oneLine(id)),
      status,
      oneLine(title, 50),
    ]);
  const rest = tops.length - rows.length;
  return [...table(rows), ...(rest > 0 ? [`… and ${rest} more: --json lists all`] : []), ""].join("\n");
}

/** Only "y" or "yes" agrees. The end of the input does not. */
const agrees = (question: string) =>
  Effect.callback<boolean>((resume) => {
    const lines = createInterface({ input: process.stdin, output: process.stderr });
    let agreed = false;
    lines.on("close", () => resume(Effect.succeed(agreed)));
    lines.question(`${question} [y/N] `, (answer) => {
      agreed = /^y(es)?$/i.test(answer.trim());
      lines.close();
    });
    return Effect.sync(() => lines.close());
  });

export const run = (flags: Flags) =>
  Effect.gen(function* () {
    const given = [flags.project, flags.agent, flags.before].filter((value) => value !== undefined);
    // An unset shell variable must not stand for the current folder.
    if (given.length === 0 || given.includes("")) {
      const message = "Say what to forget: --agent, --project or --before.";
      return yield* new CommandError({ message, exitCode: USAGE_EXIT });
    }
    const before = flags.before === undefined ? undefined : yield* instantOf("before", flags.before);
    const connection = yield* connect(flags.connection);
    const request = { ...(yield* filtersOf(connection, flags, { exact: true })), before };
    const forget = (confirm: boolean) => connection.relay.call("forget", { ...request, confirm });
    if (flags.json) return yield* printJson(yield* forget(flags.yes));

    const preview = yield* forget(false);
    if (preview.agents.length === 0) return yield* print("Nothing matches, so nothing was deleted.");
    yield* print(previewOf(preview));
    if (!flags.yes && !process.stdin.isTTY) {
      return yield* print(`Nothing was deleted. With --yes, this forgets ${amountOf(preview)}, for good.`);
    }
    if (!flags.yes && !(yield* agrees(`Forget ${amountOf(preview)}, for good?`))) {
      return yield* new CommandError({ message: "Nothing was deleted." });
    }
    yield* print(`Forgot ${amountOf(yield* forget(true))}.`);
  });
