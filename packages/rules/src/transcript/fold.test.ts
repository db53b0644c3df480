import { entrySchema, INLINE_OUTPUT_CHARS } from "@wakeline/wire";
import * as Schema from "effect/Schema";
import { describe, expect, it } from "vitest";
import { clipEntry, EMPTY_TRANSCRIPT, entryNeeds, foldEntries, titleMayLand, titleWindowEdge } from "../index.ts";

/** A store that answers only what `entryNeeds` asked for. */
function transcript() {
  let state = EMPTY_TRANSCRIPT;
  const entries = new Map();
  const facts = new Set();
  const launches = [];
  const append = (...parts) => {
    const events = parts.map((part) => ({ agent: "a", at: 1, ...part }));
    const needs = entryNeeds(events);
    const asked = new Set([...needs.created, ...needs.changed, ...needs.facts]);
    const stored = {
      has: (key) => asked.has(key) && (entries.has(key) || facts.has(key)),
      entry: (key) => (needs.changed.includes(key) ? entries.get(key) : undefined),
      launch: (id) => launches.find(({ job, call }) => needs.launches.includes(id) && (job === id || call === id)),
    };
    const folded = foldEntries({ machine: "m", role: {}, state, events, stored });
    state = folded.state;
    for (const entry of folded.entries) entries.set(entry.key, Schema.decodeUnknownSync(entrySchema)(entry));
    for (const fact of folded.facts) facts.add(fact.key);
    launches.push(...folded.launches);
    return folded;
  };
  return { append, entries };
}

const call = { type: "call", key: "c", tool: "Bash", action: "command", summary: "ls", input: [] };
const result = { type: "result", key: "r", call: "c", output: "a.txt" };

describe("entries", () => {
  it("keeps a call's place, and gives it a new revision, when its result comes", () => {
    const { append, entries } = transcript();
    append(call, { type: "reply", key: "t", text: "Looking" });
    append(result);
    expect(entries.get("c")).toMatchObject({ place: 1, revision: 3, result: { output: "a.txt" } });
  });

  it("joins a result to a call that comes after it", () => {
    const { append, entries } = transcript();
    append(result);
    append(call);
    expect([...entries.values()]).toMatchObject([{ summary: "ls", result: { output: "a.txt" } }]);
  });

  it("changes nothing at a repeat", () => {
    const { append } = transcript();
    const events = [
      { type: "turnStarted", key: "s", by: "prompt" },
      call,
      result,
      { type: "turnEnded", key: "e", outcome: "finished" },
    ];
    expect(append(...events, ...events).entries).toHaveLength(2);
    expect(append(...events)).toMatchObject({ entries: [], facts: [], fresh: [] });
  });

  it("names a background turn's cause by the heaviest notice before it, and not by one in mid-turn", () => {
    const { append, entries } = transcript();
    const notice = (key, job, status) => ({ type: "notice", key, job, status, summary: key });
    append(call, { type: "jobStarted", key: "j", job: "w", call: "c", kind: "worker", worker: "w" });
    append({ type: "turnStarted", key: "t", by: "notice" }, notice("n1", "other", "interim"));
    append(notice("n2", "w", "completed"), notice("n3", "other", "tick"));
    append({ type: "reply", key: "p", text: "Fine" }, notice("n4", "other", "failed"));
    expect(entries.get("t").cause).toEqual({
      kind: "subagent",
      status: "completed",
      weight: "result",
      origin: "c",
      summary: "n2",
    });
    expect(entries.get("c")).toMatchObject({ worker: "w@m", job: { kind: "worker" } });
  });

  it("clips large outputs and image data for a page, at a whole character", () => {
    const output = `a${"😀".repeat(INLINE_OUTPUT_CHARS)}`;
    const [entry] = transcript().append(call, {
      ...result,
      output,
      images: [{ mediaType: "image/png", data: "AA" }],
    }).entries;
    const { clipped, result: inPage } = clipEntry(entry);
    expect([clipped, inPage.output.length, inPage.images]).toEqual([
      true,
      INLINE_OUTPUT_CHARS - 1,
      [{ mediaType: "image/png" }],
    ]);
    const [small] = transcript().append(call, result).entries;
    expect(clipEntry(small)).toBe(small);
  });
});

describe("the title window", () => {
  const parent = { awaitsTitle: true, startedAt: 0, settledAt: 5000 };

  it("ends 1 ms past 20 s from the latest title that may land", () => {
    expect(titleWindowEdge(parent)).toBe(25_001);
    expect(titleWindowEdge(parent, { awaitsTitle: true, startedAt: 9000 })).toBe(29_001);
    expect([titleMayLand(25_000, parent), titleMayLand(25_001, parent)]).toEqual([true, false]);
  });

  it("does not open for a titled agent, or before a turn has completed", () => {
    expect(titleWindowEdge({ ...parent, awaitsTitle: false })).toBeUndefined();
    expect(titleMayLand(0, { awaitsTitle: true, startedAt: 0 })).toBe(false);
  });
});
