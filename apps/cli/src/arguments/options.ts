import * as Options from "@effect/cli/Options";

export const jsonFlag = Options.boolean("json").pipe(Options.withDescription("Print JSON."));
