import { oneLine, stripControls } from "@wakeline/view";
import { agentPath } from "@wakeline/web/paths";
import type { Role, SearchHit } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { connect } from "../connect/connect.ts";
import type { Given } from "../settings/definitions.ts";
import { formatMoment } from "../tail/row-lines.ts";
import { CommandError, USAGE_EXIT } from "../terminal/failure.ts";
import { colors, print, printJson, warn } from "../terminal/output.ts";
import { type FilterFlags, filtersOf } from "./filters.ts";

const MAX_HITS = 500;
/** Each search indexes a little more. This many covers a few hundred megabytes of newly imported logs. */
const SEARCHES_WHILE_INDEXING = 200;

interface Flags {
  readonly text: string;
  readonly filters: FilterFlags;
  readonly roles: readonly Role[];
  readonly limit: number;
  readonly json: boolean;
  readonly connection: Given;
}

const flat = (text: string) => stripControls(text).replace(/\s+/g, " ");

function hitLines({ project, title, role, at, snippet, url }: SearchHit & { url: string }): string {
  const match = colors.bold(colors.yellow(flat(snippet.match)));
  return [
    `${colors.bold(oneLine(project.name))}  ${oneLine(title, 60)}  ${colors.dim(`${role} · ${formatMoment(at)}`)}`,
    `  ${(flat(snippet.before) + match + flat(snippet.after)).trim()}`,
    `  ${colors.dim(url)}`,
  ].join("\n");
}

export const run = ({ text, limit, roles, ...flags }: Flags) =>
  Effect.gen(function* () {
    const refuse = (message: string) => new CommandError({ message, exitCode: USAGE_EXIT });
    if (text === "") return yield* refuse("Give some text to search for.");
    if (limit < 1 || limit > MAX_HITS) return yield* refuse(`--limit must be from 1 to ${MAX_HITS}.`);
    const connection = yield* connect(flags.connection);
    const filters = yield* filtersOf(connection, flags.filters);
    const search = connection.relay.call("search", { text, limit, ...filters, ...(roles.length > 0 && { roles }) });

    let answer = yield* search;
    if (answer.indexing) {
      yield* warn("Indexing new history first…");
      const indexMore = connection.relay.call("search", { text, roles: [] });
      yield* Effect.repeat(indexMore, { while: ({ indexing }) => indexing, times: SEARCHES_WHILE_INDEXING });
      answer = yield* search;
    }
    const hits = answer.hits.map((hit) => ({
      ...hit,
      url: new URL(agentPath(hit.agent, hit.place), connection.url).href,
    }));
    if (answer.indexing) yield* warn("Some history is not indexed yet, so there may be more hits.");
    if (flags.json) return yield* printJson({ ...answer, hits });
    if (hits.length === 0) {
      const leftOutput = roles.length === 0 && filters.project === undefined && filters.agent === undefined;
      const hint = leftOutput ? " Add --role output to search tool output." : "";
      return yield* warn(`Nothing matches "${oneLine(text)}".${hint}`);
    }
    yield* print(hits.map(hitLines).join("\n\n"));
    if (answer.more) yield* warn("There are more hits. Narrow the search, or raise --limit.");
  });
