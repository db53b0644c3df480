import { existsSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { checkoutOf } from "@wakeline/host/logs/project";
import type { AgentSummary, ProjectCard, RelayError } from "@wakeline/wire";
import * as Effect from "effect/Effect";
import { absolutePath } from "../settings/load.ts";
import { CommandError } from "../terminal/failure.ts";
import type { Connection } from "./connect.ts";

type LookUp<Found> = Effect.Effect<Found, CommandError | RelayError>;

/** The folder and its parents, nearest first, as far as `top`. */
const foldersUp = (folder: string, top: string | undefined): string[] =>
  folder === top || dirname(folder) === folder ? [folder] : [folder, ...foldersUp(dirname(folder), top)];

/** The paths that a project of this folder may have, likeliest first. `exact` leaves out mere parents. */
export function projectPaths(text: string, { exact = false } = {}): string[] {
  const path = absolutePath(text);
  return [...new Set([path, existsSync(path) ? realpathSync(path) : path])].flatMap((spelling) => {
    const { project } = checkoutOf(spelling);
    return exact ? [spelling, project.path] : foldersUp(spelling, project.repository && project.path);
  });
}

/** The card at the first of the paths that has one: this machine's, or else the most recently active. */
export function cardAt(
  cards: readonly ProjectCard[],
  paths: readonly string[],
  machine: string,
): ProjectCard | undefined {
  const rank = (card: ProjectCard) => paths.indexOf(card.path) + (card.machine === machine ? 0 : paths.length);
  return cards
    .filter(({ path }) => paths.includes(path))
    .sort((a, b) => rank(a) - rank(b) || b.activeAt - a.activeAt)[0];
}

const only = <Item>(text: string, items: readonly Item[], label: (item: Item) => string): LookUp<Item | undefined> =>
  items.length > 1
    ? Effect.fail(
        new CommandError({ message: `"${text}" could be any of: ${items.slice(0, 5).map(label).join(", ")}.` }),
      )
    : Effect.succeed(items[0]);

const projectNamed = ({ relay, machine }: Connection, text: string): LookUp<ProjectCard | undefined> =>
  Effect.flatMap(relay.call("boardNow", {}), ({ projects }) => {
    // A mistyped name must not fall back on the project that the current folder is in.
    const paths = existsSync(absolutePath(text)) ? projectPaths(text) : [absolutePath(text)];
    const card = cardAt(projects, [text, ...paths], machine);
    const named = projects.filter(({ name, id }) => name === text || id === text);
    return card ? Effect.succeed(card) : only(text, named, ({ path, machine }) => `${path} on ${machine}`);
  });

/** The agent with this id, or the only one whose id starts so. A parent wins over its workers. */
export const agentNamed = ({ relay }: Connection, text: string): LookUp<AgentSummary | undefined> =>
  Effect.gen(function* () {
    if (!/^\P{Cc}{1,512}$/u.test(text)) return undefined;
    const { agents } = yield* relay.call("agentsNow", { prefix: text });
    const exact = agents.filter(({ id }) => id === text || id.startsWith(`${text}@`));
    const tops = agents.filter(({ parent }) => !agents.some(({ id }) => id === parent));
    return yield* only(text, exact.length > 0 ? exact : tops, ({ id }) => id);
  });

const missing = (what: string, text: string) =>
  new CommandError({ message: `No ${what} matches "${text}". \`wakeline status --all\` lists them.` });

/** The project at or around a path, or with a name. */
export const findProject = (connection: Connection, text: string): LookUp<ProjectCard> =>
  Effect.flatMap(projectNamed(connection, text), (card) => (card ? Effect.succeed(card) : missing("project", text)));

export type Target =
  | { readonly project: ProjectCard; readonly agent?: never }
  | { readonly agent: AgentSummary; readonly project?: never };

/** PATH_OR_AGENT: a project's path or name, or else the start of an agent's id. */
export const findTarget = (connection: Connection, text: string): LookUp<Target> =>
  Effect.gen(function* () {
    const project = yield* projectNamed(connection, text);
    if (project) return { project };
    const agent = yield* agentNamed(connection, text);
    return agent ? { agent } : yield* missing("project or agent", text);
  });

/** PATH_OR_AGENT as one agent: a project stands for its most recently active top-level agent. */
export const findAgent = (connection: Connection, text: string): LookUp<AgentSummary> =>
  Effect.gen(function* () {
    const { project, agent } = yield* findTarget(connection, text);
    if (agent) return agent;
    const { agents } = yield* connection.relay.call("agentsNow", { project: project.id });
    return agents.find(({ parent }) => parent === undefined) ?? agents[0] ?? (yield* missing("agent", text));
  });
