import * as Flag from "effect/cli/Flag";

export const switchFlag = (name: string, about: string) =>
  Flag.Boolean(name).pipe(Flag.withDescription(about), Flag.withDefault(false));

export const valueFlag = (name: string, value: string, about: string) =>
  Flag.String(name).pipe(Flag.withMetavar(value), Flag.withDescription(about), Flag.withDefault(undefined));

export const jsonFlag = switchFlag("json", "Print JSON.");
