#!/usr/bin/env node
import { enableCompileCache } from "node:module";

enableCompileCache();

const [command, ...args] = process.argv.slice(2);

// An agent waits for its hook and obeys its exit code, so a hook goes past the parser and all its errors.
if (command === "hook" && !args.some((arg) => /^(--print|--help|-h$)/.test(arg))) {
  await import("./hook/take.ts").then(({ takeHook }) => takeHook(args)).catch(() => {});
  process.exit(0);
}
await import("./main.ts");
