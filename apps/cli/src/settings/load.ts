import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import * as Effect from "effect/Effect";
import * as Result from "effect/Result";
import * as Schema from "effect/Schema";
import envPaths from "env-paths";
import { CommandError } from "../terminal/failure.ts";
import { readConfigFile } from "./config-file.ts";
import {
  type Definition,
  definitionOf,
  flagOf,
  type Given,
  KEYS,
  type Key,
  type Settings,
  variableOf,
} from "./definitions.ts";

const USUAL_FOLDERS = envPaths("wakeline", { suffix: "" });
const USUAL_CONFIG_FILE = join(USUAL_FOLDERS.config, "config.json");

const SWITCH_WORDS: Record<string, boolean> = { true: true, 1: true, false: false, 0: false };

/** A value, where it came from, and the folder that a relative path in it starts from. */
interface Offer {
  readonly value: unknown;
  readonly origin: string;
  readonly base: string;
}

export const absolutePath = (path: string, base = "."): string =>
  resolve(
    base,
    path.replace(/^~(?=$|[\\/])/, () => homedir()),
  );

/** Reads a flag's or a variable's text. What it cannot read is passed on, for the schema to refuse. */
function fromText({ form, list }: Definition, text: unknown): unknown {
  if (typeof text !== "string") return text;
  if (form === "switch") return SWITCH_WORDS[text.toLowerCase()] ?? text;
  if (form === "number") return /^\d+$/.test(text) ? Number(text) : text;
  if (!list) return text;
  return text.split(form === "text" ? /\r?\n/ : delimiter).filter((item) => item !== "");
}

function check(definition: Definition, { value, origin, base }: Offer): Result.Result<unknown[], string> {
  const { form, list, schema, expected } = definition;
  const written: unknown[] = list && Array.isArray(value) ? value : [value];
  // A stray space would keep an exclusion from matching.
  const items = written.map((item) => (typeof item === "string" ? item.trim() : item));
  // The value is not quoted, since it may be a secret.
  if (!items.every(Schema.is(schema))) return Result.fail(`${origin} must be ${expected}.`);
  const isPath = (item: string) => form === "path" || (form === "pattern" && /^(~|\.\.?)($|[\\/])/.test(item));
  return Result.succeed(
    items.map((item) => (typeof item === "string" && isPath(item) ? absolutePath(item, base) : item)),
  );
}

function settle(key: Key, offers: readonly Offer[]): Result.Result<unknown, string> {
  const definition = definitionOf(key);
  const made = offers.filter(({ value }) => value !== undefined);
  return Result.map(Result.all(made.map((offer) => check(definition, offer))), (values) => {
    // Exclusions add up, so that a flag never lets out what the config file keeps in.
    if (key === "exclude") return values.flat();
    return definition.list ? (values[0] ?? []) : (values[0]?.[0] ?? definition.fallback);
  });
}

/** Each setting from its flag, or else its variable, or else the config file. */
export const loadSettings = (
  given: Given,
  env: NodeJS.ProcessEnv = process.env,
): Effect.Effect<Settings, CommandError> =>
  Effect.gen(function* () {
    const named = given.config ?? (env.WAKELINE_CONFIG || undefined);
    const configFile = absolutePath(named ?? USUAL_CONFIG_FILE);
    const file = yield* Effect.fromResult(readConfigFile(configFile, { named: named !== undefined }));
    const values: Record<string, unknown> = { configFile };
    for (const key of KEYS) {
      const [definition, variable] = [definitionOf(key), variableOf(key)];
      values[key] = yield* Effect.fromResult(
        settle(key, [
          { value: fromText(definition, given[key]), origin: `--${flagOf(key)}`, base: "." },
          { value: fromText(definition, env[variable] || undefined), origin: variable, base: "." },
          { value: file[key], origin: `"${key}" in ${configFile}`, base: dirname(configFile) },
        ]),
      );
    }
    values.dataDir ??= USUAL_FOLDERS.data;
    return values as Settings;
  }).pipe(Effect.mapError((message) => new CommandError({ message })));

/** The settings of a run that reads no flag, variable or config file. */
export const defaultSettings = {
  ...Object.fromEntries(KEYS.map((key) => [key, Result.getOrThrow(settle(key, []))])),
  dataDir: USUAL_FOLDERS.data,
  configFile: USUAL_CONFIG_FILE,
} as Settings;
