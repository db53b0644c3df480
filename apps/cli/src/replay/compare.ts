import { readFile } from "node:fs/promises";
import * as Effect from "effect/Effect";
import * as Schema from "effect/Schema";
import { CommandError, messageOf, USAGE_EXIT } from "../terminal/failure.ts";

const earlierSchema = Schema.fromJsonString(
  Schema.Struct({ finishes: Schema.Array(Schema.Struct({ at: Schema.String, project: Schema.String })) }),
);
type Moment = (typeof earlierSchema.Type)["finishes"][number];

/** A finish that moved is in both lists. */
export interface Comparison {
  readonly same: number;
  readonly added: readonly Moment[];
  readonly removed: readonly Moment[];
}

export const readEarlier = (file: string): Effect.Effect<readonly Moment[], CommandError> => {
  const refuse = (why: string) =>
    new CommandError({ message: `cannot compare with ${file}: ${why}`, exitCode: USAGE_EXIT });
  return Effect.tryPromise({ try: () => readFile(file), catch: (error) => refuse(messageOf(error)) }).pipe(
    Effect.flatMap((bytes) =>
      Schema.decodeEffect(earlierSchema)(new TextDecoder().decode(bytes)).pipe(
        Effect.mapError(() => refuse("it is not the output of `wakeline replay --json`, as UTF-8")),
      ),
    ),
    Effect.map(({ finishes }) => finishes),
  );
};

export function compare(earlier: readonly Moment[], now: readonly Moment[]): Comparison {
  const keyOf = ({ at, project }: Moment) => `${at} ${project}`;
  const onlyIn = (these: readonly Moment[], those: readonly Moment[]) => {
    const known = new Set(those.map(keyOf));
    return these.filter((moment) => !known.has(keyOf(moment))).map(({ at, project }) => ({ at, project }));
  };
  const added = onlyIn(now, earlier);
  return { same: now.length - added.length, added, removed: onlyIn(earlier, now) };
}
