import { parse } from "shell-quote";

/** A command is judged by its end, and a longer one is a script. */
const LONGEST_COMMAND = 16_384;
const DEEPEST_SHELL = 4;

/** Programs that run the rest of their line, each with those of its options that take a value. */
const WRAPPERS: Record<string, readonly string[]> = {
  env: ["-u", "-C", "--unset", "--chdir"],
  exec: [],
  command: [],
  corepack: [],
  "xvfb-run": ["-s", "-n"],
  "volta run": ["--node"],
  "fnm exec": [],
  "op run": [],
  "infisical run": [],
  "direnv exec": [],
  "nix develop": [],
  "mise x": [],
  "pixi run": ["-e"],
  "rye run": [],
  time: [],
  nohup: [],
  setsid: [],
  sudo: ["-u", "-g"],
  nice: ["-n"],
  stdbuf: ["-i", "-o", "-e"],
  caffeinate: [],
  "cross-env": [],
  dotenv: ["-e", "-c", "-v"],
  "dotenvx run": ["-f"],
  "doppler run": ["-p", "-c"],
  "mise exec": [],
  npx: ["-p", "--package"],
  pnpx: [],
  bunx: [],
  uvx: ["--from", "--with"],
  "npm exec": ["-w", "--workspace"],
  "pnpm exec": [],
  "pnpm dlx": [],
  "yarn exec": [],
  "yarn dlx": [],
  "bun x": [],
  "bundle exec": [],
  "uv run": ["--with", "--project", "--directory", "--python", "-p", "--env-file", "--extra", "--group"],
  "poetry run": [],
  "pipenv run": [],
  "pdm run": [],
  "hatch run": [],
  "conda run": ["-n", "-p"],
  "go tool": [],
};
const wrappers = new Map(Object.entries(WRAPPERS));

const isAssignment = (word: string) => /^[A-Za-z_]\w*=/.test(word);

/** A program by its name alone: no folder, version or Windows ending. */
const bare = (word: string) =>
  word
    .slice(Math.max(word.lastIndexOf("/"), word.lastIndexOf("\\")) + 1)
    .replace(/(?<=.)@.*$|\.(exe|cmd|bat)$/, "")
    .replace(/^python[\d.]*$|^py$/, "python");

function tokensOf(command: string) {
  const oneLine = command
    .replace(/\\\r?\n/g, " ")
    .replace(/^[ \t]*#.*$/gm, "")
    .replace(/[ \t]#[^\n"'#]*$/gm, "")
    .replace(/(?:(&&|\|)[ \t]*)?\r?\n/g, (_, joiner) => (joiner ? `${joiner} ` : " ; "));
  try {
    return parse(oneLine, (name) => `$${name}`);
  } catch {
    // The shell would refuse it too.
    return [];
  }
}

/** The words of the command that the shell waits for: the last of a list, and the first of a pipe. */
function decidingWords(command: string): string[] {
  const commands: string[][] = [[]];
  let ignoring = false;
  let redirected = false;
  let substitutions = 0;
  let background: string[] | undefined;
  for (const token of tokensOf(command)) {
    const words = commands.at(-1) ?? [];
    const op = typeof token === "object" && "op" in token ? token.op : undefined;
    if (op === "(" && (substitutions > 0 || words.at(-1)?.endsWith("$"))) substitutions += 1;
    else if (substitutions > 0) substitutions -= op === ")" ? 1 : 0;
    else if (op === ";" || op === "&&" || op === "&") {
      if (op === "&") background = words;
      commands.push([]);
      ignoring = false;
    } else if (op === "|" || op === "|&" || op === "||") ignoring = true;
    else if (op && /[<>]/.test(op)) {
      if (/^\d$/.test(words.at(-1) ?? "")) words.pop();
      redirected = true;
    } else if (redirected) redirected = false;
    else if (!ignoring && typeof token === "string") words.push(token);
    else if (!ignoring && typeof token === "object" && "pattern" in token) words.push(token.pattern);
  }
  const last = commands
    .map((words) => words.filter((word) => word !== "{" && word !== "}"))
    .findLast((words) => words.length > 0);
  return (last?.[0] === "wait" ? background : last) ?? [];
}

/** The deciding command as written, then again behind each wrapper. The last is the program that does the work. */
export function formsOf(command: string, depth = 0): string[][] {
  if (command.length > LONGEST_COMMAND || depth > DEEPEST_SHELL) return [];
  const forms: string[][] = [];
  let words = decidingWords(command);
  while (words.length > 0 && forms.length < 20) {
    const start = words.findIndex((word) => !isAssignment(word));
    if (start < 0) break;
    const [written = "", ...rest] = words.slice(start);
    const program = bare(written);
    forms.push([written, ...rest], [program, ...rest]);

    const script = /^(ba|z|da)?sh$/.test(program) ? rest.findIndex((word) => /^-[a-z]*c$/.test(word)) : -1;
    if (script >= 0) return [...forms, ...formsOf(rest[script + 1] ?? "", depth + 1)];
    if (program === "command" && /^-[vV]$/.test(rest[0] ?? "")) break;
    const module = program === "python" ? rest.findIndex((word) => word === "-m" || word.endsWith(".py")) : -1;
    if (module >= 0 && rest[module] !== "-m") break;
    const twoWords = wrappers.get(`${program} ${rest[0]}`);
    const valued = module >= 0 ? [] : (twoWords ?? wrappers.get(program));
    if (!valued) break;
    let next = module >= 0 ? module + 1 : twoWords ? 1 : 0;
    while (rest[next]?.startsWith("-")) next += valued.includes(rest[next] ?? "") ? 2 : 1;
    // These name a folder or a tool's version before the command.
    if (/^(?:direnv|mise)$/.test(program) && /^\.$|@/.test(rest[next] ?? "")) next += rest[next + 1] === "--" ? 2 : 1;
    words = rest.slice(next);
  }
  return forms;
}
