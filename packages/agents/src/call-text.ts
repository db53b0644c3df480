import type { EventOf } from "@wakeline/wire";
import { isObject } from "./json.ts";

const LINE_CHARS = 200;

/** Text as one line of bounded length. */
export function oneLine(text: string): string {
  const whole = text.trim();
  const line = whole.slice(0, 4 * LINE_CHARS).replace(/\s+/g, " ");
  if (line.length <= LINE_CHARS && whole.length <= 4 * LINE_CHARS) return line;
  return `${line.slice(0, LINE_CHARS - 1).replace(/\p{Cs}$/u, "")}…`;
}

/** The whole text, where one line cannot hold it. */
export const detailOf = (text: string): string | undefined => (oneLine(text) === text.trim() ? undefined : text);

const valueText = (value: unknown): string => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** A call's arguments as text. Arguments that are no object become one field, `input`. */
export function inputFields(input: unknown): EventOf<"call">["input"] {
  if (input === undefined || input === null || input === "") return [];
  if (!isObject(input)) return [{ name: "input", value: valueText(input) }];
  return Object.entries(input).map(([name, value]) => ({ name, value: valueText(value) }));
}

/** The arguments that most often say what a call is about, the most telling first. */
const TELLING = ["command", "query", "url", "file_path", "path", "pattern", "description", "title", "name", "prompt"];

/** One line for a tool that the reader does not know: its most telling argument, or else all of them. */
export function summaryOfInput(input: unknown): string {
  const fields = inputFields(input).filter((field) => field.value !== "");
  for (const name of TELLING) {
    const field = fields.find((candidate) => candidate.name === name);
    if (field) return oneLine(field.value);
  }
  if (!isObject(input)) return oneLine(fields[0]?.value ?? "");
  return oneLine(fields.map((field) => `${field.name}: ${oneLine(field.value)}`).join(", "));
}
