import type { AgentId, ProjectId } from "@wakeline/wire";

/** A query's `with` item `family`: the agents that meet the condition, with their workers at any depth. */
export const familyOf = (condition: string): string => `recursive family as (
  select number, id from agents where ${condition}
  union
  select worker.number, worker.id from agents worker join family on worker.parent = family.id
)`;

export interface Within {
  readonly project?: ProjectId | undefined;
  readonly agent?: AgentId | undefined;
}

/** Whether the agent numbered `column` is within the project `$1` and the family of the agent `$2`, where given. */
export const isWithin = (column: string): string => `
  ($1::text is null or ${column} in (select number from agents where project = $1::text))
  and ($2::text is null or ${column} in (with ${familyOf("id = $2::text")} select number from family))`;

export const withinParameters = ({ project, agent }: Within) => [project ?? null, agent ?? null] as const;
