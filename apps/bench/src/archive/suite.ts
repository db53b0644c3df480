import { equal, ok } from "node:assert/strict";
import { agentIdOf, type Input } from "@wakeline/wire";
import { type Corpus, corpusOf } from "../corpus/corpus.ts";
import { RARE_TEXT } from "../corpus/generate.ts";
import { indexed } from "../machine/import.ts";
import { firstStart } from "../machine/suite.ts";
import { MACHINE, type Server, wakeline } from "../product/wakeline.ts";
import { atMost, type Figure } from "../run/figure.ts";
import { inTurn, medianMs, percentile, sum, timed } from "../run/measure.ts";
import type { Run, Suite } from "../run/run.ts";
import { pipeMs } from "./pipe.ts";

const SMALL_SCALE = 0.005;
const HITS = 50;

type Timing = Pick<Figure, "work" | "value" | "target">;

async function searches(run: Run, { call }: Server, corpus: Corpus): Promise<Timing[]> {
  const busiest = (await call("boardNow", {})).projects.toSorted((a, b) => b.agentCount - a.agentCount)[0]?.id;
  const queries: [string, Input<"search">, number][] = [
    ["a common word", { text: "function" }, HITS],
    ["a rare path", { text: RARE_TEXT }, Math.min(HITS, corpus.rarePrompts)],
    ["two rare CJK characters", { text: "风筝" }, Math.min(HITS, corpus.rarePrompts)],
    ["common words in an order that is nowhere", { text: "function return error value when from" }, 0],
    ["absent text in the busiest project's output", { text: "segmentation fault", project: busiest }, 0],
  ];
  const timings = [];
  for (const [name, input, hits] of queries) {
    const value = await medianMs(
      run.size(9, 3),
      () => call("search", { ...input, limit: HITS }),
      (answer) => {
        equal(answer.hits.length, hits, `Searching for ${name} found ${answer.hits.length} of ${hits}.`);
        ok(answer.hits.every(({ snippet }) => snippet.match.toLowerCase() === input.text));
      },
    );
    timings.push({ work: `Search for ${name}`, value, target: atMost(50) });
  }
  return timings;
}

async function measureStore(run: Run, corpus: Corpus): Promise<Timing[]> {
  const { server } = await firstStart(run, corpus);
  const timings: Timing[] = [
    { work: "Indexing left after the import", value: (await timed(() => indexed(server))).ms },
  ];
  timings.push(...(await searches(run, server, corpus)));

  const times = run.size(5, 1);
  const command = async (work: string, args: string[], check: (output: string) => void) => {
    const once = () => wakeline(run, server.home, args).output();
    timings.push({ work, value: await medianMs(times, once, check) });
  };
  await command("`search`, start to exit", ["search", RARE_TEXT, "--json"], (output) =>
    ok(JSON.parse(output).hits.length > 0),
  );
  await command("`usage --by day --by model`", ["usage", "--by", "day", "--by", "model", "--json"], (output) =>
    equal(sum(JSON.parse(output).rows.map((row: { responses: number }) => row.responses)), corpus.responses),
  );

  const agent = agentIdOf(corpus.largest.key, MACHINE);
  const { entries } = await server.call("transcriptNow", { agent, from: "newest" });
  const lastReply = entries.findLast((entry) => entry.kind === "reply")?.text.match(/[a-z]+ [a-z]+ [a-z]+/)?.[0];
  ok(lastReply, "The largest log has no reply.");
  for (const format of ["markdown", "html", "json"]) {
    await command(`\`export\` of the largest log as ${format}`, ["export", agent, "--format", format], (output) =>
      ok(output.includes(lastReply), `The ${format} export lacks the last reply.`),
    );
  }

  for (const tokens of run.size([5000, 50_000], [500, 5000])) {
    const value = percentile(await inTurn(times, () => pipeMs(run, server, tokens)), 50);
    timings.push({ work: `\`pipe\` of ${tokens.toLocaleString("en-US")} streamed tokens`, value });
  }

  const agents = async () => (await server.call("diagnose", {})).database.agents;
  const forgettings = { "the largest log": ["--agent", agent], "all older than 15 days": ["--before", "15d"] };
  for (const [name, filter] of Object.entries(forgettings)) {
    const before = await agents();
    const { ms, result } = await timed(() =>
      wakeline(run, server.home, ["forget", ...filter, "--yes", "--json"]).output(),
    );
    const forgotten = JSON.parse(result).agents.length;
    ok(forgotten > 0 && (await agents()) <= before - forgotten, `Forgetting ${name} left agents behind.`);
    timings.push({ work: `\`forget\` ${name}`, value: ms });
  }
  return timings;
}

export const archiveSuite: Suite = async (run) => {
  const [smallCorpus, corpus] = [corpusOf(run, SMALL_SCALE), corpusOf(run)];
  const megabytes = ({ bytes }: Corpus) => `${Math.round(bytes / 1e6)} MB`;
  const small = run.options.quick ? [] : await run.scoped(() => measureStore(run, smallCorpus));
  for (const [index, timing] of (await measureStore(run, corpus)).entries()) {
    const beside = small[index] && { name: `${megabytes(smallCorpus)} of logs`, value: small[index].value };
    run.report({ ...timing, work: `${timing.work}, on ${megabytes(corpus)}`, unit: "ms", beside });
  }
};
