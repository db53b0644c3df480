import type { Alert, ProjectId } from "@wakeline/wire";

export const alertOf = (fields: Partial<Alert> & { name?: string } = {}): Alert => {
  const { name = "shop", ...rest } = fields;
  const project = { id: "p1" as ProjectId, machine: "laptop", path: `/work/${name}`, name };
  return { id: "a1", kind: "finished", at: 0, project, durationMs: 250_000, headless: false, jobs: [], ...rest };
};
