import { ARCHIVE_TABLES } from "../archive/tables.ts";
import { COMMIT_FUNCTIONS } from "../commit/commit-function.ts";
import { PAGE_FUNCTION } from "../transcript/page-function.ts";
import { TABLES } from "./tables.ts";

/** Migration N is `MIGRATIONS[N - 1]`. A released one never changes: add the next. */
export const MIGRATIONS: readonly string[] = [[TABLES, COMMIT_FUNCTIONS, PAGE_FUNCTION, ARCHIVE_TABLES].join(";\n")];
