import { cpSync, existsSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { makeTemplate } from "@wakeline/service/database/pglite/template";
import { build } from "esbuild";

const root = resolve(import.meta.dirname, "../..");
const outdir = resolve(process.argv[2] ?? join(root, "dist"));
const page = join(root, "apps/web/dist");

const entryPoints = {
  wakeline: join(root, "apps/cli/src/wakeline.ts"),
  "pglite-worker": join(root, "packages/service/src/database/pglite/pglite-worker.js"),
};

// Emptying the folder is safe only when it holds an earlier build.
if (existsSync(join(outdir, "wakeline.js"))) rmSync(outdir, { recursive: true });

await build({
  entryPoints,
  outdir,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node26",
  minify: true,
  // The HTML export draws with the page's components and styles.
  jsx: "automatic",
  loader: { ".css": "text" },
  define: { "process.env.NODE_ENV": '"production"' },
  // PGlite loads its WebAssembly from beside its own files. The others are optional native parts of `ws`.
  external: ["@electric-sql/pglite", "bufferutil", "utf-8-validate"],
  // Bundled CommonJS packages call `require` for Node's own modules.
  banner: {
    js: 'import{createRequire as __createRequire}from"node:module";const require=__createRequire(import.meta.url);',
  },
  logLevel: "warning",
});

writeFileSync(join(outdir, "empty-database.tgz"), await makeTemplate());
writeFileSync(join(outdir, "package.json"), '{ "type": "module" }\n');
if (existsSync(page)) cpSync(page, join(outdir, "web"), { recursive: true });
