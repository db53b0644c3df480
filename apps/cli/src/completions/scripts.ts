import { summaryOf } from "../arguments/help.ts";
import type { Outline } from "../arguments/outline.ts";

const firstWords = (commands: readonly Outline[]) => [...new Set(commands.map(({ name }) => name.split(" ")[0]))];

const membersOf = (commands: readonly Outline[], group: string | undefined) =>
  commands.flatMap(({ name }) => (name.startsWith(`${group} `) ? name.split(" ").slice(1) : []));

/** A `case` that sets `offers` from `before`, the words already typed. Where nothing fits, the shell offers files. */
function offersCase(commands: readonly Outline[]): string {
  const groups = firstWords(commands).filter((word) => membersOf(commands, word).length > 0);
  const choices = commands.flatMap(({ name, flags }) =>
    flags.flatMap(({ name: flag, value }) =>
      value?.includes("|") ? [[`"${name} "*"${flag} "`, value.split(" | ")] as const] : [],
    ),
  );
  const arms = [
    ['" "', firstWords(commands)] as const,
    ...groups.map((group) => [`"${group} "`, membersOf(commands, group)] as const),
    ...choices,
  ].map(([pattern, words]) => `    ${pattern}) offers="${words.join(" ")}" ;;`);
  const flagArms = commands.map(
    ({ name, flags }) =>
      `    "${name} "*) [[ $current == -* ]] && offers="${[...flags.map((flag) => flag.name), "--help"].join(" ")}" ;;`,
  );
  return ['  case "$before " in', ...arms, ...flagArms, "  esac"].join("\n");
}

const bash = (commands: readonly Outline[]) => `_wakeline() {
  local IFS=$' \\n' offers= current=\${COMP_WORDS[COMP_CWORD]}
  local before="\${COMP_WORDS[*]:1:COMP_CWORD-1}"
${offersCase(commands)}
  COMPREPLY=($(compgen -W "$offers" -- "$current"))
}
complete -o default -F _wakeline wakeline`;

const zsh = (commands: readonly Outline[]) => `_wakeline() {
  local offers= current=$words[CURRENT] before="\${words[2,CURRENT-1]}"
${offersCase(commands)}
  if [[ -n $offers ]]; then compadd -- \${=offers}; else _files; fi
}
compdef _wakeline wakeline`;

function fish(commands: readonly Outline[]): string {
  const quoted = (text: string) => `'${text.replace(/['\\]/g, "\\$&")}'`;
  const after = (words: string[]) =>
    quoted(words.map((word) => `__fish_seen_subcommand_from ${word}`).join("; and ") || "__fish_use_subcommand");
  const lines = commands.flatMap((command) => {
    const words = command.name.split(" ");
    const named = words.map(
      (word, at) =>
        `-f -n ${after(words.slice(0, at))} -a ${word}${at === words.length - 1 ? ` -d ${quoted(summaryOf(command))}` : ""}`,
    );
    const flags = command.flags.map(
      (flag) => `-n ${after(words)} -l ${flag.name.slice(2)}${flag.value ? " -r" : ""} -d ${quoted(summaryOf(flag))}`,
    );
    return [...named, ...flags];
  });
  return [...new Set(lines)].map((line) => `complete -c wakeline ${line}`).join("\n");
}

export const SCRIPTS = { bash, zsh, fish };
