import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Stage } from "./stage.ts";
import type { Launch } from "./terminal.ts";

const KEY = "a-dummy-key-for-the-scripted-model";

export const bash = (command: string, more?: object) => ({ name: "Bash", input: { command, ...more } });
export const background = (command: string) => bash(command, { run_in_background: true });
export const worker = (prompt: string) => ({
  name: "Agent",
  input: { prompt, description: "Help", subagent_type: "general-purpose", run_in_background: true },
});

/** Sets Claude Code up past its first-run dialogs. It may run npm's scripts, and must ask for anything else. */
export function claudeIn({ machine, model, modules, env }: Stage, cwd: string, settings?: object): Launch {
  const write = (file: string, value: object) => writeFileSync(join(machine.claudeDir, file), JSON.stringify(value));
  write(".claude.json", {
    hasCompletedOnboarding: true,
    hasSeenAutoDefaultNudge: true,
    customApiKeyResponses: { approved: [KEY.slice(-20)] },
    projects: { [cwd]: { hasTrustDialogAccepted: true } },
  });
  write("settings.json", { permissions: { defaultMode: "default", allow: ["Bash(npm run:*)"] }, ...settings });
  return {
    program: join(modules, `@anthropic-ai/claude-code-linux-${process.arch}/claude`),
    cwd,
    env: {
      ...env,
      CLAUDE_CONFIG_DIR: machine.claudeDir,
      CLAUDE_CODE_TMPDIR: env.TMPDIR,
      ANTHROPIC_BASE_URL: model.url,
      ANTHROPIC_API_KEY: KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    },
  };
}
