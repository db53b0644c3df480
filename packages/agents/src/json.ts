/** Logs are other programs' private formats, so every field is looked at as if it could hold anything. */
export type Json = Readonly<Record<string, unknown>>;

const NOTHING: Json = Object.freeze({});
const LAST_INSTANT = 253_402_300_799_999;

export const isObject = (value: unknown): value is Json =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const objectOf = (value: unknown): Json => (isObject(value) ? value : NOTHING);

export const listOf = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const objectsOf = (value: unknown): Json[] => listOf(value).filter(isObject);

/** A string that is not empty. */
export const stringOf = (value: unknown): string | undefined =>
  typeof value === "string" && value !== "" ? value : undefined;

export const textOf = (value: unknown): string => (typeof value === "string" ? value : "");

export const integerOf = (value: unknown): number | undefined =>
  typeof value === "number" && Number.isSafeInteger(value) ? value : undefined;

export const countOf = (value: unknown): number => Math.max(integerOf(value) ?? 0, 0);

/** An ISO date or milliseconds since 1970. */
export function instantOf(value: unknown): number | undefined {
  const at = typeof value === "string" ? Date.parse(value) : value;
  return typeof at === "number" && at >= 0 && at <= LAST_INSTANT ? Math.floor(at) : undefined;
}

/** Gives nothing for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Looks a log's word up in a table, where `constructor` and its like name nothing. */
export const lookUp = <Value>(table: Readonly<Record<string, Value>>, name: unknown): Value | undefined =>
  typeof name === "string" && Object.hasOwn(table, name) ? table[name] : undefined;

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  if (levels === 0) return true;
  if (Array.isArray(value)) return value.some((inner) => nestsDeeperThan(inner, levels - 1));
  for (const name in value) {
    const inner = (value as Json)[name];
    if (typeof inner === "object" && nestsDeeperThan(inner, levels - 1)) return true;
  }
  return false;
}
