import { homedir } from "node:os";
import { logFolders } from "@wakeline/host/logs/folders";
import type { LogFolder } from "@wakeline/wire";
import type { Settings } from "./definitions.ts";

export const foldersOf = ({ claudeDirs, codexDirs }: Settings): LogFolder[] =>
  logFolders({ claudeDirs, codexDirs, env: process.env, home: homedir() });
