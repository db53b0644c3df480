import wrapAnsi from "wrap-ansi";
import { colors } from "../terminal/output.ts";
import type { Outline, Parameter } from "./outline.ts";

const width = Math.min(process.stdout.columns || 100, 110);

function section(title: string, rows: (readonly [string, string])[]): string[] {
  if (rows.length === 0) return [];
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  const lines = rows.map(([term, about]) => {
    const text = wrapAnsi(about, Math.max(width - indent, 30)).replaceAll("\n", `\n${" ".repeat(indent)}`);
    return `  ${term}`.padEnd(indent) + text;
  });
  return [[colors.bold(title), ...lines].join("\n")];
}

const bare = ({ name }: Parameter) => name.toUpperCase();
const valueTerm = (value: string) => (value.includes("|") ? value.replaceAll(" ", "") : value.toUpperCase());
const flagTerm = ({ name, value }: Parameter) => (value === undefined ? name : `${name} ${valueTerm(value)}`);

function argumentTerm(argument: Parameter): string {
  const term = bare(argument) + (argument.repeated ? "..." : "");
  return argument.optional ? `[${term}]` : term;
}

export const summaryOf = ({ about }: { about: string }): string => about.split(/(?<=\.)\s/)[0] ?? "";

export function commandHelp(command: Outline): string {
  const required = command.flags.filter((flag) => !flag.optional && flag.value !== undefined).map(flagTerm);
  const usage = ["wakeline", command.name, ...command.arguments.map(argumentTerm), ...required];
  const flagAbout = ({ about, repeated }: Parameter) => (repeated ? `${about} Repeatable.` : about);
  return [
    `${colors.bold("Usage:")} ${usage.join(" ")}${command.flags.length > 0 ? " [flags]" : ""}`,
    wrapAnsi(command.about, width),
    ...section(
      "Arguments:",
      command.arguments.map((argument) => [bare(argument), argument.about]),
    ),
    ...section(
      "Flags:",
      command.flags.map((flag) => [flagTerm(flag), flagAbout(flag)]),
    ),
  ].join("\n\n");
}

export function overview(commands: readonly Outline[]): string {
  return [
    `${colors.bold("Usage:")} wakeline [command] [flags]`,
    wrapAnsi(
      "Follows Claude Code and Codex, shows every transcript live, and says once when a project is finished.",
      width,
    ),
    ...section(
      "Commands:",
      commands.map((command) => [command.name, summaryOf(command)]),
    ),
    "`wakeline COMMAND --help` lists a command's flags. `wakeline --version` prints the version.",
  ].join("\n\n");
}
