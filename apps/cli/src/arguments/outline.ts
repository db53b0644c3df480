import type { Command } from "effect/cli/Command";
import * as CommandSpec from "effect/cli/CommandSpec";
import * as Option from "effect/Option";

export interface Parameter {
  /** `--long`, or an argument's name. */
  readonly name: string;
  /** What its value is called, or its choices as `a | b`. A switch has none. */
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

function valueName({ type, metavar, name }: CommandSpec.Argument): string | undefined {
  if (type._tag === "Boolean") return undefined;
  return type._tag === "Choice" ? type.values.join(" | ") : (metavar ?? name);
}

const parameterOf = (spec: CommandSpec.Argument): Parameter => ({
  name: spec.name,
  value: valueName(spec),
  about: spec.description ?? "",
  optional: !spec.required,
  repeated: spec.variadic !== undefined,
});

export function outlineOf(command: Command.Any): Outline {
  const spec = Option.getOrThrow(CommandSpec.resolve(command, [command.name], { builtIns: [] }));
  return {
    name: spec.name,
    about: spec.description ?? "",
    arguments: spec.arguments.map(parameterOf),
    flags: spec.flags.map((flag) => ({ ...parameterOf(flag), name: `--${flag.name}` })),
  };
}
