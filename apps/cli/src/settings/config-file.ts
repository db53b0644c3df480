import { readFileSync } from "node:fs";
import { isObject } from "effect/Predicate";
import * as Result from "effect/Result";
import { messageOf } from "../terminal/failure.ts";
import { KEYS } from "./definitions.ts";

/** As written in valid JSON. `JSON.parse` keeps only the last of a repeated key, which could drop an exclusion. */
const keysIn = (text: string) =>
  [...text.matchAll(/("(?:[^"\\]|\\.)*")(\s*:)?/g)].flatMap(([, key, colon]) => (colon && key) || []);

/** The file's keys and unchecked values. A missing file is an error only when the person named it. */
export function readConfigFile(
  path: string,
  { named }: { named: boolean },
): Result.Result<Record<string, unknown>, string> {
  let bytes: Buffer;
  try {
    bytes = readFileSync(path);
  } catch (error) {
    if (!named && (error as NodeJS.ErrnoException).code === "ENOENT") return Result.succeed({});
    return Result.fail(`Cannot read the config file ${path}: ${messageOf(error)}`);
  }
  let text: string;
  let content: unknown;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    content = JSON.parse(text.trim() || "{}");
  } catch (error) {
    // The parser's own message quotes the file, which may hold tokens.
    const place = / at position \d+/.exec(messageOf(error))?.[0] ?? "";
    return Result.fail(
      `${path} is not valid JSON${place}. It must be UTF-8, with no comments or trailing commas, and each \\ written as \\\\.`,
    );
  }
  if (!isObject(content)) return Result.fail(`${path} must hold one JSON object.`);
  const repeated = keysIn(text).find((key, index, keys) => keys.indexOf(key) < index);
  if (repeated) return Result.fail(`${path} has the key ${repeated} twice. Keep one, with all of its values.`);
  const unknown = Object.keys(content).find((key) => !KEYS.some((known) => known === key));
  if (unknown === undefined) return Result.succeed(content);
  const stem = unknown.toLowerCase().replace(/[-_]|s$/g, "");
  const meant = KEYS.find((key) => key.toLowerCase().startsWith(stem));
  return Result.fail(`${path} has an unknown key "${unknown}".${meant ? ` Did you mean "${meant}"?` : ""}`);
}
