import { existsSync, realpathSync } from "node:fs";
import type { AgentId, ProjectId } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import type { Connection } from "../connect/connect.ts";
import { agentNamed, findProject } from "../connect/look-up.ts";
import { absolutePath } from "../settings/load.ts";
import { CommandError } from "../terminal/failure.ts";
import { instantOf } from "./when.ts";

export interface FilterFlags {
  readonly project: string | undefined;
  readonly agent: string | undefined;
  readonly since?: string | undefined;
  readonly until?: string | undefined;
}

export interface Filters {
  project?: ProjectId;
  agent?: AgentId;
  since?: number;
  until?: number;
}

const isSameFolder = (typed: string, path: string) =>
  typed === path || (existsSync(typed) && realpathSync(typed) === path);

/** What the person typed, as a request's fields. With `exact`, a folder does not stand for the project around it. */
export const filtersOf = (
  connection: Connection,
  { project, agent, since, until }: FilterFlags,
  { exact = false } = {},
) =>
  Effect.gen(function* () {
    const filters: Filters = {};
    if (since !== undefined) filters.since = yield* instantOf("since", since);
    if (until !== undefined) filters.until = yield* instantOf("until", until, { dayEnd: true });
    if (project !== undefined) {
      const { id, name, path } = yield* findProject(connection, project);
      if (exact && ![id, name, path].includes(project) && !isSameFolder(absolutePath(project), path)) {
        return yield* new CommandError({
          message: `"${project}" is not a project, but lies in ${path}. Name that one if you mean it.`,
        });
      }
      filters.project = id;
    }
    if (agent !== undefined) {
      const found = yield* agentNamed(connection, agent);
      if (!found) return yield* new CommandError({ message: `No agent's id starts with "${agent}".` });
      filters.agent = found.id;
    }
    return filters;
  });
