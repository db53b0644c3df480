import type { AgentId, ProjectId } from "@wakeline/wire";
import { useText } from "../language/text.ts";
import { useSession } from "../link/session.ts";
import { useAnswer } from "../link/use-answer.ts";
import { setQuery } from "../shell/query.ts";
import { useStore } from "../shell/store.ts";

const LISTED_AGENTS = 200;

export const subjectOf = (query: URLSearchParams) => ({
  project: (query.get("project") ?? undefined) as ProjectId | undefined,
  agent: (query.get("agent") ?? undefined) as AgentId | undefined,
});

/** Narrows a page to a project or an agent, through its address. */
export function SubjectFilters({ query }: { query: URLSearchParams }) {
  const text = useText();
  const { project, agent } = subjectOf(query);
  const { cards, machines } = useStore(useSession().board);
  const agents = useAnswer("agentsNow", { project, limit: LISTED_AGENTS }).output?.agents ?? [];
  const projects = [...cards.values()].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <>
      <select
        className="field"
        aria-label={text.groups.project}
        value={project ?? ""}
        onChange={(event) => setQuery({ project: event.target.value, agent: "" })}
      >
        <option value="">{text.search.allProjects}</option>
        {projects.map((card, index) => {
          const twin = [projects[index - 1], projects[index + 1]].some((other) => other?.name === card.name);
          const place = machines.length > 1 ? `${card.machine}:${card.path}` : card.path;
          return (
            <option key={card.id} value={card.id}>
              {twin ? `${card.name} (${place})` : card.name}
            </option>
          );
        })}
      </select>
      <select
        className="field"
        aria-label={text.groups.agent}
        value={agent ?? ""}
        onChange={(event) => setQuery({ agent: event.target.value })}
      >
        <option value="">{text.search.allAgents}</option>
        {agent && !agents.some(({ id }) => id === agent) && <option>{agent}</option>}
        {agents.map(({ id, title }) => (
          <option key={id} value={id}>
            {title.slice(0, 80) || text.untitled}
          </option>
        ))}
      </select>
    </>
  );
}
