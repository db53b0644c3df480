import type { CallName, Reason, RelayError } from "@wakeline/wire";
import * as Cause from "effect/Cause";
import * as Exit from "effect/Exit";
import * as Option from "effect/Option";
import type { Registry } from "prom-client";

type Outcome = Reason | "ok" | "cancelled";

const outcomeOf = (exit: Exit.Exit<unknown, RelayError>): Outcome =>
  Exit.isSuccess(exit) ? "ok" : (Option.getOrUndefined(Cause.findErrorOption(exit.cause))?.reason ?? "cancelled");

interface Gauges {
  readonly connections: () => number;
  readonly sockets: () => number;
}

/** Counts in plain numbers. The Prometheus library is slow to load, so that waits for the first scrape. */
export function makeMetrics(gauges: Gauges) {
  const calls = new Map<CallName, { open: number; seconds: number; outcomes: Map<Outcome, number> }>();
  const refusals = new Map<Reason, number>();
  let registry: Promise<Registry> | undefined;

  async function load() {
    const { Counter, Gauge, Registry, collectDefaultMetrics } = (await import("prom-client")).default;
    const register = new Registry();
    collectDefaultMetrics({ register });
    const report = (name: string, help: string, labelNames: string[], rows: () => [string[], number][]) =>
      new (name.endsWith("_total") ? Counter : Gauge)({
        name: `wakeline_${name}`,
        help,
        labelNames,
        registers: [register],
        collect(this: InstanceType<typeof Counter | typeof Gauge>) {
          this.reset();
          for (const [labels, value] of rows()) this.labels(...labels).inc(value);
        },
      });
    report("calls_total", "Calls that have ended.", ["call", "outcome"], () =>
      [...calls].flatMap(([call, { outcomes }]) => [...outcomes].map(([outcome, count]) => [[call, outcome], count])),
    );
    report("call_seconds_total", "Time spent in calls that have ended.", ["call"], () =>
      [...calls].map(([call, { seconds }]) => [[call], seconds]),
    );
    report("open_calls", "Calls that are not answered yet, held reads included.", ["call"], () =>
      [...calls].map(([call, { open }]) => [[call], open]),
    );
    report("refusals_total", "HTTP requests and sockets that ended in an error.", ["reason"], () =>
      [...refusals].map(([reason, count]) => [[reason], count]),
    );
    report("connections", "Open TCP connections.", [], () => [[[], gauges.connections()]]);
    report("sockets", "Open WebSockets.", [], () => [[[], gauges.sockets()]]);
    return register;
  }

  return {
    /** Returns the function that records the call's end. */
    started(name: CallName) {
      const tally = calls.getOrInsertComputed(name, () => ({
        open: 0,
        seconds: 0,
        outcomes: new Map<Outcome, number>(),
      }));
      tally.open++;
      const start = performance.now();
      return (exit: Exit.Exit<unknown, RelayError>) => {
        const outcome = outcomeOf(exit);
        tally.open--;
        tally.seconds += (performance.now() - start) / 1000;
        tally.outcomes.set(outcome, (tally.outcomes.get(outcome) ?? 0) + 1);
      };
    },
    refused(reason: Reason) {
      refusals.set(reason, (refusals.get(reason) ?? 0) + 1);
    },
    async text() {
      registry ??= load();
      return (await registry).metrics();
    },
  };
}

export type Metrics = ReturnType<typeof makeMetrics>;
