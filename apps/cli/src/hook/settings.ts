/** The events that say what a log says late or never, and the file in the agent's config folder that takes them. */
export const HOOKS = {
  claude: {
    file: "settings.json",
    events: ["PermissionRequest", "UserPromptSubmit", "Elicitation", "ElicitationResult"],
  },
  codex: { file: "hooks.json", events: ["PermissionRequest", "PostToolUse"] },
} as const;

export type Program = keyof typeof HOOKS;

const TIMEOUT_SECONDS = 5;

function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

export function hookSettings(program: Program, words: readonly string[]) {
  const hook = { type: "command", command: words.map(quoted).join(" "), timeout: TIMEOUT_SECONDS };
  return { hooks: Object.fromEntries(HOOKS[program].events.map((event) => [event, [{ hooks: [hook] }]])) };
}
