export { type Host, type HostOptions, runHost } from "./host.ts";
export { type FolderOptions, logFolders } from "./logs/folders.ts";
export type { Progress } from "./logs/importer.ts";
export { type ReadLogsOptions, readLogs } from "./logs/read-logs.ts";
