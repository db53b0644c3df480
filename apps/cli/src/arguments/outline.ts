import * as CliConfig from "@effect/cli/CliConfig";
import * as Descriptor from "@effect/cli/CommandDescriptor";
import type { HelpDoc } from "@effect/cli/HelpDoc";
import type { Span } from "@effect/cli/HelpDoc/Span";
import type { Usage } from "@effect/cli/Usage";
import * as Option from "effect/Option";

export interface Parameter {
  /** `--long`, or an argument's name. */
  readonly name: string;
  /** What a flag's value is called, if it takes one. */
  readonly value: string | undefined;
  readonly about: string;
  readonly optional: boolean;
  readonly repeated: boolean;
}

/** A command as plain data, for help, completions and checking its flags. */
export interface Outline {
  /** One word, or two for a member of a group: `token create`. */
  readonly name: string;
  readonly about: string;
  readonly flags: readonly Parameter[];
  readonly arguments: readonly Parameter[];
}

export const PARSER_CONFIG = CliConfig.make({ showBuiltIns: false, isCaseSensitive: true, autoCorrectLimit: 0 });

function textOf(span: Span): string {
  if (span._tag === "Sequence") return textOf(span.left) + textOf(span.right);
  return typeof span.value === "string" ? span.value : textOf(span.value);
}

const blocksOf = (doc: HelpDoc): HelpDoc[] =>
  doc._tag === "Sequence" ? [...blocksOf(doc.left), ...blocksOf(doc.right)] : [doc];

export const paragraphsOf = (doc: HelpDoc): string[] =>
  blocksOf(doc).flatMap((block) => (block._tag === "Paragraph" ? [textOf(block.value)] : []));

function parametersOf(usage: Usage, traits = { optional: false, repeated: false }): Omit<Parameter, "about">[] {
  switch (usage._tag) {
    case "Named":
      return [{ name: usage.names.at(-1) ?? "", value: Option.getOrUndefined(usage.acceptedValues), ...traits }];
    case "Optional":
      return parametersOf(usage.usage, { ...traits, optional: true });
    case "Repeated":
      return parametersOf(usage.usage, { optional: true, repeated: true });
    case "Concat":
    case "Alternation":
      return [...parametersOf(usage.left, traits), ...parametersOf(usage.right, traits)];
    default:
      return [];
  }
}

export const nameOf = (command: Descriptor.Command<unknown>): string => [...Descriptor.getNames(command)].join();

export function outlineOf(command: Descriptor.Command<unknown>): Outline {
  const help = Descriptor.getHelp(command, PARSER_CONFIG);
  // The library puts a line on the value's type before each description, and lists arguments before flags.
  const abouts = blocksOf(help)
    .flatMap((block) => (block._tag === "DescriptionList" ? block.definitions : []))
    .map(([, doc]) => paragraphsOf(doc)[1] ?? "");
  const parameters = parametersOf(Descriptor.getUsage(command)).slice(1);
  const described = (flags: boolean) =>
    parameters
      .filter(({ name }) => name.startsWith("-") === flags)
      .map((parameter) => ({ ...parameter, about: abouts.shift() ?? "" }));
  return {
    name: nameOf(command),
    about: paragraphsOf(help).join("\n"),
    arguments: described(false),
    flags: described(true),
  };
}
