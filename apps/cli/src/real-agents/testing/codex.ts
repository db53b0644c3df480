import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Stage } from "./stage.ts";
import type { Launch } from "./terminal.ts";

export const shell = (cmd: string, more?: object) => ({
  name: "exec",
  input: `text(await tools.exec_command(${JSON.stringify({ cmd, ...more })}));`,
});
export const worker = (message: string) => ({
  name: "spawn_agent",
  namespace: "collaboration",
  input: { task_name: "help", message, fork_turns: "none" },
});

/** Points Codex at the scripted model, and trusts the project. */
export function codexIn({ machine, model, modules, env }: Stage, cwd: string, hooks: object = {}): Launch {
  const config = `
    model_provider = "scripted"
    approval_policy = "on-request"
    sandbox_mode = "workspace-write"
    sandbox_workspace_write = { network_access = true, exclude_slash_tmp = true }
    check_for_update_on_startup = false
    analytics.enabled = false
    feedback.enabled = false
    features.daemon_updates = false
    projects.${JSON.stringify(cwd)}.trust_level = "trusted"

    [model_providers.scripted]
    name = "Scripted"
    base_url = "${model.url}/v1"
    wire_api = "responses"
    env_key = "SCRIPTED_KEY"
    request_max_retries = 0
    stream_max_retries = 0
  `;
  writeFileSync(join(machine.codexDir, "config.toml"), config);
  writeFileSync(join(machine.codexDir, "hooks.json"), JSON.stringify(hooks));
  return {
    program: join(modules, ".bin/codex"),
    cwd,
    env: { ...env, CODEX_HOME: machine.codexDir, SCRIPTED_KEY: "dummy" },
  };
}
