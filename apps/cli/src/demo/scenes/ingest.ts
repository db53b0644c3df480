import { CodexWriter } from "@wakeline/agents/writers/codex";
import type { Scene } from "../script.ts";
import { cyan, green, lines } from "./text.ts";

/** Its own turn is over, and its workers keep it at work. */
export const ingest: Scene = {
  name: "event-ingest",
  branch: "parquet",
  program: "codex",
  write({ tape, place, at }) {
    at(-540);
    const log = new CodexWriter(tape, place);
    log.prompt("Move the three exporters from CSV to Parquet, one worker each. The row counts must match.");
    log.title("Move exporters to Parquet");
    at(-531);
    log.serve(
      "docker compose up",
      lines(
        `${cyan("minio-1     |")} API: http://127.0.0.1:9000`,
        `${cyan("postgres-1  |")} ready to accept connections`,
      ),
    );
    const port = (name: string) =>
      log.spawn(name, `Port exporters/${name}.py to Parquet, and compare its row counts with the CSV export.`);
    const [orders, sessions, clicks] = [port("orders"), port("sessions"), port("clicks")];
    at(-500);
    for (const [name, worker] of Object.entries({ orders, sessions, clicks })) {
      worker.edit(`exporters/${name}.py`, 18, [
        " def export(frame: pl.DataFrame, day: date) -> None:",
        '-    frame.write_csv(target(day, "csv"))',
        '+    frame.write_parquet(target(day, "parquet"), compression="zstd")',
      ]);
    }
    const compared = orders.start("uv run compare orders --days 90");
    sessions.start("uv run compare sessions --days 90");
    clicks.start("uv run compare clicks --days 90");
    const waiting = log.call("wait_agent", { timeout_ms: 600_000 }, "collaboration");

    return () => {
      at(18);
      compared(`${green("match")}  4,812,330 rows  1.9 GB -> 212 MB\n`);
      at(20);
      log.output(waiting, { message: "Wait completed." });
      log.receive(orders, "Orders match on all 90 days, at a ninth of the size.");
      at(22);
      log.finish(
        "`orders` is ported and its counts match. `sessions` and `clicks` are still comparing 90 days of exports.",
      );
    };
  },
};
