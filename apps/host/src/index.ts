export { type FolderOptions, logFolders } from "./logs/folders.ts";
export { type ReadLogsOptions, readLogs } from "./logs/read-logs.ts";
