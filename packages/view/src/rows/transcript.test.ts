import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { call, cause, end, notice, placed, prompt, reply, thinking, turn, woken } from "../testing/entries.ts";
import { LOOKS, unfold } from "./row.ts";
import { rowsOf, Transcript } from "./transcript.ts";

const tick = cause("monitor", "interim", "silent", { origin: "job" });
const story = placed([
  prompt("go"),
  call("job"),
  reply("Started"),
  end(),
  ...woken(tick, reply("Quiet")),
  prompt("ok"),
]);
const changed = (entry, fields) => ({ ...entry, revision: entry.revision + 1, ...fields });

function open(entries) {
  const transcript = new Transcript();
  transcript.apply({ entries });
  return transcript;
}

describe("Transcript", () => {
  it("changes only the row of a call that gets its result", () => {
    const transcript = open(story);
    const before = [...transcript.rows];
    const rows = transcript.apply({ entries: [changed(story[1], { result: { output: "done", at: 1 } })] });
    expect(rows).toMatchObject([{ kind: "call", entry: { result: { output: "done" } }, folded: { count: 2 } }]);
    expect(transcript.rows.map((row, index) => row === before[index])).toEqual([true, false, true, true, true]);
  });

  it("keeps every row and its version when a page repeats, or when a look draws the same", () => {
    const transcript = open(story);
    const { version } = transcript;
    expect(transcript.apply({ entries: structuredClone(story) })).toEqual([]);
    expect(transcript.setLook("call-no-mark")).toEqual([]);
    expect(transcript.version).toBe(version);
  });

  it("moves a folded reply into its call once the older page is loaded", () => {
    const transcript = open(story.slice(3));
    const last = transcript.rows.at(-1);
    expect(transcript.rows.map((row) => row.kind)).toEqual(["end", "line", "prompt"]);
    transcript.prepend(story.slice(0, 3));
    expect(transcript.rows).toEqual(rowsOf(story));
    expect(transcript.rows.at(-1)).toBe(last);
  });

  it("draws no change to an entry that is not loaded, but prefers it to a stale older page", () => {
    const transcript = open(story.slice(2));
    expect(transcript.apply({ entries: [changed(story[1], { summary: "newer" })] })).toEqual([]);
    transcript.prepend(story.slice(0, 2));
    expect(transcript.rows[1].entry.summary).toBe("newer");
  });

  it("drops everything when told to start over", () => {
    const transcript = open(story);
    const entries = placed([prompt("anew")]);
    transcript.apply({ entries, startOver: true });
    expect(transcript.rows).toEqual([{ kind: "prompt", place: 10, entry: entries[0] }]);
  });

  it("maps a tucked reply to its call, an undrawn entry to the row before, and nothing that is not loaded", () => {
    expect([70, 80, 90, 75, 5].map((place) => open(story).rowIndexOf(place))).toEqual([1, 3, 4, undefined, undefined]);
  });

  it("gathers a silent reply when the agent ends with no end entry", () => {
    const transcript = open(story.slice(0, 7));
    expect(unfold(transcript.rows[1].folded).map((entry) => entry.kind)).toEqual(["notice"]);
    transcript.apply({ entries: [], status: "interrupted" });
    expect(unfold(transcript.rows[1].folded).map((entry) => entry.kind)).toEqual(["notice", "reply"]);
  });

  it("reads no more entries for a background turn after 2,000 turns than after 20", () => {
    const readsAfter = (turns) => {
      let reads = 0;
      const watched = (entry) => new Proxy(entry, { get: (target, field) => ++reads && target[field] });
      const history = Array.from({ length: turns }, () => woken(tick, reply("Quiet"))).flat();
      const entries = placed([prompt("go"), call("job"), ...history, ...woken(tick, reply("Quiet"))]).map(watched);
      const transcript = open(entries.slice(0, -4));
      reads = 0;
      for (const entry of entries.slice(-4)) transcript.apply({ entries: [entry] });
      return reads;
    };
    expect(readsAfter(2000)).toBe(readsAfter(20));
  });
});

describe("any sequence of pages", () => {
  const anyCause = fc.record({
    kind: fc.constantFrom("subagent", "shell", "monitor"),
    status: fc.constant("completed"),
    weight: fc.constantFrom("silent", "silent", "result", "failure"),
    origin: fc.option(
      fc.nat(8).map((n) => `e${10 + 10 * n}`),
      { nil: undefined },
    ),
  });
  const anyTurn = fc.option(anyCause, { nil: undefined }).map(turn);
  const anyBody = fc.oneof(
    anyTurn,
    anyCause.map((by) => notice(by)),
    fc.constantFrom("said", ".", "·", "").map(reply),
    fc.constantFrom(prompt("go"), prompt("go", "agent"), thinking("hm"), end(), end("failed")),
    fc.constantFrom({ kind: "call", summary: "ls" }, { kind: "plan" }, { kind: "note", note: "hook", text: "ran" }),
  );
  const anyStep = fc.record({
    add: fc.nat(3),
    older: fc.nat(2),
    change: fc.option(fc.tuple(fc.nat(6), anyCause)),
    status: fc.constantFrom("working", "finished"),
  });
  const anyList = (of) => fc.array(of, { maxLength: 40, size: "max" });

  it("gives the rows that one full read gives", async () => {
    const property = fc.property(
      anyList(anyBody),
      anyList(anyStep),
      fc.nat(10),
      fc.constantFrom(...LOOKS),
      (bodies, steps, opensAt, look) => {
        const stored = placed(bodies);
        let first = Math.min(opensAt, stored.length);
        let next = first;
        const transcript = new Transcript(look);
        for (const { add, older, change, status } of steps) {
          const entries = [];
          const at = change ? next - 1 - change[0] : -1;
          if (at >= 0 && next > first) {
            const hasCause = ["turn", "notice"].includes(stored[at].kind);
            stored[at] = changed(stored[at], hasCause ? { cause: change[1] } : { summary: `at ${next}` });
            entries.push(stored[at]);
          }
          entries.push(...stored.slice(next, next + add));
          next = Math.min(next + add, stored.length);
          transcript.apply({ entries, status });
          if (older === 2 && first > 0 && next > first) transcript.prepend([stored[--first]]);

          const whole = new Transcript(look);
          whole.apply({ entries: stored.slice(first, next), status });
          expect(transcript.rows).toEqual(whole.rows);
          const holders = (of) => stored.map(({ place }) => of.rowIndexOf(place));
          expect(holders(transcript)).toEqual(holders(whole));
        }
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 400 });
  });
});
