import { valueFlag } from "../arguments/flags.ts";

export const placeFlags = {
  project: valueFlag("project", "PATH", "Only this project, by folder or name."),
  agent: valueFlag("agent", "ID", "Only this agent and its workers, by the start of its id."),
};

export const filterFlags = {
  ...placeFlags,
  since: valueFlag("since", "WHEN", "From this age or date on: 36h, 7d, 2026-03-04."),
  until: valueFlag("until", "WHEN", "Up to this age, or to the end of this date."),
};
