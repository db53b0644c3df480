import { hash } from "node:crypto";
import type { Cursor } from "@wakeline/wire";

/** `scope` names the rows that the counts are about, and `digests` stand for what has no count. */
export interface Reading {
  readonly scope: string;
  readonly counts: readonly number[];
  readonly digests: readonly string[];
}

export const digestOf = (text: string): string => hash("sha1", text, "base64url").slice(0, 11);

export const cursorOf = ({ scope, counts, digests }: Reading) =>
  `${scope}~${counts.join(".")}~${digests.join(".")}` as Cursor;

/** Nothing for a cursor that no service made. */
export function readingOf(cursor: Cursor | undefined): Reading | undefined {
  const [, scope, counts, digests] = /^([\w.]+)~(\d{1,15}(?:\.\d{1,15})*)~([\w.-]+)$/.exec(cursor ?? "") ?? [];
  return scope && counts && digests
    ? { scope, counts: counts.split(".").map(Number), digests: digests.split(".") }
    : undefined;
}
