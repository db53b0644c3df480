import { totalTokens } from "@wakeline/view";
import type { UsageRow } from "@wakeline/wire";
import { useState } from "react";
import { Link } from "wouter";
import { repositoryName } from "../board/arrange.ts";
import { compact, whole } from "../language/formats.ts";
import { useText } from "../language/text.ts";
import { agentPath, projectPath } from "../shell/paths.ts";
import { TOKEN_KINDS } from "./totals.ts";

const ROWS_AT_A_TIME = 100;

function Name({ row: { day, model, project, agent } }: { row: UsageRow }) {
  const text = useText();
  if (agent) return <Link href={agentPath(agent.id)}>{agent.title || text.untitled}</Link>;
  if (!project) return day ?? model;
  return (
    <Link href={projectPath(project.id)} title={`${project.machine}:${project.path}`}>
      {repositoryName(project.path)}
    </Link>
  );
}

/** Days newest first, and anything else largest first. */
export function UsageTable({ heading, rows }: { heading: string; rows: readonly UsageRow[] }) {
  const text = useText();
  const [shown, setShown] = useState(ROWS_AT_A_TIME);
  const sorted = rows.toSorted(
    (a, b) => (b.day ?? "").localeCompare(a.day ?? "") || totalTokens(b.tokens) - totalTokens(a.tokens),
  );
  const largest = rows.reduce((most, row) => Math.max(most, totalTokens(row.tokens)), 1);
  return (
    <>
      <table className="usage-table">
        <thead>
          <tr>
            <th scope="col">{heading}</th>
            <th scope="col">{text.usage.responses}</th>
            {TOKEN_KINDS.map((kind) => (
              <th key={kind} scope="col" data-kind={kind}>
                {text.tokens[kind]}
              </th>
            ))}
            <th scope="col">{text.tokens.total}</th>
          </tr>
        </thead>
        <tbody>
          {sorted.slice(0, shown).map((row) => (
            <tr key={row.agent?.id ?? row.project?.id ?? row.day ?? row.model}>
              <th scope="row" className="cut">
                <Name row={row} />
              </th>
              <td>{whole(text, row.responses)}</td>
              {TOKEN_KINDS.map((kind) => (
                <td key={kind} data-kind={kind} title={whole(text, row.tokens[kind])}>
                  {compact(text, row.tokens[kind])}
                </td>
              ))}
              <td title={whole(text, totalTokens(row.tokens))}>
                <span className="share">
                  <span className="share-fill" style={{ width: `${(100 * totalTokens(row.tokens)) / largest}%` }} />
                </span>
                {compact(text, totalTokens(row.tokens))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {rows.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + ROWS_AT_A_TIME)}>
          {text.more}
        </button>
      )}
    </>
  );
}
