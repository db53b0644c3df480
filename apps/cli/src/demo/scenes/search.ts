import { ClaudeWriter } from "@wakeline/agents/writers/claude";
import { chartOf } from "../chart.ts";
import type { Scene } from "../script.ts";
import { green, lines, red, yellow } from "./text.ts";

const REPORT = lines(
  "Product search now answers in **38 ms** at p95, down from 410 ms.",
  "",
  "| Query | Before | After |",
  "|---|--:|--:|",
  "| `boots` | 182 ms | 12 ms |",
  "| `waterproof jacket` | 410 ms | 38 ms |",
  "| `帆布鞋` | 365 ms | 29 ms |",
  "",
  "The gain comes from one index:",
  "",
  "```sql",
  "CREATE INDEX CONCURRENTLY products_name_trgm",
  "  ON products USING gin (name gin_trgm_ops);",
  "```",
  "",
  "- A search for `100%` no longer matches everything.",
  "- Run the migration before you deploy. It does not lock the table.",
);

/** Ends its turn five times and finishes once, with a silent end, a result and a failure on the way. */
export const search: Scene = {
  name: "storefront-search",
  branch: "faster-search",
  program: "claude",
  worktreeOf: "storefront",
  write({ tape, place, at }) {
    at(-150);
    const log = new ClaudeWriter(tape, place);
    log.prompt("Product search takes 400 ms. Make it fast, have the change reviewed, and show me the numbers.");
    log.title("Speed up product search");
    at(-141);
    log.think("`ILIKE '%…%'` cannot use a B-tree. The query plan will say whether this is a full scan.");
    log.run(
      "psql shop -f bench/explain.sql",
      lines(
        `${yellow("Seq Scan")} on products  (actual time=0.04..402.7 rows=212)`,
        "  Rows Removed by Filter: 1204388",
        "Execution Time: 403.1 ms",
      ),
    );
    at(-128);
    log.say("Every search reads all 1.2 million products. A trigram index suits this query as it is.");
    log.edit("db/schema.sql", 41, [
      " CREATE INDEX products_category ON products (category_id);",
      "+CREATE EXTENSION IF NOT EXISTS pg_trgm;",
      "+CREATE INDEX CONCURRENTLY products_name_trgm",
      "+  ON products USING gin (name gin_trgm_ops);",
    ]);

    return () => {
      at(1);
      const build = log.monitor("./scripts/index-progress.sh", "Index build");
      const review = log.spawn(
        "Review the search change",
        "Review the index and src/search/query.ts. Report only real problems.",
      );
      const tests = log.background("pnpm test", "Run the tests");
      at(3);
      log.finish("The index is building, and the review and the tests are running.");
      at(6);
      review.log.read(
        "src/search/query.ts",
        'export const matching = (term: string) => ilike(products.name, "%" + term + "%");',
      );
      at(8);
      log.wake(build, { summary: 'Monitor event: "Index build"', event: "building index: 60%" });
      log.finish("The index is 60% built.");
      at(12);
      log.wake(build, { status: "completed", summary: 'Monitor "Index build" stream ended' });
      log.finish("The index is ready.");

      at(17);
      log.wake(tests, { status: "failed", summary: 'Background command "Run the tests" failed with exit code 1' });
      log.run(
        "pnpm vitest run src/search",
        lines(` ${red("✗")} takes a percent sign literally`, red("   expected 1 product, got 1204600")),
        1,
      );
      at(20);
      log.edit("src/search/query.ts", 8, [
        '-export const matching = (term: string) => ilike(products.name, "%" + term + "%");',
        '+const literal = (term: string) => term.replace(/[\\\\%_]/g, "\\\\$&");',
        "+",
        '+export const matching = (term: string) => ilike(products.name, "%" + literal(term) + "%");',
      ]);
      log.run("pnpm vitest run src/search", ` ${green("✓")} 18 passed`);
      log.finish("One test failed because `%` was taken as a wildcard. That is fixed; only the review is left.");

      at(27);
      const result =
        "The index fits the query. Terms under three characters still scan, but the search box does not send them.";
      review.log.finish(result);
      log.wake(review, { status: "completed", summary: 'Agent "Review the search change" finished', result });
      at(29);
      log.run("pnpm bench:search --plot bench/p95.png", lines("before  p95 410 ms", `after   p95 ${green("38 ms")}`));
      log.look("bench/p95.png", chartOf([372, 395, 410, 388, 402, 379, 44, 38, 35, 39, 36, 38]));
      at(33);
      log.finish(REPORT);
    };
  },
};
