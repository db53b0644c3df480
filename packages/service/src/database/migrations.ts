import { ARCHIVE_TABLES } from "../archive/tables.ts";
import { TABLES } from "./tables.ts";

/** Migration N is `MIGRATIONS[N - 1]`. A released one never changes: add the next. */
export const MIGRATIONS: readonly string[] = [[TABLES, ARCHIVE_TABLES].join(";\n")];
